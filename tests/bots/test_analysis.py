"""The analysis of a whole game."""

import pytest
from hypothesis import given

from benchmarks.analysis import played
from tests.bots.rounds import examples, fresh_rounds, played_at_random, view_in_turn
from whist.bots import LEVELS, rate_moves
from whist.bots.analysis import analyse, review
from whist.bots.choices import choices
from whist.bots.reading import mask, position_of
from whist.rules.options import resolve_rules


def no_pause():
    pass


def follow_the_hint(view):
    return rate_moves(view)[0].move


@examples(40)
@given(fresh_rounds())
def test_an_analysis_judges_each_real_choice_as_its_hint_did(fresh):
    *earlier, last = played_at_random(fresh)
    real = {}
    for round_ in earlier:
        view = view_in_turn(round_)
        if view.seat == 0 and len(choices(position_of(view), mask(view.hand))) > 1:
            real[round_.turn] = rate_moves(view)
    judged = analyse([last], 0, {round_.turn for round_ in earlier}, [], no_pause).decisions
    assert {decision.turn: decision.options for decision in judged} == real
    assert judged == [decision for decision in review(last, 0, []) if decision.turn in real]


@pytest.fixture(scope="module")
def game():
    players = [*(level.choose for level in LEVELS.values()), follow_the_hint]
    return played(players, resolve_rules(4, "premiere"), seed=0)


def test_each_level_is_named(game):
    rounds, turns = game
    named = [analyse(rounds, seat, turns, [], no_pause).plays_like for seat in range(4)]
    assert named == [*LEVELS, "expert"]


def test_points_that_expert_gives_up_to_spoil_bids_are_lost_but_not_held_against_it():
    rounds, turns = played([LEVELS["expert"].choose] * 2, resolve_rules(2, "premiere"), seed=0)
    analyses = [analyse(rounds, seat, turns, ["expert"], no_pause) for seat in (0, 1)]
    assert sum(decision.points_lost for each in analyses for decision in each.decisions) > 1
    assert [each.loss_share for each in analyses] == [0, 0]


def test_following_the_hints_loses_nothing(game):
    rounds, turns = game
    assert {
        decision.points_lost for decision in analyse(rounds, 3, turns, [], no_pause).decisions
    } == {0}


def test_only_the_given_turns_count_and_a_few_name_no_level(game):
    rounds, turns = game
    judged = analyse(rounds, 0, {turn for turn in turns if turn.round in (7, 8)}, [], no_pause)
    assert {decision.turn.round for decision in judged.decisions} == {7, 8}
    assert judged.plays_like is None
    assert analyse(rounds, 0, set(), [], no_pause) == ([], None)


def test_it_pauses_after_each_round(game):
    rounds, turns = game
    pauses = []
    analyse(rounds, 0, turns, [], lambda: pauses.append(1))
    assert len(pauses) >= len(rounds)
