"""Live updates, with two servers on one database."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.clients import Client, path_of, register, seat_together, step, waiting_clients
from tests.support.servers import eventually
from whist.features.events.tickets import sign


@pytest.fixture
def background():
    with ThreadPoolExecutor(8) as pool:
        yield pool.submit


def ticket_query(person, game):
    return "?" + person.post(path_of(game, "stream-tickets"))["url"].partition("?")[2]


def test_every_stream_holds_its_viewer_s_events_through_reconnects(
    server, other_server, ana, bogdan, carmen, background
):
    servers, people = [server, other_server], [ana, bogdan, carmen]
    rules = {"schedule": [1, 3, 4, 1], "one_card_view": "forehead"}
    game = seat_together(*people, bots=["medium"], visibility="public", rules=rules)

    def follow(viewer, seed):
        chance, seen = random.Random(seed), []
        while True:
            resume = {"Last-Event-ID": str(len(seen))}
            with viewer.at(chance.choice(servers)).stream(game, "?after=1", resume) as stream:
                if stream.status == 204:
                    return seen
                for event in stream:
                    seen.append(event)
                    if chance.random() < 0.1:
                        break

    viewers = [*people, ana, register(server, "Dan")]  # Ana has two devices, and Dan watches
    following = [background(follow, viewer, seed) for seed, viewer in enumerate(viewers)]
    chance, latest = random.Random(0), game
    while latest["status"] == "active":
        latest = step(latest, *(person.at(chance.choice(servers)) for person in people))

    for viewer, seen in zip(viewers, following, strict=True):
        assert seen.result(60) == viewer.events(game)
        assert len(seen.result()) == latest["version"]


def test_a_stream_starts_after_the_event_asked_for_and_closes_at_the_end(ana):
    game = ana.finish(ana.create(rules={"schedule": [1]}))
    with ana.stream(game, "?after=3", {"Last-Event-ID": ""}) as stream:
        assert stream.response.headers["Content-Type"] == "text/event-stream"
        assert list(stream) == ana.events(game)[3:]
    assert ana.get(path_of(game, "events?after=3&limit=2")) == {
        "items": ana.events(game)[3:5],
        "version": game["version"],
    }


def test_quiet_streams_send_comments_and_hold_no_connection(serve, database_url):
    # With a pool of one, a wait that kept its connection would leave none for the move.
    ana = register(server := serve(DATABASE_URL=database_url, WHIST_POOL_SIZE=1))
    game, other = ana.create(), ana.create()
    etag = {"If-None-Match": ana.send("GET", "/v1/games?status=finished").headers["ETag"]}
    with ana.stream(game, f"?after={game['version']}") as stream, ThreadPoolExecutor(2) as pool:
        polls = [
            pool.submit(ana.send, "GET", path, None, etag)
            for path in (
                "/v1/games?status=finished&wait=9",
                path_of(game, "events?after=999&wait=9"),
            )
        ]
        eventually(lambda: waiting_clients(server, "poll") == 2)
        assert ana.move(other)["version"] > other["version"]
        assert not any(poll.done() for poll in polls)
        assert [stream.response.readline() for _ in range(3)] == [b":\n", b"\n", b":\n"]
        assert [poll.result().status for poll in polls] == [304, 200]


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_a_leaver_s_open_stream_shows_no_more_hands(other_server, ana, bogdan, visibility):
    game = seat_together(ana, bogdan, visibility=visibility, rules={"schedule": [1, 2]})
    with ana.at(other_server).stream(game) as stream:
        assert "hand" in stream.until(game["version"])[-1]
        ana.leave(game)
        bogdan.finish(bogdan.read(game))
        later = list(stream)
    assert later == (ana.events(game)[game["version"] :] if visibility == "public" else [])
    assert not any("hand" in event for event in later)


def test_a_spectator_who_sits_down_gets_their_hand_on_the_same_stream(ana, bogdan):
    game = ana.create("me", "open", visibility="public")
    with bogdan.stream(game) as stream:
        stream.until(1)
        game = bogdan.post(path_of(game, "seats"))
        assert stream.until(game["version"])[-1]["hand"] == game["you"]["hand"]


def test_a_ticket_opens_one_stream_as_its_player_and_nothing_else(server, other_server, ana):
    game, other, browser = ana.create(), ana.create(), Client(other_server.url)
    query = ticket_query(ana, game)
    for _ in range(2):
        with browser.stream(game, query) as stream:
            assert stream.until(game["version"]) == ana.events(game)

    ((token_id, token_hash),) = server.sql(
        "SELECT id::text, hash FROM tokens WHERE player_id = %s", ana.id
    )
    for path in [
        path_of(other, f"stream{query}"),
        path_of(game, query),
        path_of(game, f"events{query}"),
        path_of(game, f"stream{query.replace('.', '.1', 1)}"),
        path_of(game, "stream?ticket=%C8%99"),
        path_of(game, f"stream?ticket={sign(token_id, token_hash, game['id'], expiry=1)}"),
    ]:
        assert browser.send("GET", path).outcome == (401, "unauthenticated")
    assert Client(server.url, query.partition("=")[2]).send("GET", path_of(game)).status == 401


@pytest.mark.parametrize("deleted", [False, True], ids=["revoked", "deleted"])
def test_losing_the_token_ends_streams_polls_and_tickets(
    other_server, ana, bogdan, deleted, background
):
    game = bogdan.create("me", "open", visibility="public")
    made = ana.post("/v1/players/me/tokens")
    phone, browser = Client(other_server.url, made["token"]), Client(other_server.url)
    query = ticket_query(phone, game)
    with phone.stream(game) as by_token, browser.stream(game, query) as by_ticket:
        poll = background(phone.send, "GET", path_of(game, "?wait=30"))
        eventually(lambda: waiting_clients(other_server, "poll"))
        by_token.until(1)
        by_ticket.until(1)
        ana.ok("DELETE", "/v1/players/me" + ("" if deleted else f"/tokens/{made['id']}"))
        assert list(by_token) == list(by_ticket) == []
        assert poll.result(20).status == 401
    assert browser.send("GET", path_of(game, f"stream{query}")).status == 401


def test_long_polls_wake_for_what_each_waits_for(
    server, other_server, ana, bogdan, carmen, background
):
    game = seat_together(ana, bogdan, carmen, first_dealer=2, visibility="public")
    watcher = register(other_server, "Dan")
    etag = {"If-None-Match": carmen.send("GET", path_of(game)).headers["ETag"]}
    her_turn = background(
        carmen.at(other_server).send, "GET", path_of(game, "?wait=30"), None, etag
    )
    any_change = background(watcher.get, path_of(game, "?wait=30"))
    any_event = background(watcher.get, path_of(game, f"events?after={game['version']}&wait=30"))
    eventually(lambda: waiting_clients(other_server, "poll") == 3)

    assert carmen.send("GET", path_of(game, "?wait=1"), headers=etag).status == 304
    game = ana.move(game)
    assert any_change.result(20)["version"] == game["version"]
    assert [event["type"] for event in any_event.result(20)["items"]] == ["bid_made"]
    assert not her_turn.done()
    step(game, bogdan)
    assert her_turn.result(20).body["turn"]["seat"] == 2


def test_a_poll_on_a_finished_game_brings_the_rematch(other_server, ana, background):
    game = ana.finish(ana.create(rules={"schedule": [1]}))
    offer = background(
        ana.at(other_server).get, path_of(game, f"events?after={game['version']}&wait=30")
    )
    eventually(lambda: waiting_clients(other_server, "poll"))
    rematch = ana.post(path_of(game, "rematch"))
    assert [event["rematch_id"] for event in offer.result(20)["items"]] == [rematch["id"]]
