"""The test controls. The other tests use them too, and so prove that the clock fires each rule."""

import json
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http.client import HTTPConnection

import pytest

from tests.support.clients import Client, at_once, body_of, path_of, register, seat_together
from tests.support.company import FRIENDS
from tests.support.servers import CONTROLLED, whist
from whist.pytest_plugin import WhistServer


def fault(person, **body):
    assert person.send("POST", "/v1/test/faults", body).status == 204


def control(server, game, name, **body):
    return Client(server.url).send("POST", f"/v1/test/games/{game['id']}/{name}", body)


def set_rating(server, player_id, **body):
    return Client(server.url).send("PUT", f"/v1/test/players/{player_id}/rating", body)


def test_without_the_flag_they_are_not_there_and_the_flag_needs_a_throwaway_server(
    ana, other_server
):
    game = f"games/{ana.create()['id']}"
    of_one = f"{game}/play", f"{game}/timeout", f"players/{ana.id}/rating"
    for route in ("clock", "faults", "reset", "webhooks", *of_one):
        for method in ("POST", "PUT", "GET", "OPTIONS"):
            assert ana.at(other_server).send(method, f"/v1/test/{route}").status == 404
    refused = whist("serve", "--test-controls", "--port", 0)
    assert (refused.returncode, "needs --ephemeral" in refused.stderr) == (1, True)


def test_a_game_is_played_to_a_round_and_no_further(server, ana, bogdan):
    game, other = seat_together(ana, bogdan, bots=["expert"]), ana.create()
    for until_round in (12, 12, 3):
        assert control(server, game, "play", until_round=until_round).status == 204
        now = ana.read(game)
        assert (now["current_round"]["number"], now["turn"]["action"]) == (12, "bid")
        assert {bid["seat"] for bid in now["current_round"]["bids"]} <= {2}
    assert len(ana.get(path_of(game, "scoresheet"))["rounds"]) == 11
    assert ana.read(other) == other


def test_people_s_moves_count_as_their_own_even_on_autopilot(server, ana, bogdan):
    game = seat_together(ana, bogdan, rated=True, rules={"preset": "traditional"})
    waiting = bogdan if game["turn"]["seat"] == 0 else ana
    waiting.ok("PATCH", path_of(game, "seats/me"), {"autopilot": True})
    assert [control(server, game, "play").status for _ in "12"] == [204, 204]
    over = ana.read(game)
    assert over["status"] == "finished"
    assert [("forfeit" in s, "rating_change" in s) for s in over["seats"]] == [(False, True)] * 2
    assert {event["auto"] for event in ana.events(game) if "auto" in event} == {False}
    assert ana.get("/v1/players/me/stats")["rounds_played"] == len(game["rules"]["schedule"])


def test_a_chosen_seat_wins_and_a_repeat_succeeds(server, ana, bogdan):
    game = seat_together(ana, bogdan, bots=["expert"], rated=True)
    assert control(server, game, "play", until_round=12, winner=2).status == 204
    assert ana.read(game)["seats"][2]["place"] == 1
    assert [control(server, game, "play", winner=1).status for _ in "12"] == [204, 204]
    assert ana.read(game)["winners"] == [1]
    assert control(server, game, "play", winner=0).outcome == (409, "too_late")
    assert control(server, game, "play", winner=3).body["errors"][0]["field"] == "winner"


def test_a_seat_that_cannot_win_any_more_is_refused_and_nothing_is_played(server, ana, bogdan):
    deals = [{"hands": [["AS"], ["KS"]]}]
    game = seat_together(ana, bogdan, rules={"schedule": [1]}, deals=deals, first_dealer=1)
    game = ana.move(game, 1)
    assert control(server, game, "play", winner=1).outcome == (409, "too_late")
    assert ana.read(game) == game
    left = seat_together(ana, bogdan)
    bogdan.leave(left)
    assert control(server, left, "play", winner=1).outcome == (409, "too_late")


def test_webhooks_are_read_back_with_no_url(empty, ana, bogdan):
    game = ana.create("me", "open", invite=[bogdan.id], rules={"schedule": [1]})
    invited = {"player_id": bogdan.id, "game_id": game["id"]}
    assert [each["data"] for each in WhistServer(empty.url).webhooks()] == [invited]
    ana.skip_to_end(bogdan.accept(game))
    _, over = ana.get("/v1/test/webhooks")["items"]
    assert (over["type"], over["data"]["game_id"]) == ("game.over", game["id"])
    empty.reset()
    assert WhistServer(empty.url).webhooks() == []


