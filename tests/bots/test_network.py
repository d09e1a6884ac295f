"""The shipped weights, and the arithmetic that makes them play alike everywhere."""

import numpy as np
import pytest

from tests.bots.rounds import dealt, played_at_random, view_in_turn
from whist.bots.choices import choices
from whist.bots.judgement import inputs
from whist.bots.network import CEILING, LARGE, SMALL, UNIT, layers, run
from whist.bots.reading import mask, position_of
from whist.rules.cards import MAX_HAND_SIZE

pytestmark = pytest.mark.parametrize("weights", [LARGE, SMALL], ids=["large", "small"])


def test_the_weights_are_small_and_hold_only_whole_numbers(weights):
    assert weights.stat().st_size < 2_000_000
    with np.load(weights, allow_pickle=False) as stored:
        assert {rows.dtype.kind for rows in stored.values()} == {"i"}


def test_no_sum_can_outgrow_what_a_float_holds_exactly(weights):
    largest_input = MAX_HAND_SIZE * CEILING  # the cards of a hand, summed
    for matrix, biases in layers(weights).values():
        assert (abs(matrix).sum(axis=0) * largest_input + abs(biases)).max() * UNIT < 2**53


def test_a_batch_gives_exactly_what_each_decision_gives_alone(weights):
    batch = []
    for fresh in dealt(3, 1, seed=0, one_card_view="hidden"), dealt(4, 5, seed=0):
        for view in map(view_in_turn, played_at_random(fresh)):
            position, hand = position_of(view), mask(view.hand)
            batch.append(inputs(view, position, hand, choices(position, hand), selfish=True))
    assert run(weights, batch) == [run(weights, [alone])[0] for alone in batch]
    assert run(weights, []) == []
