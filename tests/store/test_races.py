"""Real concurrent connections, to two servers on one database."""

import time
from collections import Counter
from functools import partial

import pytest

from tests.support.clients import at_once, body_of, path_of, play_out, register, seat_together


@pytest.fixture
def crowd(server, other_server):
    return [register(at) for at in [server, other_server] * 6]


def test_one_of_many_gets_the_last_seat(ana, crowd):
    game = ana.create("me", "open", visibility="public")
    ways = [path_of(game, "seats"), f"/v1/invites/{game['invite_code']}/accept"]
    replies = at_once(partial(p.send, "POST", ways[n // 6]) for n, p in enumerate(crowd))
    outcomes = [reply.outcome for reply in replies]
    assert Counter(outcomes) == {201: 1, (409, "game_not_waiting"): 11}
    assert ana.read(game)["seats"][1]["player_id"] == crowd[outcomes.index(201)].id


def test_a_crowd_fills_whole_tables_and_nobody_sits_twice(crowd):
    wish = {"seat_count": 3, "preset": "traditional", "fill_after_seconds": 120}
    games = at_once(partial(person.post, "/v1/matchmaking", wish) for person in crowd)
    assert list(Counter(game["id"] for game in games).values()) == [3] * 4
    for person in crowd:
        assert [game["status"] for game in person.get("/v1/games")["items"]] == ["active"]


def test_a_double_tap_on_matchmaking_takes_one_seat(ana, other_server):
    wish = {"seat_count": 6, "preset": "traditional", "fill_after_seconds": 120}
    taps = [ana, ana.at(other_server)] * 3
    replies = at_once(partial(device.send, "POST", "/v1/matchmaking", wish) for device in taps)
    assert sorted(reply.status for reply in replies) == [200] * 5 + [201]
    assert len(ana.get("/v1/games")["items"]) == 1


def test_everyone_asking_at_once_makes_one_rematch(crowd):
    people = crowd[:6]
    over = play_out(seat_together(*people, rules={"schedule": [1]}), *people)
    games = at_once(partial(person.post, path_of(over, "rematch")) for person in people)
    assert {game["id"] for game in games} == {people[0].read(over)["rematch_id"]}
    assert [game["status"] for game in people[0].get("/v1/games")["items"]] == [
        "active",
        "finished",
    ]
    assert sum(seat["host"] for seat in people[0].read(games[0])["seats"]) == 1


def test_a_move_and_its_own_timeout_make_one_bid(server, crowd):
    games = [person.create("me", "easy", first_dealer=1, turn_seconds=600) for person in crowd]

    def bid(number):
        time.sleep(number * 0.005)  # from before the deadline until well after it
        return crowd[number].send("POST", games[number]["you"]["move_url"], body_of(games[number]))

    *replies, _ = at_once(
        [*(partial(bid, n) for n in range(len(crowd))), partial(server.advance, 600)]
    )
    for person, game, reply in zip(crowd, games, replies, strict=True):
        (made,) = [e for e in person.events(game) if e["type"] == "bid_made" and e["seat"] == 0]
        if made["auto"]:
            assert reply.outcome == (200 if made["tricks"] == 0 else (409, "already_moved"))
        else:
            assert reply.status == 201


def test_leaving_against_starting_ends_the_same_either_way(crowd):
    for host, guest in zip(crowd[::2], crowd[1::2], strict=True):
        game = host.create("me", "open", "open")
        guest.accept(game)
        replies = at_once(
            [partial(host.send, "POST", path_of(game, "start")), partial(guest.leave, game)]
        )
        assert [reply.status for reply in replies] == [200, 204]
        game = host.read(game)
        assert [seat["kind"] for seat in game["seats"]] == ["human", "bot", "bot"]
        assert game["turn"]["seat"] == 0


def test_deleting_a_player_against_joining_leaves_no_ghost(crowd):
    for host, guest in zip(crowd[::2], crowd[1::2], strict=True):
        game = host.create("me", "open", "open")
        accept = partial(guest.send, "POST", f"/v1/invites/{game['invite_code']}/accept")
        joined, deleted = at_once([accept, partial(guest.send, "DELETE", "/v1/players/me")])
        assert (joined.status in (201, 401), deleted.status) == (True, 204)
        assert [seat["kind"] for seat in host.read(game)["seats"]] == ["human", "open", "open"]
