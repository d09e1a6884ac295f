"""The compiled trainer. These need the `training` extra, and a minute to compile."""

import random
from dataclasses import astuple

import numpy as np
import pytest

pytest.importorskip("numba")
pytest.importorskip("torch")

import torch

from tests.bots.rounds import view_in_turn
from tests.training.games import deal_of, first_round
from training import distil, learner, rollout
from training import table as training
from training.compiled import TABLE_RECORD
from training.model import LARGE, SMALL, Batch, Model
from training.styles import COMPETITIVE, STEADY, scripted_move
from whist.bots import network
from whist.bots.choices import choices, is_overshot
from whist.bots.judgement import inputs
from whist.bots.position import is_bidding
from whist.bots.reading import CARD, mask, position_of


def turns(seed):
    """A table before each move of its first rounds, with the view of the seat in turn."""
    random.seed(seed)
    table = training.Table(styles=[COMPETITIVE] * 6)
    training.start_game(table)
    table.pattern = training.UP_FIRST
    training.deal(table)
    round_ = first_round(table)
    while table.size < 7:
        while table.tricks_left:
            yield table, view_in_turn(round_)
            move = scripted_move(table, STEADY, slips=20)
            round_ = round_.after(move if is_bidding(table) else CARD[move])
            training.make_move(table, move)
        training.end_round(table)
        training.deal(table)
        round_ = round_.followed_by(deal_of(table))


@pytest.mark.parametrize("seed", range(8))
def test_play_and_training_get_the_same_inputs_and_outputs(seed, tmp_path):
    torch.manual_seed(seed)
    model, seen = Model(SMALL if seed % 2 else LARGE), rollout.new_experience(1)
    model.verdict.weight.data *= 30
    model.export(tmp_path / "weights.npz")
    for table, view in turns(seed):
        position, hand = position_of(view), mask(view.hand)
        moves = [c for c in choices(position, hand) if not is_overshot(c)]
        if len(moves) < 2:
            continue
        rollout.advance(np.array([astuple(table)], TABLE_RECORD), seen, 0)
        batch = Batch.of(seen, np.arange(1), 4)
        rows = inputs(view, position, hand, sorted(moves, key=lambda c: c.number), selfish=False)
        for trained, played in [(batch.table[0], rows[0]), (batch.moves[: len(moves)], rows[2])]:
            np.testing.assert_allclose(trained.float(), played, rtol=0.005, atol=1e-9)
        trained = model(batch)[0][: len(moves)].detach().float()
        [played] = network.run(tmp_path / "weights.npz", [rows])
        np.testing.assert_allclose(trained, np.divide(played, network.UNIT), atol=0.15)


def test_training_resumes_from_its_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "TABLES", 1000)
    first = learner.Learner(0, tmp_path / "checkpoint.pt")
    first.step(0.5)
    first.save()
    second = learner.Learner(0, tmp_path / "checkpoint.pt")
    assert second.decisions == first.decisions > 0
    assert all(map(torch.equal, first.model.parameters(), second.model.parameters()))


def test_the_shipped_small_network_has_learned_from_the_shipped_large_one():
    teacher, student, untaught = Model(), Model(SMALL), Model(SMALL)
    teacher.load(network.LARGE)
    student.load(network.SMALL)
    seen = rollout.new_experience(500)
    lesson = distil.lessons(teacher, rollout.new_tables(500, 1), seen)
    batch = Batch.of(seen, np.arange(len(lesson)), 4)
    assert distil.error(student, batch, lesson) < distil.error(untaught, batch, lesson) / 8


def test_refining_begins_with_exactly_the_shipped_weights(tmp_path):
    model = Model()
    model.load(network.LARGE)
    model.export(tmp_path / "weights.npz")
    with np.load(network.LARGE) as shipped, np.load(tmp_path / "weights.npz") as again:
        np.testing.assert_equal(dict(again), dict(shipped))
