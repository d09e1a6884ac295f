"""What a heat earns. It is pure."""

from collections.abc import Sequence
from typing import NamedTuple


class Outcome(NamedTuple):
    """How one seat did in its game."""

    score: int
    forfeit: bool


class Total(NamedTuple):
    """Entrants rank by points, and then by score."""

    points: float
    score: int


def earned(rivals: Sequence[Outcome]) -> list[Total]:
    """A point for each rival placed below, and half for each one level.

    A forfeit is below all others. It earns no points, and none of the score that a computer made.
    """
    keys = [(not forfeit, score) for score, forfeit in rivals]
    return [
        Total(0, min(score, 0))
        if forfeit
        else Total(sum(other < key for other in keys) + (keys.count(key) - 1) / 2, score)
        for key, (score, forfeit) in zip(keys, rivals, strict=True)
    ]
