"""How often an analysis names the level that played a game.

Copy each level's mean share at two seats into `USUAL_LOSS`.
"""

from collections.abc import Callable, Sequence
from statistics import fmean, stdev

import click

from whist.bots import LEVELS, warm_up
from whist.bots.analysis import Analysis, analyse
from whist.rules.game import Game, Setup
from whist.rules.options import PRESETS, Rules, resolve_rules
from whist.rules.round import Move, Round, Turn
from whist.rules.view import SeatView, seat_view


def played(
    players: Sequence[Callable[[SeatView], Move]], rules: Rules, seed: int
) -> tuple[list[Round], set[Turn]]:
    """A whole game's rounds, and all its turns."""
    game, _ = Game.start(Setup(rules, len(players), str(seed), seed % len(players)))
    rounds, turns = [], set()
    while turn := game.round.turn:
        turns.add(turn)
        move = players[turn.seat](seat_view(game.round, turn.seat))
        if (after := game.round.after(move)).phase == "finished":
            rounds.append(after)
        game, _ = game.after(move)
    return rounds, turns


def _games_by_level(seats: int, rules: Rules, games: int, seed: int) -> dict[str, list[Analysis]]:
    """The levels take the seats in turn, and every seat is analysed."""
    found: dict[str, list[Analysis]] = {level: [] for level in LEVELS}
    while min(map(len, found.values())) < games:
        levels = [list(LEVELS)[(seed + seat) % len(LEVELS)] for seat in range(seats)]
        rounds, turns = played([LEVELS[level].choose for level in levels], rules, seed)
        for seat, level in enumerate(levels):
            rivals = levels[:seat] + levels[seat + 1 :]
            found[level].append(analyse(rounds, seat, turns, rivals, pause=lambda: None))
        seed += 1
    return found


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=100, help="For each level and table.")
@click.option("--preset", type=click.Choice(list(PRESETS)), default="premiere", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, help="The first game's seed.")
def main(games: int, preset: str, seed: int) -> None:
    warm_up()
    for seats in (2, 4, 6):
        rules = resolve_rules(seats, preset)
        for level, found in _games_by_level(seats, rules, games, seed).items():
            lost = [sum(decision.points_lost for decision in each.decisions) for each in found]
            shares = [each.loss_share for each in found if each.loss_share is not None]
            named = fmean(each.plays_like == level for each in found)
            click.echo(
                f"{seats} seats, {level}: named in {named:.1%} of {len(found)} games, "
                f"{fmean(lost):.1f} ± {stdev(lost):.1f} points lost, "
                f"a share of {fmean(shares):.3f} ± {stdev(shares):.3f}"
            )


if __name__ == "__main__":
    main()
