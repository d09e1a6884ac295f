"""Teach `medium`'s small network how much each move loses, as the large network's hints judge it.

Run it again whenever the large network's weights change.
"""

from pathlib import Path

import click
import numpy as np
import torch
from torch import Tensor

from training import rollout
from training.model import SMALL, Batch, Model, trick_logits
from training.rollout import MAX_MOVES, Array
from training.styles import SELFISH
from whist.bots import network

TABLES = 4096
BATCH = 1024
PASSES = 2  # over each round's decisions, which cost more to make than to learn from
RATE = 4e-3
SLIPS = 15  # in a hundred moves, so that it also learns the positions that poor moves lead to
BLUNDER = 0.6  # a loss from which on the exact size does not matter


def shortfalls(decisions: Array, owners: Tensor, slots: Tensor, verdicts: Tensor) -> Tensor:
    """What each move loses beside the favourite, as a share of what is at stake on the bid."""

    def column(name: str) -> Tensor:
        return torch.from_numpy(decisions[name].copy())[owners]

    wanted = column("needs").gather(1, slots[:, None])
    odds = trick_logits(verdicts, wanted, column("sure"), column("left")).softmax(1)
    miss, stake = (torch.arange(MAX_MOVES) - wanted).abs(), column("stake")[:, None] / 10
    tricks = torch.where(miss == 0, column("won")[:, None] + wanted, miss)
    worth = torch.where(column("triangular")[:, None] > 0, tricks * (tricks + 1) // 2, tricks)
    points = (odds * torch.where(miss == 0, stake + worth, -worth) / (stake + 2)).sum(1)
    likings = torch.full((len(decisions), MAX_MOVES), -torch.inf)
    likings[owners, slots] = verdicts[:, 0]
    favourites = torch.arange(len(owners)) - slots + likings.argmax(1)[owners]
    return (points[favourites] - points).clamp(0, BLUNDER)


@torch.no_grad()
def lessons(teacher: Model, tables: Array, seen: rollout.Experience) -> Tensor:
    """Play a round at every table. Returns a row of shortfalls for each decision in `seen`."""
    asks_network = tables["styles"] < 0
    tables["styles"][asks_network], tables["slips"][asks_network] = SELFISH, SLIPS
    start, found = 0, torch.full((len(seen.decisions), MAX_MOVES), torch.nan)
    while (end := rollout.advance(tables, seen, start)) > start:
        batch, decisions = Batch.of(seen, np.arange(start, end), 256), seen.decisions[start:end]
        moves = int(batch.move_starts[end - start])
        verdicts, owners = teacher(batch)[0][:moves], batch.move_owners[:moves]
        slots = torch.arange(moves) - batch.move_starts[owners]
        found[start + owners, slots] = shortfalls(decisions, owners, slots, verdicts)
        likings = verdicts[:, 0].contiguous().numpy()
        rollout.act(tables, decisions, likings, np.zeros(end - start, np.float32))
        start = end
    rollout.next_round(tables)
    return found[:start]


def error(student: Model, batch: Batch, lesson: Tensor) -> Tensor:
    """Only the differences between a decision's moves count."""
    is_move = ~lesson.isnan()
    figures = student(batch)[0][: int(is_move.sum()), 0]
    misses = (torch.zeros_like(lesson).masked_scatter(is_move, figures) + lesson).nan_to_num()
    mean = misses.sum(1, keepdim=True) / is_move.sum(1, keepdim=True)
    return ((misses - mean) * is_move).square().sum(1).mean()


@click.command(help=__doc__)
@click.option("--millions", default=10.0, show_default=True, help="Decisions to learn from.")
@click.option("--weights", type=Path, default=network.SMALL, help="Where to write the result.")
@click.option("--seed", default=0, show_default=True)
def main(millions: float, weights: Path, seed: int) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    teacher, student, random = Model(), Model(SMALL), np.random.default_rng(seed)
    teacher.load(network.LARGE)
    optimiser = torch.optim.Adam(student.parameters(), betas=(0.9, 0.99), fused=True)
    tables, seen = rollout.new_tables(TABLES, seed), rollout.new_experience(TABLES)
    done, total = 0, millions * 1e6
    while done < total:
        found, errors = lessons(teacher, tables, seen), []
        optimiser.param_groups[0]["lr"] = RATE * (1 - done / total)
        order = np.concatenate([random.permutation(len(found)) for _ in range(PASSES)])
        for rows in np.array_split(order, len(order) // BATCH + 1):
            loss = error(student, Batch.of(seen, rows, 128), found[rows])
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call, unused-ignore]
            optimiser.step()
            errors.append(loss.item())
        done += len(found)
        click.echo(f"\r{done / 1e6:.1f} M decisions, error {np.mean(errors):.5f}", nl=False)
    student.export(weights)
    click.echo(f"\nWrote {weights}")


if __name__ == "__main__":
    main()
