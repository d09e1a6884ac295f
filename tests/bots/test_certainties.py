"""What is said to be certain of a move, held to a search of the plain rules."""

from itertools import islice

import pytest
from hypothesis import given

from tests.bots.rounds import dealt, examples, played_at_random, rounds_under_way, view_in_turn
from whist.bots import LEVELS, rate_moves
from whist.bots.choices import choices
from whist.bots.reading import mask, position_of


def choices_in(round_):
    view = view_in_turn(round_)
    return choices(position_of(view), mask(view.hand))


def endings(round_, seat):
    """The totals of tricks that a seat can force, and those that any play leads to."""
    if not round_.turn:
        return {round_.tricks_won[seat]}, {round_.tricks_won[seat]}
    view = view_in_turn(round_)
    moves = view.legal_cards or view.legal_bids[:1]
    forced, possible = zip(*(endings(round_.after(move), seat) for move in moves), strict=True)
    combine = set.union if view.seat == seat else set.intersection
    return combine(*forced), set.union(*possible)


def totals(choice, round_):
    won = round_.tricks_won[round_.turn.seat]
    return {won + tricks for tricks in range(9) if choice.possible >> tricks & 1}


@examples(120)
@given(rounds_under_way(seat_counts=[2, 3], hand_sizes=[1, 2, 3]))
def test_no_ending_is_ruled_out_that_the_cards_allow(round_):
    for choice in choices_in(round_):
        found = [endings(round_.after(move), round_.turn.seat) for move in choice.moves]
        assert all(each == found[0] for each in found)
        assert found[0][1] <= totals(choice, round_)


@pytest.mark.parametrize("seed", range(16))
def test_open_hands_are_solved_exactly(seed):
    for round_ in islice(played_at_random(dealt(2, 8, seed), seed), 10, None):
        seat = round_.turn.seat
        for choice in choices_in(round_):
            forced, possible = endings(round_.after(choice.moves[-1]), seat)
            assert choice.forces_bid == (round_.bid_of(seat) in forced)
            assert choice.forces_bid or totals(choice, round_) == possible


@pytest.mark.parametrize(
    "choose",
    [LEVELS["medium"].choose, LEVELS["expert"].choose, lambda view: rate_moves(view)[0].move],
    ids=["medium", "expert", "hints"],
)
def test_with_open_hands_a_bid_that_can_be_forced_is_made(choose):
    chances = 0
    for seed in range(30):
        round_, could_force = dealt(2, 8, seed, hook=seed % 3 > 0), False
        while turn := round_.turn:
            could_force |= turn.seat == 0 and any(c.forces_bid for c in choices_in(round_))
            player = choose if turn.seat == 0 else LEVELS["expert"].choose
            round_ = round_.after(player(view_in_turn(round_)))
        assert round_.tricks_won[0] == round_.bid_of(0) or not could_force
        chances += could_force
    assert chances >= 10
