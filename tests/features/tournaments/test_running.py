"""Whole tournaments, and the ways in which people leave them."""

from collections import Counter
from functools import partial

import psycopg
import pytest

from tests.features.tournaments.contests import Contest, crowd
from tests.support.clients import Client, at_once, path_of, register, waiting_clients
from tests.support.servers import eventually

DAY = 86_400


def people_at(game):
    return [seat["player_id"] for seat in game["seats"] if "player_id" in seat]


def test_a_club_night_of_twelve_players_and_three_heats(server, ana, bogdan):
    night = Contest(ana, members := crowd(server, 12))
    assert (night.made["heats"], night.made["turn_seconds"], night.made["entered"]) == (
        3,
        60,
        False,
    )
    assert [row["player_id"] for row in night.standings()] == [each.id for each in members]
    points, scores = Counter(), Counter()
    for heat in (1, 2, 3):
        before = {row["player_id"]: row["rank"] for row in night.standings()}
        assert [night.start(heat), night.start(heat)] == [201, 200]
        assert heat == 3 or night.start(heat + 1) == (409, "heat_in_play")
        assert night.enter(bogdan) == (409, "tournament_closed")
        games = night.games(heat)
        ranks = [
            rank
            for table in sorted(sorted(map(before.get, people_at(g))) for g in games)
            for rank in table
        ]
        assert ranks == sorted(before.values())
        for game in games:
            assert (game["tournament_id"], game["heat"], game["hints"], game["rated"]) == (
                night.id,
                heat,
                False,
                False,
            )
            assert not any(seat["host"] for seat in game["seats"])
            for spectator in (ana, next(m for m in members if m.id not in people_at(game))):
                assert "you" not in spectator.read(game)
                assert not any("hand" in event for event in spectator.events(game))
            assert bogdan.send("GET", path_of(game)).status == 404
        night.play(*members)
        for game in night.games(heat):
            for seat in game["seats"]:
                others = [other["place"] for other in game["seats"] if other is not seat]
                points[seat["player_id"]] += sum(
                    1 if p > seat["place"] else (p == seat["place"]) / 2 for p in others
                )
                scores[seat["player_id"]] += seat["score"]
        standings = night.standings(members[0])
        totals = [(row["points"], row["score"]) for row in standings]
        assert totals == [(points[row["player_id"]], scores[row["player_id"]]) for row in standings]
        assert totals == sorted(totals, reverse=True)
        assert {row["games"] for row in standings} == {heat}
    assert (night.read()["status"], points.total()) == ("finished", 54)
    assert night.start(4) == (409, "tournament_closed")
    assert bogdan.send("GET", night.path).status == 404
    assert [each["id"] for each in members[0].get("/v1/tournaments")["items"]] == [night.id]


def test_only_the_organiser_runs_it_and_in_order(ana, bogdan, carmen):
    night = Contest(ana, [bogdan])
    typed = " " + night.made["invite_code"].lower()[:4] + "-" + night.made["invite_code"][4:]
    assert carmen.get(f"/v1/tournament-invites/{typed.replace(' ', '%20')}")["entrant_count"] == 1
    assert (night.enter(bogdan), night.start(1)) == (200, (409, "too_few_entrants"))
    assert night.start(1, by=carmen) == (404, "not_found")
    night.enter(ana)
    assert night.start(2) == (422, "invalid_request")
    assert night.start(1, by=bogdan) == (403, "not_organiser")
    for method, rest in [("POST", "finish"), ("DELETE", f"entrants/{ana.id}")]:
        assert bogdan.send(method, f"{night.path}/{rest}").outcome == (403, "not_organiser")
        assert carmen.send(method, f"{night.path}/{rest}").outcome == (404, "not_found")
    assert (night.read()["next_heat"], night.read(bogdan).get("next_heat")) == (1, None)


def test_a_key_makes_one_tournament(ana):
    body = {"name": "Cupa", "format": "duplicate"}
    send = partial(ana.send, "POST", "/v1/tournaments", body, {"Idempotency-Key": "k"})
    assert sorted(reply.status for reply in at_once([send] * 3)) == [200, 200, 201]
    (made,) = ana.get("/v1/tournaments")["items"]
    assert "turn_seconds" not in made


