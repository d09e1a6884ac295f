"""A database that has gone back in time, as after a failover to a replica that was behind."""

from urllib.parse import quote

import psycopg
import pytest

from tests.support.clients import path_of

CHANGED = (409, "history_changed")
PARTS = ("games", "seats", "rounds", "bids", "tricks", "events")


@pytest.fixture
def rewinding(server):
    """Keeps a game's rows as they are, and returns a function that puts them back."""
    with psycopg.connect(server.database_url) as connection:

        def keep(game):
            for table in PARTS:
                key = "id" if table == "games" else "game_id"
                rows = f"SELECT * FROM {table} WHERE {key} = '{game['id']}'"
                connection.execute(f"CREATE TEMP TABLE kept_{table} AS {rows}")
            connection.commit()

            def rewind():
                connection.execute("DELETE FROM games WHERE id = %s", [game["id"]])
                for table in PARTS:
                    connection.execute(f"INSERT INTO {table} SELECT * FROM kept_{table}")
                connection.commit()

            return rewind

        yield keep


@pytest.mark.parametrize("moves_since", [0, 5])
def test_a_client_that_saw_the_lost_moves_is_told(server, ana, rewinding, moves_since):
    game = ana.create("me", "easy", rules={"schedule": [8]})
    rewind = rewinding(game)
    seen = ana.move(ana.move(game, 1))
    with ana.stream(game) as stream:
        last = stream.until(seen["version"])[-1]
        rewind()
        server.advance(5)
        for _ in range(moves_since):
            game = ana.move(game)
        assert list(stream) == []

    assert (ana.read(game)["version"] > seen["version"]) == bool(moves_since)
    cursor = f"?after={last['seq']}&after_at={quote(last['at'])}"
    for route in ("stream", "events"):
        assert ana.send("GET", path_of(game, route + cursor)).outcome == CHANGED
    if not moves_since:
        resume = {"Last-Event-ID": str(last["seq"])}
        assert ana.send("GET", path_of(game, "stream"), headers=resume).outcome == CHANGED
        assert ana.get(path_of(game, f"events?after={last['seq']}"))["items"] == []


@pytest.mark.parametrize("zone", ["Z", "%2B00:00", ".000Z", ""])
def test_a_cursor_of_this_history_is_taken_however_its_time_is_spelt(ana, zone):
    first = ana.create()
    game = ana.move(first)
    cursor = f"?after={first['version']}&after_at={first['updated_at'][:-1]}{zone}"
    new = ana.events(game)[first["version"] :]
    assert ana.get(path_of(game, f"events{cursor}&limit=2"))["items"] == new[:2]
    with ana.stream(game, cursor) as stream:
        assert stream.until(game["version"]) == new
