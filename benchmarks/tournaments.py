"""A duplicate tournament of 200 entrants on one worker: a heat's start, its end, the standings."""

import asyncio
from statistics import mean, median
from time import perf_counter

from benchmarks import rig
from benchmarks.client import Connection, seat_people
from benchmarks.cost import Site, repeat

ENTRANTS = 200


async def run() -> None:
    with rig.postgres() as database, rig.serving(database) as server:
        site, connection = Site(database, server), await Connection.to(server)
        organiser = await connection.register()
        tokens = [await connection.register() for _ in range(ENTRANTS)]
        for format_ in ("tables", "duplicate"):
            body = {"name": "Open", "format": format_, "turn_seconds": 3600}
            made = await connection.call(organiser, "/v1/tournaments", body)
            path, code = f"/v1/tournaments/{made['id']}", made["invite_code"]
            for token in tokens:
                await connection.call(token, f"/v1/tournament-invites/{code}/accept", {})
            began = perf_counter()
            await connection.call(organiser, f"{path}/heats", {"number": 1})
            print(f"A heat of {format_} starts in {perf_counter() - began:.2f} s")

        tables = await seat_people(server, database, 10)

        async def a_move() -> float:
            await asyncio.sleep(0.02)
            began = perf_counter()
            while not await tables[0].move():
                tables.pop(0)
            return 1000 * (perf_counter() - began)

        quiet = [await a_move() for _ in range(300)]
        database.sql("UPDATE games SET ends_at = now(), due_at = now() WHERE sealed")
        began, busy = perf_counter(), []
        while (await connection.call(organiser, path))["heat"]["games_left"]:
            busy += [await a_move() for _ in range(10)]
        print(f"Its {ENTRANTS} games are played out in {perf_counter() - began:.0f} s")
        for name, measure in {"median": median, "mean": mean}.items():
            before, during = measure(quiet), measure(busy)
            print(f"Another table's {name} move: {before:.1f} ms, and meanwhile {during:.1f} ms")

        await site.finish_jobs()
        cost = await site.cost_of(repeat(server, organiser, f"{path}/standings?limit=100", 500))
        print(f"A page of 100 standings: {sum(cost):.1f} ms of CPU")
