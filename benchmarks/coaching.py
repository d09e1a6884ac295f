"""What the analysis of a six-seat game costs, and how far a flood of them slows a table."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks import rig
from benchmarks.client import Connection, People, play_computer, seat_people
from benchmarks.cost import Site, repeat

ANALYSES = 20
MOVES = 150


async def finished_game(site: Site, pattern: str) -> tuple[str, str]:
    """A person's token, and the path of their analysis."""
    connection = await Connection.to(site.server)
    token = await connection.register()
    rules = {"preset": "premiere", "pattern": pattern}
    await play_computer(connection, token, seats=["me", *["medium"] * 5], rules=rules)
    await site.finish_jobs()
    [game] = (await connection.call(token, "/v1/games"))["items"]
    return token, f"/v1/games/{game['id']}/analysis"


async def move_milliseconds(table: People) -> float:
    waits = []
    for _ in range(MOVES):
        started = perf_counter()
        await table.move()
        waits.append(1000 * (perf_counter() - started))
    return median(waits)


async def run() -> None:
    with (
        rig.postgres() as database,
        rig.serving(database, WHIST_RATE_ANALYSES="1000000/hour") as server,
    ):
        site = Site(database, server)
        for pattern in ("1-8-1", "8-1-8"):
            token, path = await finished_game(site, pattern)
            cost = await site.cost_of(repeat(server, token, path, ANALYSES))
            print(f"{pattern}: server {cost.server:.0f} ms, Postgres {cost.database:.0f} ms")
        [table] = await seat_people(server, database, 1)
        alone = await move_milliseconds(table)
        flood = asyncio.create_task(repeat(server, token, path, 1_000_000))
        beside = await move_milliseconds(table)
        flood.cancel()
        print(f"A move: {alone:.1f} ms alone, {beside:.1f} ms beside ten clients' analyses")
