import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.visitor import at, faults_in_each_language
from tests.support.clients import path_of, register, step

SHORT = {"rules": {"schedule": [1, 2]}, "seat_count": 2}


def organise(organiser, *entrants, **settings):
    """The path of a new tournament."""
    tournament = organiser.post("/v1/tournaments", {"name": "Thursday <i>", **SHORT, **settings})
    for entrant in entrants:
        entrant.post(f"/v1/tournament-invites/{tournament['invite_code']}/accept")
    return f"/v1/tournaments/{tournament['id']}"


def game_of(entrant, path):
    return entrant.read({"id": entrant.get(path)["your_game_id"]})


def act_on(organiser, entrant, act, warning=""):
    organiser[f"[data-key='{entrant.id}'] [data-action=entrant]"].click()
    organiser.press(act)
    organiser.sees(warning, "dialog:last-of-type")
    organiser.press("confirm")


def test_an_organiser_sets_one_up_and_runs_it_from_a_phone(ana, bogdan, carmen, visit):
    organiser = visit()
    organiser["[href='#tournaments']"].click()
    organiser.press("organise")
    organiser["[name=title]"].fill("Thursday <i>")
    organiser.choose(format="duplicate", heats="2")
    organiser.audit()
    organiser.press("create")
    organiser.sees("Thursday <i>", "h1")
    code = organiser["[name=link]"].input_value().partition("#enter=")[2]
    for entrant in ana, bogdan, carmen:
        tournament = entrant.post(f"/v1/tournament-invites/{code}/accept")
    path = f"/v1/tournaments/{tournament['id']}"
    assert (tournament["format"], tournament["heats"]) == ("duplicate", 2)
    expect(organiser[".entrants li"]).to_have_count(3)
    organiser.audit()
    act_on(organiser, carmen, "remove")
    organiser.sees("Entries so far: 2")
    removed = visit(carmen, f"enter={code}")
    removed.press("enter")
    removed.sees("The organiser has removed you")
    removed.forgive("403")

    organiser.press("start-heat")
    organiser.sees("You have not entered yourself", "dialog")
    organiser.audit()
    organiser.press("confirm")
    organiser.sees("Heat 1 of 2 · games in play: 2")
    expect(organiser["[data-action=start-heat], [data-action=heat-1]"]).to_have_count(0)
    bogdan.post(f"/v1/test/games/{bogdan.get(path)['your_game_id']}/play")
    ana.move(game := game_of(ana, path))
    ana.leave(game)
    organiser.sees("Heat 1 of 2 · over")
    ana.ok("PATCH", f"{path}/entrants/me", {"state": "away"})
    organiser.sees("Sitting out", f"[data-key='{ana.id}']")
    visit(ana, f"tournament={tournament['id']}").press("come-back")
    expect(organiser[f"[data-key='{ana.id}']"]).not_to_contain_text("Sitting out")
    organiser.press("finish", "confirm")
    organiser.sees("Finished · Bogdan wins", "[role=status]")  # Ana has forfeited
    assert ana.get(path)["status"] == "finished"


def test_an_entrant_goes_to_each_heat_and_back_and_compares(ana, bogdan, visit):
    path = organise(ana, bogdan, format="duplicate", heats=2)
    entrant = visit(fragment="join")
    entrant["[name=code]"].fill(ana.get(path)["invite_code"].lower())
    entrant.press("find")
    entrant["[name=name]"].fill("Carmen")
    entrant.audit()
    entrant.press("enter")
    entrant.sees("You will be called to your table")
    entrant.forgive("404")

    ana.post(f"{path}/heats", {"number": 1})
    entrant.expect_status("active")
    entrant.page.go_back()
    entrant.press("own-game")
    entrant.expect_status("active")
    bogdan.finish(game_of(bogdan, path))
    carmen = entrant.player()
    carmen.finish(game_of(carmen, path))
    entrant.sees("Heat 1 of 2 · over", ".outcome")
    entrant.press("tournament")
    expect(entrant[".entrants li > b"]).to_have_text(["Points: 0.5"] * 2)  # they moved alike
    entrant.press("heat-1")
    expect(entrant["dialog thead bdi"]).to_have_text(["You", "Bogdan"])
    score = str(game_of(bogdan, path)["seats"][0]["score"]).replace("-", "−")
    expect(entrant["dialog tbody tr:last-child b"]).to_have_text([score] * 2)
    entrant.audit()

    ana.post(f"{path}/heats", {"number": 2})
    entrant.expect_status("active")
    assert entrant.game()["heat"] == 2


