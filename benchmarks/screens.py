"""How long one test control takes to bring an app to a screen."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from statistics import median
from time import perf_counter
from typing import Any

from benchmarks import rig
from benchmarks.client import Connection

RUNS = 20
DELAY_SECONDS = 0.1
LARGEST_GAME = {"seats": ["me", *["expert"] * 5]}


async def run() -> None:
    taken: dict[str, list[float]] = defaultdict(list)
    with rig.running(*rig.SERVE, "--ephemeral", "--test-controls", "--workers", "1") as server:
        for _ in range(RUNS):
            for screen, seconds in (await _reach_each(server)).items():
                taken[screen].append(1000 * seconds)
    for screen, times in taken.items():
        print(f"{screen}: {median(times):.0f} ms, worst {max(times):.0f}")


async def _reach_each(server: rig.Server) -> dict[str, float]:
    """The seconds from the control's call to the answer that shows its effect."""
    connection, taken = await Connection.to(server), {}
    token = await connection.register()
    me = await connection.call(token, "/v1/players/me")

    async def reach(screen: str, control: str, body: Any, path: str) -> Any:
        started, shown = perf_counter(), None
        await connection.call(token, control, body)
        with suppress(asyncio.IncompleteReadError):
            shown = await connection.call(token, path)
        taken[screen] = perf_counter() - started
        return shown

    async def reach_in_game(screen: str, control: str, body: Any) -> Any:
        game = f"games/{(await connection.call(token, '/v1/games', LARGEST_GAME))['id']}"
        return await reach(screen, f"/v1/test/{game}/{control}", body, f"/v1/{game}")

    game = await reach_in_game("Round 12, six seats", "play", {"until_round": 12})
    assert game["current_round"]["number"] == 12
    game = await reach_in_game("The final standings, six seats", "play", {})
    assert game["status"] == "finished"
    game = await reach_in_game("A timeout", "timeout", {})
    assert game["turn"]["action"] == "play"

    rating = f"PUT /v1/test/players/{me['id']}/rating"
    board = await reach("A place on the leaderboard", rating, {"value": 1900}, "/v1/leaderboard")
    assert board["items"][0]["rating"] == 1900

    slow = f"An answer slowed by {1000 * DELAY_SECONDS:.0f} ms"
    assert await reach(slow, "/v1/test/faults", {"delay_seconds": DELAY_SECONDS}, "/v1/games")
    assert not await reach("A dropped connection", "/v1/test/faults", {"drop": True}, "/v1/games")
    connection.writer.close()
    return taken
