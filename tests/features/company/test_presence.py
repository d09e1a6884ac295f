"""Who is here, and the signals that say so."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from tests.support.clients import path_of, register, seat_together, waiting_clients
from tests.support.company import (
    FRIENDS,
    SIGNALS,
    befriend,
    emote,
    next_signal,
    sees_online,
    wait_for_clock,
)
from tests.support.servers import eventually
from whist.attendance import ANYWHERE, MOST_PLACES, RECONNECT_SECONDS, Attendance


def at_table(person, game):
    return [each["online"] for each in person.get(path_of(game, "presence"))["items"]]


def signals(person, game, kind, query=""):
    found = person.get(path_of(game, f"events{SIGNALS}{query}"))["signals"]
    return [
        (each["seat"], each.get("key", each.get("online")))
        for each in found
        if each["type"] == kind
    ]


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def test_a_busy_player_is_written_once_in_15_seconds_and_counts_for_45_more():
    attendance, writes = Attendance(clock := Clock()), []
    for tick in range(2000):
        clock.now += 0.1
        if tick < 1000:
            attendance.note("ana", "game")
            attendance.hold("ana", "game")(False)
            last_request = clock.now
        attendance.review()
        if changes := attendance.take_changes():
            writes.append((clock.now, changes))
    times = [at for at, _ in writes]
    assert all(15 <= later - earlier < 17 for earlier, later in pairwise(times))
    assert {change.lease for change in writes[-1][1]} == {(last_request + 45, False)}
    assert attendance._visitors == {}


def test_made_up_games_fill_no_memory_and_a_failed_write_is_repeated():
    attendance = Attendance(clock := Clock())
    for number in range(1000):
        attendance.note("ana", str(number))
    changes = attendance.take_changes()
    assert len(changes) == MOST_PLACES + 1
    attendance.give_back(changes)
    clock.now += 1
    attendance.review()
    assert attendance.take_changes() == changes
    assert changes[0].place == ANYWHERE


def test_a_hang_up_is_told_even_if_it_comes_before_the_first_write():
    attendance = Attendance(clock := Clock())
    attendance.hold("ana", "game")(True)
    attendance.take_changes()
    clock.now += 4
    attendance.review()
    assert {each.place: each.lease.until for each in attendance.take_changes()}["game"] == 1003


def test_a_closed_stream_is_told_before_a_later_hang_up_elsewhere_counts():
    attendance = Attendance(clock := Clock())
    release = attendance.hold("ana", "game")
    assert all(change.lease.held for change in attendance.take_changes())
    release(True)
    attendance.note("ana", "game")
    told = {}
    while clock.now < 1000 + RECONNECT_SECONDS - 0.5:
        attendance.review()
        told |= {change.place: change.lease for change in attendance.take_changes()}
        clock.now += 0.1
    assert told.get("game") == (1045, False)


def test_an_earlier_request_elsewhere_brings_nobody_back(server, other_server, ana, bogdan):
    game, far = seat_together(ana, bogdan), bogdan.at(other_server)
    with ana.stream(game, SIGNALS) as watching:
        assert at_table(far, game)[1]
        far.read(game)  # which that server keeps to itself for 15 seconds
        with bogdan.stream(game) as stream:
            stream.until(game["version"])
        next_signal(watching, type="presence", seat=1, online=False)
    server.advance(16)
    wait_for_clock(other_server)
    far.get(FRIENDS)  # which has that server store its leases
    assert not at_table(ana, game)[1]
    assert at_table(far, game)[1]


def test_a_friend_is_online_for_45_seconds_or_while_they_wait(server, other_server, ana, bogdan):
    befriend(ana, bogdan)
    eventually(lambda: sees_online(ana))
    server.advance(50)
    assert not sees_online(ana)
    known = {"If-None-Match": ana.send("GET", FRIENDS).headers["ETag"]}
    with ThreadPoolExecutor() as pool:
        held = pool.submit(ana.send, "GET", f"{FRIENDS}?wait=30", None, known)
        eventually(lambda: waiting_clients(server, "poll"))
        game = bogdan.create()
        assert held.result(timeout=20).body["items"][0]["online"]
    with bogdan.at(other_server).stream(game):
        server.advance(600)
        eventually(lambda: sees_online(ana))


def test_the_players_of_a_killed_server_go_offline(server, serve, ana, bogdan):
    doomed, game = serve(DATABASE_URL=server.database_url), seat_together(ana, bogdan)
    befriend(ana, bogdan)
    with ana.stream(game, SIGNALS) as watching, bogdan.at(doomed).stream(game):
        next_signal(watching, seat=1, online=True)
        doomed.kill()
        server.advance(46)
        next_signal(watching, seat=1, online=False)
        assert not sees_online(ana)


def test_a_table_sees_someone_come_and_hang_up(server, other_server, ana, bogdan, carmen):
    game = seat_together(ana, bogdan, bots=["easy"], visibility="public")
    assert at_table(ana, game) == [True, False]
    bogdan.create()
    assert at_table(ana, game) == [True, False], "Being elsewhere is not following this game."
    with ana.stream(game, SIGNALS) as watching:
        bogdan.read(game)
        with bogdan.at(other_server).stream(game):
            next_signal(watching, type="presence", seat=1, online=True)
            assert at_table(ana, game) == [True, True]
        next_signal(watching, type="presence", seat=1, online=False)
    assert at_table(ana, game) == [True, False]
    assert carmen.send("GET", path_of(game, "presence")).outcome == (403, "not_seated")
    assert signals(carmen, game, "presence") == []
    assert "online" not in carmen.ok("PUT", f"{FRIENDS}/{ana.id}") | carmen.get(
        f"/v1/players/{ana.id}"
    )


def test_appearing_offline_hides_someone_by_every_route(server, ana, bogdan):
    befriend(ana, bogdan)
    game = seat_together(ana, bogdan)
    assert at_table(bogdan, game)[1]
    eventually(lambda: (1, True) in signals(ana, game, "presence"))
    assert bogdan.ok("PATCH", "/v1/players/me", {"appear_offline": True})["appear_offline"]
    assert [state for seat, state in signals(ana, game, "presence") if seat == 1] == [True, False]
    server.advance(61)
    with bogdan.stream(game):
        eventually(
            lambda: server.sql("SELECT 1 FROM presence WHERE held AND place = %s", game["id"])
        )
        assert (sees_online(ana), at_table(ana, game)[1]) == (False, False)
        assert not ana.ok("PUT", f"{FRIENDS}/{bogdan.id}")["online"]
        assert [each for each in signals(ana, game, "presence") if each[0] == 1] == []
        assert "appear_offline" not in ana.get(f"/v1/players/{bogdan.id}")
        bogdan.ok("PATCH", "/v1/players/me", {"appear_offline": False})
        assert sees_online(ana)
        assert (1, True) in signals(ana, game, "presence")


def test_an_emote_reaches_only_those_who_ask_and_is_no_part_of_the_game(
    server, other_server, ana, bogdan
):
    game = seat_together(ana, bogdan, rules={"schedule": [1]})
    etag, far = ana.send("GET", path_of(game)).headers["ETag"], bogdan.at(other_server)
    emote(ana, game, "earlier")
    with far.stream(game, SIGNALS) as asking, far.stream(game) as old:
        assert emote(ana, game).status == 204
        signal = next_signal(asking, type="emote")
        assert signal == {"type": "emote", "seat": 0, "key": "well-played"} | {
            name: signal[name] for name in ("id", "at")
        }
        assert ana.send("GET", path_of(game), headers={"If-None-Match": etag}).status == 304
        assert "signals" not in ana.get(path_of(game, "events"))
        assert "well-played" not in json.dumps(ana.get("/v1/players/me/export"))

        game = ana.skip_to_end(game)
        assert list(old) == bogdan.events(game)
        emote(ana, game, "good-game")
        assert next_signal(asking, type="emote")["key"] == "good-game"
    assert signals(bogdan, game, "emote", f"&signals_after={signal['id']}") == [(0, "good-game")]
    server.advance(61)
    assert signals(bogdan, game, "emote") == []
    assert (
        server.sql("SELECT 1 FROM signals WHERE game_id = %s AND key IS NOT NULL", game["id"]) == []
    )
    server.advance(540)
    assert emote(ana, game).outcome == (409, "game_not_active")
    with ana.stream(game, f"{SIGNALS}&after={game['version']}") as late:
        assert late.status == 204


def test_only_a_new_signal_ends_a_wait(server, other_server, ana, bogdan):
    game = seat_together(ana, bogdan)
    for person in (ana, bogdan):
        person.ok("PATCH", "/v1/players/me", {"appear_offline": True})
    emote(ana, game, "old")
    with ThreadPoolExecutor() as pool:
        query = f"&after={game['version']}&wait=30"
        held = pool.submit(signals, bogdan.at(other_server), game, "emote", query)
        eventually(lambda: waiting_clients(other_server, "poll"))
        emote(ana, game, "new")
        assert held.result(timeout=20) == [(0, "old"), (0, "new")]


def test_emotes_are_bounded_and_a_blocked_player_s_reach_nobody(
    server, other_server, ana, bogdan, carmen
):
    game, outsider = seat_together(ana, bogdan, carmen, visibility="public"), register(server)
    assert emote(outsider, game).outcome == (403, "not_seated")
    assert {emote(ana, game, key).status for key in ("", "Hello there", "x" * 41)} == {422}
    ana.post("/v1/players/me/blocks", {"player_id": bogdan.id})
    statuses = [emote(each, game).status for each in [bogdan, bogdan.at(other_server)] * 11]
    assert statuses == [204] * 20 + [429] * 2
    emote(ana, game, "mine")
    assert len(signals(bogdan, game, "emote")) == 21
    for person in (ana, carmen, outsider):
        assert signals(person, game, "emote") == [(0, "mine")]
