"""A game's result: the one value that standings, statistics, ratings and webhooks read."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.rules import scoring
from whist.table.seats import Forfeit, Seat


class SeatResult(NamedTuple):
    seat: int
    player_id: str | None  # also of someone who left
    score: int
    place: int
    forfeit: Forfeit | None
    share: float  # of a whole game's moves, those that the person made themselves


class Result(NamedTuple):
    finished: bool  # whether the last card was played
    rated: bool
    seats: list[SeatResult]


def places(seats: Sequence[Seat], scores: Sequence[int]) -> list[int]:
    """By seat. Forfeits come below all the others, and the first to go comes last."""
    return scoring.places(
        [
            (False, seat.gone_seq or 0) if seat.forfeit else (True, score)
            for seat, score in zip(seats, scores, strict=True)
        ]
    )


def winners(places: Sequence[int]) -> list[int]:
    return [seat for seat, place in enumerate(places) if place == 1]
