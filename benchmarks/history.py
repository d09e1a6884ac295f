"""Whether anything slows down as stored games pile up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks import rig
from benchmarks.client import Connection, play, play_computer, seat_people
from benchmarks.cost import CLIENTS, Cost, cost_of, repeat

SIZES = (1000, 100_000)
REPEATS = 3
TIMEOUTS = 25


class Site(NamedTuple):
    database: rig.Postgres
    server: rig.Server
    token: str


async def fill(database: rig.Postgres, server: rig.Server, size: int) -> Site:
    """Copies of four two-round games, all of one player: two finished, one active, one public.

    There are as many rated players as games.
    """
    connection = await Connection.to(server)
    token, rules = await connection.register(), {"schedule": [1, 2]}
    for _ in range(2):
        await play_computer(connection, token, rules=rules)
    await connection.call(token, "/v1/games", {"turn_seconds": 604_800, "visibility": "public"})
    await connection.call(token, "/v1/games", {"seats": ["me", "open"], "visibility": "public"})

    database.sql("DELETE FROM jobs")
    database.copy_games(size // 4)
    database.sql("UPDATE games SET due_at = now() + interval '1 day' WHERE due_at IS NOT NULL")
    database.sql(
        "WITH made AS (INSERT INTO players (id, name, name_key)"
        f" SELECT gen_random_uuid(), n, n FROM generate_series(1, {size}) n RETURNING id)"
        " INSERT INTO ratings SELECT id, 1000 + 1000 * random(), 50, 20 FROM made"
    )
    database.sql("VACUUM ANALYZE")
    database.sql("CHECKPOINT")
    assert database.sql("SELECT count(*) FROM games") == [(size,)]
    return Site(database, server, token)


async def moves(site: Site) -> Cost:
    tables = await seat_people(site.server, site.database, CLIENTS)
    cost = await cost_of(play(tables, 100), site.server, site.database.process())
    site.database.sql("DELETE FROM games WHERE id = ANY(%s::uuid[])", [t.id for t in tables])
    return cost


def reading(path: str, times: int) -> Callable[[Site], Awaitable[Cost]]:
    def measure(site: Site) -> Awaitable[Cost]:
        work = repeat(site.server, site.token, path, times)
        return cost_of(work, site.server, site.database.process())

    return measure


def of_last(path: str) -> Callable[[Site], Awaitable[Cost]]:
    def measure(site: Site) -> Awaitable[Cost]:
        ((last,),) = site.database.sql("SELECT player_id FROM ratings ORDER BY listed LIMIT 1")
        return reading(path.format(last), 200)(site)

    return measure


async def matchmaking(site: Site) -> Cost:
    connection = await Connection.to(site.server)
    tokens = [await connection.register() for _ in range(100)]

    async def match() -> int:
        for token in tokens:
            await connection.call(token, "/v1/matchmaking", {"seat_count": 2})
        return len(tokens)

    return await cost_of(match(), site.server, site.database.process())


async def clocks(site: Site) -> Cost:
    sql = site.database.sql
    ids = [row[0] for row in sql(f"SELECT id FROM games WHERE status = 'active' LIMIT {TIMEOUTS}")]

    async def time_out() -> int:
        for _ in range(5):
            sql(
                "WITH present AS (UPDATE seats SET timeouts = 0 WHERE game_id = ANY(%s))"
                " UPDATE games SET turn_started_at = now() - interval '8 days', due_at = now()"
                " WHERE id = ANY(%s)",
                *(ids, ids),
            )
            late = "SELECT 1 FROM games WHERE id = ANY(%s) AND now() - turn_started_at > '1 day'"
            await asyncio.sleep(0.5)
            while sql(late, ids):
                await asyncio.sleep(0.2)
        return 5 * len(ids)

    return await cost_of(time_out(), site.server, site.database.process())


async def run() -> None:
    with ExitStack() as stack:
        sites = []
        for size in SIZES:
            database = stack.enter_context(rig.postgres())
            sites.append(await fill(database, stack.enter_context(rig.serving(database)), size))
        measures: dict[str, Callable[[Site], Awaitable[Cost]]] = {
            "My games": reading("/v1/games", 200),
            "My games at my turn": reading("/v1/games?your_turn=true", 200),
            "My active games": reading("/v1/games?status=active", 200),
            "My abandoned games": reading("/v1/games?status=abandoned", 500),
            "The lobby": reading("/v1/lobby", 200),
            "The lobby, by a preset that none has": reading("/v1/lobby?preset=premiere", 500),
            "The lobby, by a clock that none has": reading("/v1/lobby?turn_seconds=9", 500),
            "Games to watch": reading("/v1/lobby?status=active", 200),
            "The leaderboard": reading("/v1/leaderboard", 500),
            "The rank of the last player on it": of_last("/v1/players/{}"),
            "The page around them": of_last("/v1/leaderboard?around={}"),
            "My games by their latest activity": reading(
                "/v1/games?order=recent&status=finished", 200
            ),
            "Matchmaking": matchmaking,
            "Statistics": reading("/v1/players/me/stats", 1000),
            "A move": moves,
            "A timeout": clocks,
        }
        for name, measure in measures.items():
            runs = [[sum(await measure(site)) for site in sites] for _ in range(REPEATS)]
            small, large = (median(column) for column in zip(*runs, strict=True))
            change = median(later / earlier for earlier, later in runs) - 1  # of runs side by side
            print(
                f"{name}: {small:.2f} ms of CPU with {SIZES[0]:,} games,"
                f" {large:.2f} ms with {SIZES[1]:,}: {change:+.0%}"
            )
