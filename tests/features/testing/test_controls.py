"""The test controls. The other tests use them too, and so prove that the clock fires each rule."""

from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import pytest

from tests.support.clients import Client, body_of, path_of, register
from tests.support.servers import CONTROLLED, whist


def fault(person, **body):
    assert person.send("POST", "/v1/test/faults", body).status == 204


def test_without_the_flag_they_are_not_there_and_the_flag_needs_a_throwaway_server(
    ana, other_server
):
    for route in ("clock", "faults", "reset"):
        for method in ("POST", "GET", "OPTIONS"):
            assert ana.at(other_server).send(method, f"/v1/test/{route}").status == 404
    refused = whist("serve", "--test-controls", "--port", 0)
    assert (refused.returncode, "needs --ephemeral" in refused.stderr) == (1, True)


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


@pytest.mark.parametrize("wrong", [{"status": 404}, {"operation": "bid"}, {"when": "during"}])
def test_a_fault_that_could_never_happen_is_refused(ana, wrong):
    refusal = ana.send("POST", "/v1/test/faults", {"status": 503} | wrong).body
    assert [error["field"] for error in refusal["errors"]] == list(wrong)


def test_a_reset_leaves_no_row_fault_stream_or_count(serve):
    server = serve(*CONTROLLED, WHIST_RATE_LIMITS="on", WHIST_RATE_NEW_PLAYERS="1/hour")
    ana = register(server)
    ana.finish(ana.create(rules={"schedule": [1]}))
    server.advance(days=2)
    ana.finish(ana.create("me", "easy", rated=True))
    game = ana.create()
    with ana.stream(game) as stream:
        stream.until(game["version"])
        fault(ana, status=503)
        server.reset()
        assert list(stream) == []
    assert ana.send("GET", "/v1/players/me").status == 401
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    filled = [name for (name,) in server.sql(tables) if server.sql(f"SELECT 1 FROM {name}")]
    assert filled == ["alembic_version"]
    created = datetime.fromisoformat(register(server).get("/v1/players/me")["created_at"])
    assert abs(created - datetime.now(UTC)) < timedelta(minutes=1)
