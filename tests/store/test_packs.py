"""A game that is over is packed, and nobody can tell."""

import json
from types import SimpleNamespace

import psycopg
import pytest

from tests.support.clients import body_of, path_of, register, seat_together
from tests.support.servers import eventually
from whist.store import packing

PARTS = ("rounds", "bids", "tricks", "events")


def row_counts(server, game):
    query = "SELECT count(*) FROM {} WHERE game_id = %s"
    return [server.sql(query.format(table), game["id"])[0][0] for table in (*PARTS, "packs")]


def all_answers(person, game, moves=()):
    """As text, so that even the order of fields counts."""
    rests = ["", "scoresheet", "rounds", "events", "events?after=7&limit=9", "events?after=9999"]
    rests += [f"events?after={game['version'] - back}" for back in (0, 1, 2)]
    parts = ("", "/bids", "/tricks", "/tricks/1", "/review")
    rests += [f"rounds/{number}{part}" for number in (1, 2, 3, 4) for part in parts]
    replies = [person.send("GET", path_of(game, rest)) for rest in rests]
    replies += [person.send("POST", *move) for move in moves]
    with person.stream(game, "?after=1") as stream:
        streamed = list(stream)
    bodies = [(r.status, r.body if r.status < 400 else r.body["code"]) for r in replies]
    return json.dumps([bodies, streamed, person.get("/v1/games")])


def test_every_route_answers_the_same_after_packing(server, ana, bogdan, carmen):
    rules = {"preset": "premiere", "schedule": [3, 1, 1], "blind_finale": True}
    game = seat_together(ana, bogdan, bots=["easy"], rules=rules, visibility="public")
    server.advance(60)
    moves = [(path_of(game, "rounds/1/bids"), {"tricks": 3})]
    while (game := ana.read(game))["status"] == "active":
        if "move_url" in game["you"]:
            moves.append((game["you"]["move_url"], body_of(game)))
            ana.move(game)
        else:
            bogdan.move(bogdan.read(game))
        server.advance(7 if ana.read(game)["status"] == "active" else 0)
    before = [all_answers(person, game, moves) for person in (ana, bogdan, carmen)]
    assert row_counts(server, game) == [3, 9, 5, game["version"], 0]

    server.advance(60)

    assert row_counts(server, game) == [0, 0, 0, 0, 1]
    assert [all_answers(person, game, moves) for person in (ana, bogdan, carmen)] == before
    events, rematch = ana.events(game), ana.post(path_of(game, "rematch"))
    *same, offer = ana.events(game)
    assert (same, offer["seq"], offer["rematch_id"]) == (events, len(events) + 1, rematch["id"])


@pytest.mark.parametrize(
    "seats", [("me", "open"), ("me", "easy", "easy")], ids=["waiting", "active"]
)
def test_an_abandoned_game_packs_too(server, ana, bogdan, seats):
    game = ana.create(*seats, visibility="public", rules={"schedule": [2, 2]})
    ana.leave(ana.move(game) if game["status"] == "active" else game)
    before = all_answers(bogdan, game := bogdan.read(game))
    server.advance(60)
    assert (row_counts(server, game), all_answers(bogdan, game)) == ([0, 0, 0, 0, 1], before)


def test_a_pack_that_reads_back_wrong_deletes_nothing(server, backend, ana, monkeypatch):
    game = ana.finish(ana.create(rules={"schedule": [1]}))
    rows, pack = row_counts(server, game), packing.pack
    monkeypatch.setattr(packing, "pack", lambda rounds, events: pack(rounds, events[:-1]))
    with pytest.raises(ValueError, match="does not read back"):
        packing.pack_game(backend, SimpleNamespace(payload={"data": {"game_id": game["id"]}}))
    assert row_counts(server, game) == rows


def test_a_kill_in_the_middle_of_packing_loses_nothing(serve, database_url):
    doomed = serve(DATABASE_URL=database_url, WHIST_LOCK_TIMEOUT=60)
    ana = register(doomed)
    game = ana.finish(ana.create(rules={"schedule": [1, 2]}))
    before, rows = all_answers(ana, game), row_counts(doomed, game)
    with psycopg.connect(database_url) as holder:
        holder.execute("SELECT FROM events FOR UPDATE")  # the last to be deleted
        doomed.sql("UPDATE jobs SET run_at = now()")
        blocked = (
            "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'events'"
        )
        eventually(lambda: doomed.sql(blocked))
        assert all_answers(ana, game) == before
        doomed.kill()
    assert row_counts(doomed, game) == rows
    doomed.sql("UPDATE jobs SET run_at = now()")  # rather than wait out its lease
    server = serve(DATABASE_URL=database_url)
    eventually(lambda: not server.sql("SELECT 1 FROM jobs"))
    assert (row_counts(server, game)[-2:], all_answers(ana.at(server), game)) == ([0, 1], before)
