"""Getting to a table, and away from it."""

import re

import pytest

from tests.support.clients import path_of, play_out, register, seat_together, step

ONE_ROUND = {"schedule": [1]}


def kinds(game):
    return [seat.get("bot_level", seat["kind"]) for seat in game["seats"]]


def hosts(game):
    return [seat["seat"] for seat in game["seats"] if seat["host"]]


def test_an_invite_code_seats_people_until_the_table_is_full(server, ana, bogdan, carmen):
    game = ana.create("open", "me", "easy", "open")
    code = game["invite_code"]
    assert re.fullmatch("[2-9A-HJKMNP-Z]{8}", code)
    invite = f"/v1/invites/%20{code[:4].lower()}-%E2%80%93{code[4:]}"
    preview = bogdan.get(invite)
    assert (preview["id"], "invite_code" in preview) == (game["id"], False)

    joins = [person.send("POST", f"{invite}/accept") for person in (bogdan, bogdan, carmen, ana)]
    assert [(r.status, r.body["you"]["seat"]) for r in joins] == [
        (201, 0),
        (200, 0),
        (201, 3),
        (200, 1),
    ]
    assert [reply.body.get("invite_code") for reply in joins] == [code, code, None, None]
    assert joins[2].body["status"] == "active"
    assert bogdan.get(invite)["your_seat"] == 0
    late = register(server, "Dan")
    assert late.send("GET", invite).outcome == (409, "game_not_waiting")
    assert late.send("POST", f"{invite}/accept").outcome == (409, "game_not_waiting")
    assert late.send("GET", "/v1/invites/22222222").outcome == (404, "not_found")
    assert ana.read(game) == joins[3].body


def test_the_lobby_lists_public_tables_with_room(empty, ana, bogdan, carmen):
    ana.create("me", "open")
    ana.create("me", "easy", visibility="public")
    two = ana.create("me", "open", visibility="public", rules={"preset": "premiere", "hook": False})
    three = ana.create("me", "open", "open", visibility="public")
    assert (two["turn_seconds"], two["hints"]) == (60, False)

    def lobby(query=""):
        return [game["id"] for game in bogdan.get(f"/v1/lobby?{query}")["items"]]

    assert lobby() == [two["id"], three["id"]]
    assert lobby("seat_count=3") == [three["id"]]
    assert lobby("preset=premiere") == lobby("limit=1") == [two["id"]]
    assert lobby(f"cursor={bogdan.get('/v1/lobby?limit=1')['next_cursor']}") == [three["id"]]
    assert {"you", "invite_code"}.isdisjoint(bogdan.read(two))

    seats = path_of(two, "seats")
    outcomes = [person.send("POST", seats).outcome for person in (bogdan, bogdan, carmen)]
    assert outcomes == [201, 200, (409, "game_not_waiting")]
    assert lobby() == [three["id"]]


def test_the_host_starts_early_with_computer_players(ana, bogdan):
    game = ana.create("me", "open", "open")
    bogdan.accept(game)
    start = path_of(game, "start")
    assert bogdan.send("POST", start).outcome == (403, "not_host")
    started = ana.post(start, {"fill": "easy"})
    assert (started["status"], kinds(started)) == ("active", ["human", "human", "easy"])
    assert started["turn"]["seat"] != 2
    assert ana.post(start) == started


def test_leaving_a_waiting_game_opens_the_seat_and_passes_the_host_left(ana, bogdan, carmen):
    game = ana.create("open", "me", "easy", "open", "open")
    bogdan.accept(game)
    carmen.accept(game)
    assert [ana.leave(game).status for _ in range(2)] == [204, 204]
    assert ana.send("GET", path_of(game)).status == 404
    assert ana.get("/v1/games")["items"] == []
    left = bogdan.read(game)
    assert (kinds(left), hosts(left)) == (["human", "open", "easy", "human", "open"], [3])
    assert ana.accept(game)["you"]["seat"] == 1


def test_a_computer_player_takes_over_from_a_leaver_and_the_last_one_abandons(ana, bogdan, carmen):
    game = seat_together(ana, bogdan, first_dealer=1, visibility="public")
    assert carmen.leave(game).outcome == (403, "not_seated")
    assert [ana.leave(game).status for _ in range(2)] == [204, 204]
    game = bogdan.read(game)
    assert (kinds(game), hosts(game), game["turn"]["seat"]) == (["medium", "human"], [1], 1)
    assert "you" not in ana.read(game)

    bogdan.leave(game)
    game = carmen.read(game)
    assert (game["status"], game["winners"], "turn" in game) == ("abandoned", [], False)
    assert "secret" in game["shuffle"]
    assert carmen.events(game)[-1]["type"] == "game_abandoned"


def test_a_finished_game_keeps_its_seats(ana):
    game = ana.finish(ana.create(rules=ONE_ROUND))
    assert ana.leave(game).outcome == (409, "game_not_active")
    reply = ana.send("PATCH", path_of(game, "seats/me"), {"autopilot": True})
    assert reply.outcome == (409, "game_not_active")


