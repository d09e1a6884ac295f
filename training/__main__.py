"""Train the computer players' large network, and write its weights into the package.

Stop it at any time: the same command resumes from the checkpoint.
"""

import os
from multiprocessing import Process, Value
from pathlib import Path
from typing import Any

import click
import torch

from training.learner import Learner
from training.model import Model
from whist.bots.network import LARGE

SECONDS_BETWEEN_CHECKPOINTS = 60


@click.command(help=__doc__)
@click.option("--millions", default=50.0, show_default=True, help="Forks to learn from.")
@click.option("--checkpoint", type=Path, default="training/checkpoint.pt", show_default=True)
@click.option("--weights", type=Path, default=LARGE, help="Where to write the result.")
@click.option("--refine", is_flag=True, help="Begin with the shipped weights, not random ones.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=os.cpu_count(), help="Processes to use.  [default: one a core]")
def main(
    millions: float, checkpoint: Path, weights: Path, refine: bool, seed: int, jobs: int
) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    model, done = Model(), Value("q")
    if checkpoint.exists():
        done.value, state = torch.load(checkpoint, weights_only=True)
        model.load_state_dict(state)
    elif refine:
        model.load(LARGE)
    model.share_memory()  # Each process takes its own steps on the one network, with no lock.
    workers = [
        Process(target=_learn, args=(model, done, millions * 1e6, (seed, job)), daemon=True)
        for job in range(jobs)
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        while worker.exitcode is None:
            worker.join(SECONDS_BETWEEN_CHECKPOINTS)
            draft = checkpoint.with_suffix(".draft")  # so that stopping never leaves half a file
            torch.save([done.value, model.state_dict()], draft)
            draft.replace(checkpoint)
            click.echo(f"{done.value / 1e6:.1f} of {millions:g} million forks")
        if worker.exitcode:
            raise click.ClickException("A training process failed.")
    model.export(weights)
    click.echo(f"Wrote {weights}")


def _learn(model: Model, done: Any, total: float, seeds: tuple[int, int]) -> None:
    torch.set_num_threads(1)
    learner = Learner(model, hash((*seeds, done.value)) % 2**31)
    while done.value < total:
        made = learner.step(done.value / total)
        with done.get_lock():
            done.value += made


if __name__ == "__main__":
    main()
