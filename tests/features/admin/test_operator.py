from base64 import urlsafe_b64encode
from functools import partial
from urllib.parse import quote
from uuid import uuid4

import pytest

from tests.support.clients import Client, at_once, pages, path_of, register, seat_together

SESSIONS, PLAYERS, GAMES = (f"/v1/admin/{name}" for name in ("sessions", "players", "games"))
BANNED = (403, "banned")


def ban(operator, person, banned=True):
    return operator.ok("PATCH", f"{PLAYERS}/{person.id}", {"banned": banned})


def test_the_host_s_own_id_always_leads_to_the_same_player(server, operator):
    body = {"external_id": f"auth|{uuid4()} ș%'"}
    replies = at_once([partial(operator.send, "POST", SESSIONS, body)] * 8)
    assert sorted(reply.status for reply in replies) == [200] * 7 + [201]
    people = [Client(server.url, reply.body["token"]) for reply in replies]
    (player_id,) = {person.get("/v1/players/me")["id"] for person in people}
    assert operator.post(SESSIONS, body | {"name": "Ignored"})["name"] == "Player"
    account = operator.get(f"{PLAYERS}/{player_id}")
    assert (account["external_id"], account["banned"]) == (body["external_id"], False)
    assert operator.get(f"{PLAYERS}?external_id={quote(body['external_id'])}")["items"] == [account]
    other = operator.post(SESSIONS, {"external_id": body["external_id"].upper(), "name": "Dan"})
    assert (other["id"] != player_id, other["name"]) == (True, "Dan")


def test_a_guest_is_linked_to_the_operator_s_own_user(server, operator, ana, bogdan):
    body, game = {"external_id": str(uuid4())}, ana.create()
    link, rival = (partial(operator.send, "PATCH", f"{PLAYERS}/{p.id}") for p in (ana, bogdan))
    assert [link(body).body["external_id"] for _ in range(2)] == [body["external_id"]] * 2
    assert Client(server.url, operator.post(SESSIONS, body)["token"]).read(game) == game
    assert rival(body | {"name": "Renamed"}).outcome == (409, "identity_in_use")
    assert bogdan.get("/v1/players/me")["name"] == "Bogdan"
    assert body["external_id"] not in server.log()

    ban(operator, ana)
    ana.ok("DELETE", "/v1/players/me")
    assert rival(body).outcome == BANNED
    assert "external_id" not in operator.get(f"{PLAYERS}/{bogdan.id}")


def test_two_guests_who_are_linked_to_one_user_at_once_do_not_both_get_it(operator, ana, bogdan):
    body = {"external_id": str(uuid4())}
    calls = (partial(operator.send, "PATCH", f"{PLAYERS}/{p.id}", body) for p in (ana, bogdan))
    assert {reply.outcome for reply in at_once(calls)} == {200, (409, "identity_in_use")}


@pytest.mark.parametrize(
    "value", ["", " ", "a\0", "\ud800", "x" * 256, 42], ids=lambda v: f"{v!a:.9}"
)
def test_an_unfit_external_id_is_refused(operator, value):
    reply = operator.send("POST", SESSIONS, {"external_id": value})
    assert [error["field"] for error in reply.body["errors"]] == ["external_id"]


def test_players_are_found_by_how_their_name_starts(empty, operator):
    names = ["Ștefan", "ŞTEFAN", "stefania", "Ｓtef😀", "Ana Ștefan", "Steg", "100%", "1000"]
    for name in names:
        register(empty, name)

    def found(start):
        return [player["name"] for player in pages(operator, f"{PLAYERS}?name={quote(start)}&")]

    assert sorted(found("șTEF")) == sorted(names[:4])
    assert found("stefani ") == ["stefania"]
    assert (found("100%"), found("_"), found("\\")) == (["100%"], [], [])
    assert sorted(found("")) == sorted(names)
    cursors = [urlsafe_b64encode(key + bytes(16)).decode() for key in (b"\0", b"\xff")]
    for query in ["name=%00", *(f"cursor={cursor}" for cursor in cursors)]:
        assert operator.send("GET", f"{PLAYERS}?{query}").outcome == (422, "invalid_request")


def test_a_renaming_shows_at_once(operator, ana, bogdan):
    game = seat_together(ana, bogdan)
    assert operator.ok("PATCH", f"{PLAYERS}/{ana.id}", {"name": " Renamed "})["name"] == "Renamed"
    assert bogdan.read(game)["seats"][0]["name"] == "Renamed"
    assert ana.id in [player["id"] for player in pages(operator, f"{PLAYERS}?name=renamed&")]


def test_a_ban_empties_seats_closes_streams_and_shuts_every_way_in(server, operator, bogdan):
    session = {"external_id": str(uuid4())}
    made = operator.post(SESSIONS, session)
    troll = Client(server.url, made["token"], made["id"])
    code = {"recovery_code": troll.post("/v1/players/me/recovery-code")["code"]}
    active, waiting = seat_together(bogdan, troll), troll.create("me", "open")
    invited = bogdan.create("me", "open", invite=[troll.id])
    watched = bogdan.create("me", "open", visibility="public", turn_seconds=3601)

    with troll.stream(watched) as stream:
        stream.until(watched["version"])
        assert ban(operator, troll)["banned"] is True
        assert list(stream) == []
    bogdan.leave(watched)

    assert bogdan.read(active)["seats"][1]["kind"] == "bot"
    assert bogdan.read(invited)["seats"][1]["kind"] == "open"
    assert operator.get(f"{GAMES}/{waiting['id']}")["status"] == "abandoned"
    for path in ("/v1/players/me", path_of(active), "/v1/lobby"):
        assert troll.send("GET", path).outcome == BANNED
    assert troll.send("POST", "/v1/sessions", code).outcome == BANNED
    assert operator.send("POST", SESSIONS, session).outcome == BANNED
    assert troll.get("/v1/players/me/export")["player"]["banned"] is True

    assert ban(operator, troll, False)["banned"] is False
    assert troll.get("/v1/players/me")["id"] == troll.post("/v1/sessions", code)["id"] == troll.id
    ban(operator, troll)
    assert troll.send("DELETE", "/v1/players/me").status == 204
    assert operator.send("GET", f"{PLAYERS}/{troll.id}").outcome == (404, "not_found")