def test_every_screen_fits_in_each_language_and_on_a_television(server, ana, visit):
    entrants = [register(server, f"{number} {'W' * 30}") for number in range(30)]
    path = organise(ana, *entrants, format="tables", seat_count=4)
    tournament = ana.get(path)
    visitor = visit(ana, "organise")
    assert faults_in_each_language(visitor, "form") == []
    visitor.open(f"tournament={tournament['id']}")
    assert faults_in_each_language(visitor, ".entrants") == []

    ana.post(f"{path}/heats", {"number": 1})
    visitor.press("board")
    visitor.sees("Heat 1 of 3", ".board")
    visitor.audit()
    assert visitor.geometry(1920, 1080) == []
    expect(visitor[".board li"].last).to_be_in_viewport(ratio=1)
    size = visitor[".board bdi"].last.evaluate("(n) => parseFloat(getComputedStyle(n).fontSize)")
    assert size >= 24

    visitor.page.go_back()
    assert faults_in_each_language(visitor, ".entrants") == []
    visitor.press("heat-1")
    game = game_of(entrants[0], path)
    visitor[f"dialog [href='#{at(game)}']"].click()
    visitor.sees("You are watching", ".prompt")


def test_an_entrant_reports_a_name(operator, ana, bogdan, visit):
    tournament = ana.get(organise(ana, bogdan, format="tables"))
    entrant = visit(bogdan, f"tournament={tournament['id']}")
    entrant.press("report", "confirm")
    entrant.sees("has your report", "#notice")
    assert operator.get("/v1/admin/reports")["items"][0]["tournament_id"] == tournament["id"]


def test_a_club_night_runs_by_the_clock(server, ana, bogdan, visit):
    organiser = visit(ana, "organise")
    organiser["[name=title]"].fill("Thursday")
    organiser.choose(heat_seconds="1800", rhythm="every:604800")
    organiser.sees("each person has 8 min in all: about 4 s a move", ".timing")
    organiser.sees("That is very little", ".timing")
    organiser.press("create")
    organiser.sees("Heats at fixed times need a start", ".fault")
    organiser.forgive("422")
    start = (datetime.now(UTC) + timedelta(hours=1)).replace(second=0, microsecond=0)
    organiser["[name=starts_at]"].fill(f"{start.astimezone():%Y-%m-%dT%H:%M}")
    organiser["[name=late_entry]"].check()
    organiser.choose(heat_seconds="3600")
    organiser.audit()
    organiser.press("create")
    organiser.sees("it will start without you")
    organiser.press("change")
    expect(organiser["[name=late_entry]"]).to_be_checked()
    organiser.choose(rhythm="break:300")
    organiser.press("create", "enter")
    organiser.sees("Entries so far: 1")
    [tournament] = ana.get("/v1/tournaments")["items"]
    assert datetime.fromisoformat(tournament["starts_at"]) == start
    assert (tournament["break_seconds"], "heat_every_seconds" in tournament) == (300, False)
    dans = [register(server, "Dan") for _ in range(2)]
    for player in bogdan, *dans:
        player.post(f"/v1/tournament-invites/{tournament['invite_code']}/accept")
    organiser.sees("Entries so far: 4")
    assert len(set(organiser[".entrants bdi"].all_inner_texts())) == 4
    organiser.sees("Heat 1 starts:")
    organiser.audit()

    entrant = visit(bogdan, "tournaments")
    entrant.sees("Heat 1 starts:")
    organiser.open("me")
    organiser.sees("No rated game yet")
    server.advance(minutes=61)
    entrant.expect_status("active")
    expect(entrant[".bank"]).to_have_count(4)
    expect(entrant[".bank"].first).to_have_text(re.compile(r"1[45] min$"))
    assert faults_in_each_language(entrant, ".bank >> nth=0") == []
    entrant.audit()
    organiser.sees("Heat 1 has begun", "#call")
    organiser.audit()
    organiser.press("answer-call")
    organiser.expect_status("active")
    expect(organiser["#call"]).to_be_hidden()
    organiser.press("menu", "autopilot")
    organiser.sees("you forfeit the game", "dialog:last-of-type")
    for still_open in 1, 0:
        organiser.page.go_back()
        expect(organiser["dialog"]).to_have_count(still_open)

    organiser.open(f"tournament={tournament['id']}")
    organiser.sees("Not yet playing: Ana, Bogdan, Dan #")
    organiser.audit()
    row = f"[data-key='{dans[0].id}']"
    act_on(organiser, dans[0], "excuse", "they lose their game in this heat at once")
    organiser.sees("Sitting out", row)
    act_on(organiser, dans[0], "disqualify", "will be listed last")
    organiser.sees("Disqualified", ".entrants li:last-child")
    act_on(organiser, dans[0], "readmit")
    expect(organiser[row]).not_to_contain_text("Disqualified")
    entrant.open(f"tournament={tournament['id']}")
    entrant.press("sit-out")
    entrant.sees("You also give up the game that is waiting", "dialog")
    entrant.press("confirm", "come-back")
    expect(entrant["[data-action=sit-out]"]).to_be_visible()