def test_going_before_the_first_heat_leaves_no_trace(server, ana, bogdan, carmen):
    night = Contest(ana, [bogdan, carmen])
    for _ in range(2):
        bogdan.ok("DELETE", f"{night.path}/entrants/me")
        ana.ok("DELETE", f"{night.path}/entrants/{carmen.id}")
    assert (night.standings(), bogdan.get("/v1/tournaments")["items"]) == ([], [])
    assert (night.enter(bogdan), night.enter(carmen)) == (201, (403, "removed"))
    ana.post("/v1/players/me/blocks", {"player_id": (dan := register(server)).id})
    assert night.enter(dan) == (403, "blocked")


def test_two_who_share_a_block_sit_apart(ana, bogdan, carmen):
    night = Contest(ana, [ana, bogdan, carmen], opponents="easy")
    carmen.post("/v1/players/me/blocks", {"player_id": ana.id})
    night.start(1)
    assert night.game_of(ana)["id"] != night.game_of(carmen)["id"]
    levels = [seat.get("bot_level") for game in night.games(1) for seat in game["seats"]]
    assert Counter(levels) == {None: 3, "easy": 5}


@pytest.mark.parametrize("format_", ["tables", "duplicate"])
def test_it_goes_on_without_those_who_go(server, operator, ana, format_):
    *_, quitter, removed, banned, deleted, leaver, sleeper = people = crowd(server, 8)
    night = Contest(ana, people, format_, heat_seconds=100, turn_seconds=1000)
    night.start(1)
    night.play(*people)
    earlier = {row["player_id"]: row["points"] for row in night.standings()}
    night.start(2)
    quitter.ok("DELETE", f"{night.path}/entrants/me")
    ana.ok("DELETE", f"{night.path}/entrants/{removed.id}")
    operator.ok("PATCH", f"/v1/admin/players/{banned.id}", {"banned": True})
    deleted.ok("DELETE", "/v1/players/me")
    leaver.leave(night.game_of(leaver))
    operator.ok("PATCH", f"/v1/admin/players/{banned.id}", {"banned": False})
    server.advance(100)

    assert night.read()["heat"]["games_left"] == 0
    forfeits = Counter(s.get("forfeit") for game in night.games(2) for s in game["seats"])
    assert (forfeits["left"], forfeits["absent"]) == (5, 3)
    earlier[None] = earlier.pop(deleted.id)
    rows = {row.get("player_id"): row for row in night.standings(quitter)}
    assert {id_: row["points"] for id_, row in rows.items()} == earlier
    assert {id_ for id_, row in rows.items() if row["withdrawn"]} == {
        quitter.id,
        removed.id,
        banned.id,
        None,
    }
    assert "name" not in rows[None]
    assert night.start(3) == 201
    assert "your_game_id" not in night.read(quitter)
    assert [night.game_of(each)["heat"] for each in (leaver, sleeper)] == [3, 3]


@pytest.mark.parametrize("method", ["PATCH", "DELETE"])
def test_any_entrant_starts_the_heats_once_the_organiser_is_gone(
    operator, ana, bogdan, carmen, method
):
    night = Contest(ana, [bogdan, carmen], heats=2)
    night.start(1)
    operator.ok(
        method, f"/v1/admin/players/{ana.id}", {"banned": True} if method == "PATCH" else None
    )
    night.play(bogdan)
    assert ("organiser_id" in night.read(bogdan), night.read(bogdan)["next_heat"]) == (False, 2)
    assert night.start(2, by=carmen) == 201
    night.play(bogdan)
    assert night.read(bogdan)["status"] == "finished"


def test_a_game_does_not_pause_when_everyone_is_away(server, ana, bogdan):
    night = Contest(ana, [ana, bogdan], rules={"schedule": [8, 8]})
    night.start(1)
    for person in (ana, bogdan):
        game = person.ok("PATCH", path_of(night.game_of(person), "seats/me"), {"autopilot": True})
    assert (game["status"], [seat.get("forfeit") for seat in game["seats"]][:2]) == (
        "finished",
        ["absent"] * 2,
    )
    assert night.read()["heat"]["games_left"] == 0