def test_a_ban_hides_a_player_from_the_leaderboard_until_it_is_lifted(empty, operator, ana, bogdan):
    empty.sql("INSERT INTO ratings VALUES (%s, 1600, 50, 9)", ana.id)
    for banned, shown in [(True, []), (False, [ana.id])]:
        ban(operator, ana, banned)
        assert [entry["player_id"] for entry in bogdan.get("/v1/leaderboard")["items"]] == shown


def test_a_ban_that_races_joins_and_invitations_leaves_no_seat(server, operator, ana):
    for _ in range(10):
        troll, game = register(server), ana.create("me", "open")
        calls = [
            partial(troll.send, "POST", f"/v1/invites/{game['invite_code']}/accept"),
            partial(troll.send, "POST", "/v1/games"),
            partial(ana.create, "me", "open", invite=[troll.id]),
        ]
        at_once([*calls, partial(ban, operator, troll)])
        unfinished = f"{GAMES}?player_id={troll.id}&status=waiting&status=active"
        seats = [seat for game in operator.get(unfinished)["items"] for seat in game["seats"]]
        assert troll.id not in [seat.get("player_id") for seat in seats]


def test_the_operator_deletes_a_player(operator, ana, bogdan):
    game = seat_together(ana, bogdan)
    assert operator.send("DELETE", f"{PLAYERS}/{ana.id}").status == 204
    assert ana.send("GET", "/v1/players/me").status == 401
    assert "former_name" not in bogdan.read(game)["seats"][0]
    for method, body in [("DELETE", None), ("PATCH", {"banned": True})]:
        assert operator.send(method, f"{PLAYERS}/{ana.id}", body).outcome == (404, "not_found")


def test_all_games_are_listed_and_read_as_by_a_spectator(empty, operator, ana, bogdan):
    finished = ana.finish(ana.create("me", "easy", rules={"schedule": [1]}))
    waiting, private = ana.create("me", "open"), bogdan.create()
    public = ana.create(visibility="public")

    def listed(query):
        return [game["id"] for game in pages(operator, f"{GAMES}?{query}")]

    assert listed("") == [game["id"] for game in (public, private, waiting, finished)]
    assert listed("status=finished&status=waiting&status=waiting&") == listed("")[2:]
    assert listed(f"status=active&player_id={bogdan.id}&") == [private["id"]]
    assert operator.get(f"{GAMES}/{public['id']}") == bogdan.read(public)
    for game in (private, waiting):
        assert not {"you", "invite_code"} & operator.get(f"{GAMES}/{game['id']}").keys()
    assert operator.send("GET", f"{GAMES}/{ana.id}").outcome == (404, "not_found")


def test_an_abandoned_game_changes_no_rating(operator, ana, bogdan):
    game = seat_together(ana, bogdan, rated=True)
    with ana.stream(game) as stream:
        ended = operator.post(f"{GAMES}/{game['id']}/abandon")
        assert list(stream)[-1]["type"] == "game_abandoned"
    assert ended["status"] == "abandoned"
    assert operator.post(f"{GAMES}/{game['id']}/abandon") == ended
    assert [seat.get("rating_change") for seat in ana.read(game)["seats"]] == [None, None]
    assert "rating" not in ana.get(f"/v1/players/{ana.id}")
    finished = ana.finish(ana.create("me", "easy", rules={"schedule": [1]}))
    refused = operator.send("POST", f"{GAMES}/{finished['id']}/abandon")
    assert refused.outcome == (409, "game_not_active")


def test_each_action_is_logged_with_no_secret_or_name(server, operator, ana):
    made = operator.post(SESSIONS, {"external_id": "unlogged-id", "name": "Unlogged"})
    game = ana.create("me", "open", invite=[made["id"]])
    report = ana.post("/v1/reports", {"game_id": game["id"], "seat": 1, "reason": "name"})
    operator.ok("PATCH", f"{PLAYERS}/{made['id']}", {"name": "Unlogged too", "banned": True})
    operator.ok("PATCH", f"/v1/admin/reports/{report['id']}", {"resolved": True})
    operator.post(f"{GAMES}/{game['id']}/abandon")
    operator.ok("DELETE", f"{PLAYERS}/{made['id']}")
    wanted = [
        {"operation": "adminCreateSession", "player_id": made["id"]},
        {"operation": "adminUpdatePlayer", "player_id": made["id"], "banned": True},
        {"operation": "adminUpdateReport", "report_id": report["id"], "resolved": True},
        {"operation": "adminAbandonGame", "game_id": game["id"]},
        {"operation": "adminDeletePlayer", "player_id": made["id"]},
    ]
    lines = [line for line in server.log_lines() if line["message"] == "The operator acted"]
    for line, facts in zip(lines[-5:], wanted, strict=True):
        assert facts.items() <= line.items()
    for secret in (operator.token, made["token"], "nlogged"):
        assert secret not in server.log()
