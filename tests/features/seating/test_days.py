"""Games that are played a turn at a time."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.support.clients import path_of, play_out, seat_together, waiting_clients
from tests.support.servers import eventually

DAY = 86_400


def ids(page):
    return [game["id"] for game in page["items"]]


def test_a_home_screen_wakes_for_each_kind_of_change_through_another_server(
    other_server, ana, bogdan
):
    phone = bogdan.at(other_server)

    def woken_by(change, query=""):
        path = f"/v1/games?{query}"
        etag = {"If-None-Match": phone.send("GET", path).headers["ETag"]}
        assert phone.send("GET", path, headers=etag).status == 304
        eventually(lambda: not waiting_clients(other_server, "poll"))
        with ThreadPoolExecutor(1) as pool:
            poll = pool.submit(phone.send, "GET", f"{path}&wait=30", None, etag)
            eventually(lambda: waiting_clients(other_server, "poll"))
            change()
            return poll.result(20)

    (game,) = woken_by(lambda: ana.create("me", "open", invite=[bogdan.id], first_dealer=1)).body[
        "items"
    ]
    assert (game["your_seat"], game["seats"][1]["kind"]) == (1, "reserved")
    assert ids(woken_by(lambda: bogdan.post(path_of(game, "seats")), "status=active").body) == [
        game["id"]
    ]
    assert ids(woken_by(lambda: ana.move(ana.read(game)), "your_turn=true").body) == [game["id"]]
    renamed = woken_by(lambda: ana.ok("PATCH", "/v1/players/me", {"name": "Anca"}))
    assert renamed.body["items"][0]["seats"][0]["name"] == "Anca"
    assert ids(woken_by(lambda: bogdan.leave(game)).body) == []
    assert woken_by(lambda: bogdan.ok("DELETE", "/v1/players/me")).status == 401


@pytest.mark.parametrize("query", ["", "?wait=30"])
def test_a_home_screen_is_refused_as_soon_as_its_player_is_banned(operator, ana, query):
    ana.get(f"/v1/games{query}")
    operator.ok("PATCH", f"/v1/admin/players/{ana.id}", {"banned": True})
    assert ana.send("GET", f"/v1/games{query}").outcome == (403, "banned")


def test_a_home_screen_with_nothing_to_compare_answers_at_once(ana):
    assert ana.get("/v1/games?wait=30") == {"items": []}


def test_guests_get_the_first_open_seats_and_accept_or_decline(ana, bogdan, carmen):
    game = ana.create("open", "me", "easy", "open", "open", invite=[carmen.id, bogdan.id.upper()])
    assert [(seat["kind"], seat.get("name")) for seat in game["seats"]] == [
        *[("reserved", "Carmen"), ("human", "Ana"), ("bot", None), ("reserved", "Bogdan")],
        ("open", None),
    ]
    assert bogdan.post(path_of(game, "seats"))["you"]["seat"] == 3
    assert carmen.leave(game).status == 204
    assert (ana.read(game)["seats"][0]["kind"], ids(carmen.get("/v1/games"))) == ("open", [])


def test_a_declined_seat_names_its_guest_until_someone_takes_it(ana, bogdan, carmen):
    game = ana.create("me", "open", "open", invite=[bogdan.id])
    bogdan.leave(game)
    assert ana.read(game)["seats"][1]["declined_by"] == "Bogdan"
    assert "declined_by" not in carmen.accept(game)["seats"][1]


def test_open_tables_learn_of_a_new_name(operator, ana, bogdan):
    game = seat_together(ana, bogdan)
    with ana.stream(game, f"?after={game['version']}") as stream:
        operator.ok("PATCH", f"/v1/admin/players/{bogdan.id}", {"name": "Player"})
        ana.ok("PATCH", "/v1/players/me", {"name": "Anca"})
        events = stream.until(game["version"] + 2)
    assert [(e["type"], e["seat"]) for e in events] == [("seat_changed", 1), ("seat_changed", 0)]
    assert ana.read(game)["turn"] == game["turn"]


def test_a_guest_list_that_cannot_be_seated_is_refused(ana, bogdan, carmen):
    for seats, invite, field in [
        (["me", "open"], [bogdan.id, carmen.id], "invite"),
        (["me", "open", "open"], [bogdan.id, bogdan.id], "invite"),
        (["me", "open"], [ana.id], "invite"),
        (["me", "open", "open"], [bogdan.id, str(uuid4())], "invite.1"),
        (["me", "open"], ["Bogdan"], "invite.0"),
    ]:
        refusal = ana.send("POST", "/v1/games", {"seats": seats, "invite": invite}).body
        assert [error["field"] for error in refusal["errors"]] == [field]
    assert ids(bogdan.get("/v1/games")) == []


def test_a_rematch_names_the_game_before(ana):
    game = ana.finish(ana.create(rules={"schedule": [1]}))
    assert ana.read(ana.post(path_of(game, "rematch")))["rematch_of"] == game["id"]


def test_one_person_finishes_a_game_whose_host_is_away(server, ana, bogdan, carmen):
    game = seat_together(ana, bogdan, first_dealer=1, rules={"schedule": [2, 2]})
    hurry = path_of(game, "hurry")
    early = bogdan.send("POST", hurry)
    assert (early.outcome, 0 < int(early.headers["Retry-After"]) <= 60) == ((409, "too_soon"), True)
    assert ana.send("POST", hurry).outcome == (409, "own_turn")
    timed = seat_together(ana, carmen, turn_seconds=DAY)
    assert carmen.send("POST", path_of(timed, "hurry")).outcome == (409, "has_clock")
    while (game := bogdan.read(game))["status"] == "active":
        if "move_url" in game["you"]:
            bogdan.move(game)
            continue
        server.advance(60)
        hurried = bogdan.post(hurry)
        assert "deadline" in hurried["turn"]
        assert bogdan.post(hurry) == bogdan.read(game) == hurried
        server.advance(30)
    assert game["status"] == "finished"
    assert [e["seat"] for e in bogdan.events(game) if e["type"] == "turn_hurried"] == [1, 1]


def test_auto_play_is_private_and_plays_at_once(ana, bogdan):
    game = ana.create("me", "open", first_dealer=1, rules={"schedule": [1, 1]})
    mine = path_of(game, "seats/me")
    assert ana.send("PATCH", mine, {}).status == 422
    assert ana.ok("PATCH", mine, {"auto_play": "last_card"})["version"] == game["version"]
    ana.move(ana.read(bogdan.accept(game)))
    game = bogdan.move(bogdan.read(game))
    assert [ana.read(game)["you"]["auto_play"], game["you"]["auto_play"]] == ["last_card", "never"]
    assert "last_card" not in str(game) + str(bogdan.events(game))
    (led,) = game["current_round"]["tricks"][0]["plays"]
    assert (
        ana.send("POST", path_of(game, "rounds/1/tricks/1/plays"), {"card": led["card"]}).status
        == 200
    )
    assert bogdan.ok("PATCH", mine, {"auto_play": "forced"})["turn"]["round"] == 2
    assert not any(event.get("auto") for event in ana.events(play_out(ana.read(game), ana, bogdan)))
    again = [person.post(path_of(game, "rematch"))["you"]["auto_play"] for person in (ana, bogdan)]
    assert again == ["last_card", "forced"]


def test_matchmaking_keeps_clocks_and_rated_games_apart(empty, ana, bogdan):
    wishes = [{}, {"rated": True}, {"turn_seconds": DAY, "fill_after_seconds": DAY}]
    games = [ana.post("/v1/matchmaking", wish) for wish in wishes]
    assert [(g["turn_seconds"], g["rated"]) for g in games] == [
        (60, False),
        (60, True),
        (DAY, False),
    ]
    assert [bogdan.post("/v1/matchmaking", wish)["id"] for wish in wishes] == [
        g["id"] for g in games
    ]
    assert ana.send("POST", "/v1/matchmaking", {"fill_after_seconds": 121}).status == 422
    for seconds, status in [(DAY - 60, "waiting"), (60, "active")]:
        empty.advance(seconds)
        assert ana.read(games[2])["status"] == status


@pytest.fixture
def public(empty, ana):
    return lambda *seats, **options: ana.create(*seats, visibility="public", **options)["id"]


def test_the_lobby_filters_and_lists_running_games_to_watch(public, ana, bogdan):
    slow, rated = public("me", "open", turn_seconds=DAY), public("me", "open", "open", rated=True)
    first, second = public("me", "easy"), public("me", "easy", "easy", rated=True)
    public("me", "open", invite=[bogdan.id])
    ana.finish(ana.read({"id": public("me", "easy", rules={"schedule": [1]})}))
    ana.create()
    next_page = bogdan.get("/v1/lobby?status=active&limit=1")["next_cursor"]
    for query, found in {
        "": [slow, rated],
        "status=waiting&rated=true": [rated],
        "rated=false": [slow],
        f"turn_seconds={DAY}": [slow],
        "turn_seconds=60&seat_count=2": [],
        "status=active": [second, first],
        f"status=active&cursor={next_page}": [first],
        "status=active&rated=true": [second],
    }.items():
        assert ids(bogdan.get(f"/v1/lobby?{query}")) == found, query
    assert ana.send("GET", "/v1/lobby?status=finished").status == 422