def test_a_bank_runs_down_from_the_start_of_the_turn(server, ana, bogdan, visit):
    clocks = {"heat_seconds": 2 * 86_400, "turn_seconds": 86_400}
    path = organise(ana, ana, bogdan, format="tables", heats=1, **clocks)
    ana.post(f"{path}/heats", {"number": 1})
    game = game_of(ana, path)
    for _ in range(2):
        game = step(game, ana, bogdan)
    seat = game["turn"]["seat"]
    waiting = bogdan if game["seats"][seat]["player_id"] == ana.id else ana
    server.advance(hours=10)
    for autopilot in True, False:
        waiting.ok("PATCH", path_of(game, "seats/me"), {"autopilot": autopilot})
    visitor = visit(waiting, f"game={game['id']}")
    expect(visitor[f"[data-seat='{seat}'] .bank"]).to_have_text(re.compile("14 h$"))


def test_another_table_shows_its_places_and_forfeits(ana, bogdan, carmen, visit):
    path = organise(ana, bogdan, carmen, format="tables", seat_count=3)
    ana.post(f"{path}/heats", {"number": 1})
    game = game_of(bogdan, path)
    while game_of(carmen, path)["turn"]["round"] < 2:
        game = step(game, bogdan, carmen)
    carmen.leave(game)
    bogdan.finish(bogdan.read(game))
    visitor = visit(ana, f"tournament={game['tournament_id']}")
    visitor.sees("Games forfeited, for no points: 1", f"[data-key='{carmen.id}']")
    visitor.audit()
    visitor.press("heat-1")
    expect(visitor["dialog li"].last).to_have_text(re.compile("^3CarmenLeft"))
    visitor.audit()


def test_a_no_show_is_marked_in_the_comparison(server, ana, bogdan, carmen, visit):
    path = organise(ana, ana, bogdan, carmen, format="duplicate", heat_seconds=600)
    ana.post(f"{path}/heats", {"number": 1})
    for player in ana, bogdan:
        player.finish(game_of(player, path))
    visitor = visit(ana, f"tournament={ana.get(path)['id']}")
    visitor.sees("Not yet playing: Carmen")
    server.advance(601)
    visitor.press("heat-1")
    expect(visitor["dialog thead bdi"]).to_have_text(["You", "Bogdan", "Carmen"])
    expect(visitor["dialog td:last-child"]).to_have_text(["Absent", "", ""])
    visitor.audit()