def test_finishing_early_plays_out_the_heat(server, operator, ana, bogdan, carmen):
    night = Contest(ana, [bogdan, carmen], "duplicate")
    night.start(1)
    night.play(bogdan)
    for _ in range(2):
        over = ana.post(f"{night.path}/finish")
        assert (over["status"], over["heat"]["games_left"]) == ("finished", 0)
    assert [(row["player_id"], row["points"]) for row in night.standings()] == [
        (bogdan.id, 1),
        (carmen.id, 0),
    ]
    assert bogdan.send("DELETE", f"{night.path}/entrants/me").outcome == (409, "tournament_closed")

    other = Contest(ana, [bogdan])
    own = f"/v1/admin/tournaments/{other.id}"
    assert (
        operator.ok("PATCH", own, {"name": "Renamed"})["name"] == other.read()["name"] == "Renamed"
    )
    assert operator.get(f"{own}/standings")["items"] == other.standings()
    waiting = operator.get(f"/v1/admin/tournaments?player_id={bogdan.id}&status=waiting")
    assert (
        waiting["items"]
        == [operator.get(own)]
        == operator.get("/v1/admin/tournaments?limit=1")["items"]
    )
    assert operator.post(f"{own}/finish")["status"] == "finished"
    assert other.enter(carmen) == (409, "tournament_closed")


def test_it_finishes_after_thirty_idle_days(empty, ana, bogdan):
    night = Contest(ana, [ana, bogdan], heat_seconds=30 * DAY, format="duplicate")
    night.start(1)
    for days, status in [(30, "active"), (29, "active"), (2, "finished")]:
        empty.advance(days * DAY)
        assert night.read()["status"] == status
    assert {game["status"] for game in night.games(1)} == {"finished"}
    assert b'whist_tournaments{status="finished"} 1' in Client(empty.url).get("/metrics")


def test_a_poll_ends_when_the_standings_change(server, other_server, ana, bogdan, carmen):
    night = Contest(ana, [bogdan])
    known = {"If-None-Match": ana.send("GET", night.path).headers["ETag"]}
    assert ana.send("GET", night.path, headers=known).status == 304

    def enter():
        eventually(lambda: waiting_clients(server, "poll"))
        night.enter(carmen.at(other_server))

    poll, _ = at_once([partial(ana.send, "GET", f"{night.path}?wait=30", headers=known), enter])
    assert (poll.status, poll.body["entrant_count"]) == (200, 2)


def test_two_servers_start_one_heat_and_count_each_game_once(server, other_server, ana):
    night = Contest(ana, people := crowd(server, 6), "duplicate")
    organisers = [ana, ana.at(other_server)] * 2
    assert sorted(at_once(partial(night.start, 1, by) for by in organisers)) == [200, 200, 200, 201]
    games = [night.game_of(person) for person in people]
    deletion = partial(people[0].send, "DELETE", "/v1/players/me")
    leaving = [
        partial(p.at(s).leave, g)
        for p, g in zip(people[1:], games[1:], strict=True)
        for s in (server, other_server)
    ]
    replies = at_once([deletion, *leaving, partial(ana.send, "POST", f"{night.path}/finish")])
    assert {reply.outcome for reply in replies} <= {200, 204, (409, "game_not_active")}
    assert [row["games"] for row in night.standings()] == [1] * 6
    assert len(night.games(1)) == 6
    assert "deadlock" not in server.postgres_log()


@pytest.mark.parametrize("moment", ["start", "end"])
def test_a_crash_leaves_all_of_a_step_or_none(server, ana, bogdan, moment):
    """The transaction is killed at its last statement, which waits for a lock that we hold."""
    night = Contest(ana, [ana, bogdan], "duplicate")
    step, held = partial(night.start, 1), "tournaments"
    if moment == "end":
        night.start(1)
        night.play(bogdan)
        step, held = partial(lambda game: ana.leave(game).outcome, night.game_of(ana)), "departures"
    state = lambda: (night.read(), night.standings(), night.games(1), ana.get("/v1/games"))  # noqa: E731
    before = state()
    kill = "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE relation = %s::regclass"
    kill += " AND NOT granted AND mode = 'RowExclusiveLock'"
    with psycopg.connect(server.database_url) as holder:
        holder.execute(f"LOCK {held} IN SHARE MODE")
        outcome, _ = at_once([step, lambda: eventually(lambda: server.sql(kill, held))])
    assert (outcome, state()) == ((503, "unavailable"), before)
    assert step() in (201, 204)
    assert len(night.games(1)) == (2 if moment == "end" else 1)
    assert [row["games"] for row in night.standings()] == [int(moment == "end")] * 2