@pytest.mark.parametrize("turn_seconds", [None, 600])
def test_a_turn_times_out_with_or_without_a_clock(server, ana, bogdan, turn_seconds):
    game = seat_together(ana, bogdan, first_dealer=1, turn_seconds=turn_seconds)
    assert control(server, game, "timeout").status == 204
    (event,) = ana.events(game)[game["version"] :]
    assert (event["type"], event["seat"], event["auto"]) == ("bid_made", 0, True)
    assert [control(server, game, "timeout").status for _ in "12"] == [204, 204]
    assert [seat["autopilot"] for seat in ana.read(game)["seats"]] == [True, False]


def test_only_a_game_in_play_is_played_or_timed_out(server, ana):
    waiting, abandoned, short = ana.create("me", "open"), ana.create(), {"schedule": [1, 1]}
    ana.leave(abandoned)
    for name in ("play", "timeout"):
        assert control(server, waiting, name).outcome == (409, "game_not_active")
        assert control(server, abandoned, name).outcome == (409, "game_not_active")
        assert control(server, {"id": ana.id}, name).outcome == (404, "not_found")
    refusal = control(server, ana.create(rules=short), "play", until_round=3).body
    assert [error["field"] for error in refusal["errors"]] == ["until_round"]


def test_a_rating_can_be_set_on_or_off_the_leaderboard(empty, ana, bogdan):
    def board():
        return [(row["name"], row["rank"]) for row in ana.get("/v1/leaderboard")["items"]]

    assert set_rating(empty, ana.id, value=1900).status == 204
    assert set_rating(empty, bogdan.id, value=2000, games=40).status == 204
    assert board() == [("Bogdan", 1), ("Ana", 2)]
    set_rating(empty, bogdan.id, value=2100, games=4)
    assert board() == [("Ana", 1)]
    assert bogdan.create("me", "easy", rated=True)["seats"][0]["rating"] == 2100
    assert set_rating(empty, ana.create()["id"], value=1).outcome == (404, "not_found")


def test_every_worker_tells_the_moved_time(server, ana):
    now = server.advance(days=400)
    assert abs(now - datetime.now(UTC) - timedelta(days=400)) < timedelta(minutes=1)
    for _ in range(8):
        for reply in (
            ana.send("POST", "/v1/games"),
            ana.send("POST", "/v1/players", {"name": "B"}),
        ):
            told = parsedate_to_datetime(reply.headers["Date"])
            stored = datetime.fromisoformat(reply.body["created_at"])
            assert now <= stored <= told < now + timedelta(minutes=1)


def test_a_worker_that_had_no_request_since_a_jump_follows_the_reset(empty):
    def call(path, body=None):
        one_worker.request("POST", path, body, {"Content-Type": "application/json"})
        with one_worker.getresponse() as response:
            assert response.status < 300, response.read()
            response.read()

    at_once([lambda: register(empty)] * 8)  # so that both workers have seen the last reset
    with closing(HTTPConnection("127.0.0.1", empty.port)) as one_worker:
        call("/v1/test/clock", '{"advance_seconds": 3600}')
        time.sleep(1.5)  # The other worker reads the clock once a second.
        call("/v1/test/reset")
    at_once([lambda: register(empty).get(FRIENDS)] * 8)
    leases = empty.sql("SELECT until - whist_now() FROM presence")
    assert max(leases) < (timedelta(minutes=1),)


def test_a_ticket_expires_by_the_moved_clock(server, ana):
    url = ana.post(path_of(ana.create(), "stream-tickets"))["url"]
    server.advance(hours=24)
    assert Client(server.url).send("GET", url).status == 401


@pytest.mark.parametrize("seconds", [-1, 1.5, "60", 2**31])
def test_the_clock_goes_only_forward_by_whole_seconds(ana, seconds):
    assert ana.send("POST", "/v1/test/clock", {"advance_seconds": seconds}).status == 422


def test_the_clock_has_an_end(server, ana):
    server.advance(2**31 - 1)
    assert ana.send("POST", "/v1/test/clock", {"advance_seconds": 2**31 - 1}).status == 422
    assert ana.create()["status"] == "active"


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (503, "unavailable")])
def test_a_fault_meets_so_many_of_one_token_s_requests(ana, bogdan, status, code):
    tablet = Client(ana.url, ana.post("/v1/players/me/tokens")["token"])
    fault(ana, status=status, count=5)
    assert bogdan.get("/v1/games") == tablet.get("/v1/games")
    replies = [ana.send("POST", "/v1/games") for _ in range(6)]
    assert [reply.outcome for reply in replies] == [(status, code)] * 5 + [201]
    assert replies[0].headers["Retry-After"] == "1"
    assert len(ana.get("/v1/games")["items"]) == 1


