"""How well hints foretell the round of a seat that follows them, and what they cost.

The tables have 2 to 6 seats in turn, under the `premiere` rules. Each row sorts the hints by one
figure, cuts them into five equal groups, and gives each group's predicted less actual mean.
"""

from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean
from time import process_time
from typing import NamedTuple

import click

from benchmarks.strength import cautious
from whist.bots import LEVELS, Option, rate_moves, warm_up
from whist.rules.cards import MAX_HAND_SIZE
from whist.rules.game import Game, Setup
from whist.rules.options import resolve_rules
from whist.rules.view import seat_view


class Hint(NamedTuple):
    best: Option
    seconds: float
    # How the round ended for the seat.
    points: int
    tricks: int
    exact: bool


def followed(against: str | None, first_seed: int = 0) -> Iterator[Hint]:
    opponent = LEVELS[against].choose if against else cautious
    for seed in count(first_seed):
        seats = 2 + seed % 5
        game, _ = Game.start(Setup(resolve_rules(seats, "premiere"), seats, str(seed), 0))
        given: list[tuple[Option, float]] = []
        while turn := game.round.turn:
            view, started = seat_view(game.round, turn.seat), process_time()
            if turn.seat == 0:
                best = rate_moves(view, [against] * (seats - 1) if against else [])[0]
                given.append((best, process_time() - started))
            game, events = game.after(best.move if turn.seat == 0 else opponent(view))
            for public, *_ in events:
                if public["type"] == "round_scored":
                    own = public["results"][0]
                    points, tricks = own["points"] + own["bonus"], own["tricks_won"]
                    yield from (Hint(*hint, points, tricks, tricks == own["bid"]) for hint in given)
                    given = []


def errors_by_fifths(pairs: list[tuple[float, float]]) -> list[float]:
    """From pairs of a predicted and an actual figure."""
    pairs, size = sorted(pairs, key=lambda pair: pair[0]), len(pairs)
    fifths = [pairs[size * n // 5 : size * (n + 1) // 5] for n in range(5)]
    return [fmean(predicted - actual for predicted, actual in fifth) for fifth in fifths]


@click.command(help=__doc__)
@click.option("--against", type=click.Choice(list(LEVELS)), help="[default: the cautious opponent]")
@click.option("--decisions", type=click.IntRange(500), default=10_000, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0, help="The first game's seed.")
def main(against: str | None, decisions: int, seed: int) -> None:
    warm_up()
    hints = list(islice(followed(against, seed), decisions))
    rows: dict[str, list[tuple[float, float]]] = {
        "expected_points": [(hint.best.expected_points, hint.points) for hint in hints],
        "exact_chance": [(hint.best.exact_chance, hint.exact) for hint in hints],
    }
    for tricks in range(MAX_HAND_SIZE + 1):
        rows[f"trick_odds[{tricks}]"] = [
            (hint.best.trick_odds[tricks], hint.tricks == tricks)
            for hint in hints
            if tricks < len(hint.best.trick_odds)
        ]
    for name, pairs in rows.items():
        click.echo(f"{name:<16}" + "".join(f"{error:+8.3f}" for error in errors_by_fifths(pairs)))
    ms = sorted(1000 * hint.seconds for hint in hints)
    click.echo(f"CPU: {fmean(ms):.2f} ms mean, {ms[decisions * 99 // 100]:.2f} ms at p99")


if __name__ == "__main__":
    main()