def test_the_host_removes_a_person_while_waiting_or_after_a_day(server, ana, bogdan, carmen):
    def remove(person, game, seat):
        return person.send("DELETE", path_of(game, f"seats/{seat}")).outcome

    waiting = ana.create("me", "open", "open", "easy")
    bogdan.accept(waiting)
    assert remove(bogdan, waiting, 0) == (403, "not_host")
    assert [remove(ana, waiting, seat) for seat in (1, 1)] == [204, 204]
    assert [remove(ana, waiting, seat) for seat in (3, 4)] == [
        (409, "seat_in_use"),
        (404, "not_found"),
    ]
    assert bogdan.send("GET", path_of(waiting)).status == 404

    game = seat_together(ana, bogdan, carmen, first_dealer=0)
    assert remove(ana, game, 1) == (409, "seat_in_use")
    server.advance(hours=24)
    assert [remove(ana, game, seat) for seat in (2, 1, 1)] == [(409, "seat_in_use"), 204, 204]
    assert (kinds(ana.read(game)), ana.read(game)["turn"]["seat"]) == (
        ["human", "medium", "human"],
        2,
    )

    assert remove(ana, seat_together(ana, bogdan, visibility="public"), 1) == (403, "not_host")


def test_autopilot_plays_until_everyone_is_away_or_its_owner_moves(ana, bogdan):
    def autopilot(person, on):
        return person.ok("PATCH", path_of(game, "seats/me"), {"autopilot": on})

    game = seat_together(ana, bogdan, first_dealer=1, turn_seconds=600, rules={"schedule": [1, 3]})
    game = autopilot(ana, True)
    bid = ana.events(game)[-1]
    assert (bid["type"], bid["auto"], game["turn"]["seat"]) == ("bid_made", True, 1)
    assert "deadline" in game["turn"]
    assert autopilot(ana, True) == game

    paused = autopilot(bogdan, True)
    assert paused["turn"] == {"seat": 1, "action": "bid", "round": 1}
    assert "deadline" in autopilot(bogdan, False)["turn"]
    game = bogdan.move(autopilot(bogdan, True))
    assert [seat["autopilot"] for seat in game["seats"]] == [True, False]
    assert bogdan.finish(game)["status"] == "finished"


@pytest.fixture
def over(ana, bogdan, carmen):
    options = {"rules": ONE_ROUND, "seed": 1, "turn_seconds": 600, "hints": True}
    game = seat_together(ana, bogdan, carmen, bots=["easy"], **options)
    assert ana.send("POST", path_of(game, "rematch")).outcome == (409, "game_not_over")
    return play_out(game, ana, bogdan, carmen)


def test_a_rematch_reserves_everyone_s_seat(server, ana, bogdan, carmen, over):
    rematch = path_of(over, "rematch")
    new = bogdan.post(rematch)
    assert (kinds(new), hosts(new)) == (["reserved", "human", "reserved", "easy"], [1])
    assert [new[key] for key in ("rules", "turn_seconds", "hints")] == [over["rules"], 600, True]
    assert (new["practice"], new["shuffle"]["commitment"] == over["shuffle"]["commitment"]) == (
        False,
        False,
    )
    assert ana.read(over)["rematch_id"] == ana.events(over)[-1]["rematch_id"] == new["id"]
    assert ana.get("/v1/games")["items"][0]["id"] == new["id"]
    assert "you" not in ana.read(new)
    stranger = register(server, "Dan").send("POST", f"/v1/invites/{new['invite_code']}/accept")
    assert stranger.outcome == (409, "seat_in_use")

    replies = [person.send("POST", rematch) for person in (carmen, carmen, ana)]
    assert [(r.status, r.body["you"]["seat"]) for r in replies] == [(201, 2), (200, 2), (201, 0)]
    assert step(replies[2].body, ana, bogdan, carmen)["id"] == new["id"]


def test_a_rematch_can_be_declined_and_offered_again(ana, bogdan, carmen, over):
    rematch = path_of(over, "rematch")
    first = ana.post(rematch)
    assert bogdan.leave(first).status == 204
    assert kinds(ana.read(first)) == ["human", "open", "reserved", "easy"]
    ana.leave(first)
    assert carmen.read(first)["status"] == "abandoned"

    second = carmen.post(rematch)
    assert ana.read(over)["rematch_id"] == second["id"] != first["id"]
    assert kinds(carmen.post(path_of(second, "start"))) == ["medium", "medium", "human", "easy"]
    assert ana.send("POST", rematch).outcome == (409, "game_not_waiting")


def test_a_rematch_against_computer_players_starts_at_once(ana):
    over = ana.finish(ana.create(rules=ONE_ROUND))
    assert "move_url" in ana.post(path_of(over, "rematch"))["you"]