@pytest.mark.parametrize("status", [401, 502, 504])
def test_a_fault_with_no_token_meets_the_next_request_that_has_none(server, ana, status):
    nobody = Client(server.url)
    fault(nobody, status=status)
    assert (ana.send("GET", "/v1/games").status, nobody.send("GET", "/").status) == (200, 200)
    assert nobody.send("GET", f"/v1/test/players/{ana.id}/pushes").status == 200
    connection, failed = nobody.open("POST", "/v1/players", b'{"name": "Dan"}')
    with closing(connection), failed:
        assert (failed.status, json.load(failed)["status"]) == (status, status)
    assert register(server).token


def test_a_fault_with_a_wrong_token_is_refused(server):
    reply = Client(server.url, "revoked").send("POST", "/v1/test/faults", {"status": 503})
    assert reply.outcome == (401, "unauthenticated")


def test_a_fault_can_wait_for_an_operation_and_lose_its_answer(ana):
    fault(ana, status=500, when="after", operation="makeBid")
    fault(ana, status=503, operation="makeBid")
    game = ana.create()
    connection, lost = ana.open("POST", game["you"]["move_url"], b'{"tricks": 0}')
    with lost:
        assert (lost.status, lost.headers["X-Request-Id"] in lost.read().decode()) == (500, True)
    connection.close()
    assert [ana.send("POST", game["you"]["move_url"], body_of(game)).status for _ in "12"] == [
        503,
        200,
    ]


@pytest.mark.parametrize(("when", "games"), [("before", 0), ("after", 1)])
def test_a_dropped_connection_has_no_answer(ana, when, games):
    fault(ana, drop=True, when=when)
    with pytest.raises(ConnectionError):
        ana.send("POST", "/v1/games")
    assert len(ana.get("/v1/games")["items"]) == games


@pytest.mark.parametrize(
    ("more", "status"), [({}, 200), ({"when": "after"}, 200), ({"status": 503}, 503)]
)
def test_a_delay_comes_before_the_answer(ana, more, status):
    fault(ana, delay_seconds=0.2, **more)
    started = time.monotonic()
    assert ana.send("GET", "/v1/games").status == status
    assert time.monotonic() - started >= 0.19


@pytest.mark.parametrize("body", [{}, {"drop": False}, {"drop": True, "status": 503}])
def test_a_fault_needs_one_outcome(ana, body):
    refusal = ana.send("POST", "/v1/test/faults", body).body
    assert [error["field"] for error in refusal["errors"]] == ["status"]


@pytest.mark.parametrize(
    "wrong",
    [{"status": 404}, {"operation": "bid"}, {"when": "during"}, {"drop": 1}]
    + [{"delay_seconds": seconds} for seconds in (-1, 301, "1", True)],
)
def test_a_fault_that_could_never_happen_is_refused(ana, wrong):
    refusal = ana.send("POST", "/v1/test/faults", {"status": 503} | wrong).body
    assert [error["field"] for error in refusal["errors"]] == list(wrong)


def test_a_reset_leaves_no_row_fault_stream_or_count(serve):
    server = serve(*CONTROLLED, WHIST_RATE_LIMITS="on", WHIST_RATE_NEW_PLAYERS="1/hour")
    ana = register(server)
    ana.finish(ana.create(rules={"schedule": [1]}))
    server.advance(days=2)
    ana.skip_to_end(ana.create("me", "easy", rated=True))
    game = ana.create()
    with ana.stream(game) as stream:
        stream.until(game["version"])
        fault(ana, status=503)
        server.reset()
        assert list(stream) == []
    assert ana.send("GET", "/v1/players/me").status == 401
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    tables += " AND tablename <> 'uptime'"  # The server's heartbeat fills it each second.
    filled = [name for (name,) in server.sql(tables) if server.sql(f"SELECT 1 FROM {name}")]
    assert filled == ["alembic_version"]
    created = datetime.fromisoformat(register(server).get("/v1/players/me")["created_at"])
    assert abs(created - datetime.now(UTC)) < timedelta(minutes=1)
