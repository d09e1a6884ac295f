"""Points, streaks and places."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from whist.rules.options import Rules


class RoundResult(NamedTuple):
    seat: int
    bid: int
    tricks_won: int
    points: int
    bonus: int
    total: int


class Record(NamedTuple):
    """How a seat has bid so far, summed over its rounds."""

    bid: int = 0
    exact: int = 0  # rounds
    over: int = 0  # tricks taken beyond the bid
    under: int = 0

    def after(self, bid: int, tricks_won: int) -> "Record":
        over, under = max(tricks_won - bid, 0), max(bid - tricks_won, 0)
        exact = bid == tricks_won
        return Record(self.bid + bid, self.exact + exact, self.over + over, self.under + under)


def points(bid: int, tricks_won: int, rules: Rules) -> int:
    def worth(tricks: int) -> int:
        return tricks * (tricks + 1) // 2 if rules.scoring == "triangular" else tricks

    miss = abs(bid - tricks_won)
    return -worth(miss) if miss else rules.exact_bid_points + worth(bid)


def extend_streak(streak: int, exact: bool, hand_size: int, rules: Rules) -> tuple[int, int]:
    """The streak after a round, and the bonus that it pays.

    A streak counts exact bids in a row upward from 0, and misses downward.
    """
    if hand_size == 1 and rules.streak_one_card != "count":
        return (streak if rules.streak_one_card == "skip" else 0), 0
    streak = max(streak, 0) + 1 if exact else min(streak, 0) - 1
    if abs(streak) < rules.streak_length:
        return streak, 0
    return 0, rules.streak_bonus if exact else -rules.streak_penalty


def score_round(
    rules: Rules,
    bids: Mapping[int, int],
    tricks_won: Sequence[int],
    totals: Sequence[int],
    streaks: Sequence[int],
) -> tuple[list[RoundResult], tuple[int, ...]]:
    """Everything is by seat. Returns the results, and the streaks after the round."""
    results, after, hand_size = [], [], sum(tricks_won)
    for seat, won in enumerate(tricks_won):
        earned = points(bids[seat], won, rules)
        streak, bonus = extend_streak(streaks[seat], bids[seat] == won, hand_size, rules)
        total = totals[seat] + earned + bonus
        results.append(RoundResult(seat, bids[seat], won, earned, bonus, total))
        after.append(streak)
    return results, tuple(after)


def places(scores: Sequence[Any]) -> list[int]:
    """Of scores, or of anything else in which more is better. Equals share a place: 1, 2, 2, 4."""
    worst_first = sorted(scores)
    return [len(scores) - bisect_right(worst_first, score) + 1 for score in scores]
