"""Train the computer players' network on one core, and write its weights into the package.

Stop it at any time: the same command resumes from the checkpoint.
"""

import os
from collections import Counter
from pathlib import Path
from time import monotonic

import click

from whist.bots.network import LARGE

SECONDS_BETWEEN_CHECKPOINTS = 60


@click.command(help=__doc__)
@click.option("--millions", default=150.0, show_default=True, help="Decisions to learn from.")
@click.option("--checkpoint", type=Path, default="training/checkpoint.pt", show_default=True)
@click.option("--weights", type=Path, default=LARGE, help="Where to write the result.")
@click.option("--refine", is_flag=True, help="Begin with the shipped weights, not random ones.")
@click.option("--seed", default=0, show_default=True)
def main(millions: float, checkpoint: Path, weights: Path, refine: bool, seed: int) -> None:
    # Read as torch loads. It compiles a kernel for each shape of batch, and must keep them all.
    os.environ.update(
        OMP_NUM_THREADS="1", ONEDNN_PRIMITIVE_CACHE_CAPACITY="8192", LRU_CACHE_CAPACITY="8192"
    )
    from training.learner import Learner

    learner, total = Learner(seed, checkpoint), millions * 1e6
    if refine and not learner.decisions:
        learner.model.load(LARGE)
    sums: Counter[str] = Counter()
    since = monotonic()
    while learner.decisions < total:
        sums.update(learner.step(learner.decisions / total))
        if monotonic() - since > SECONDS_BETWEEN_CHECKPOINTS or learner.decisions >= total:
            learner.save()
            click.echo(_progress(learner.decisions, total, sums, monotonic() - since))
            sums, since = Counter(), monotonic()
    learner.model.export(weights)
    click.echo(f"Wrote {weights}")


def _progress(done: int, total: float, sums: Counter[str], seconds: float) -> str:
    decisions = sums.pop("decisions")
    rate = decisions / seconds
    losses = ", ".join(f"{name} {value / decisions:.4f}" for name, value in sums.items())
    minutes = max(total - done, 0) / rate / 60
    return f"{done / 1e6:.1f} M decisions, {rate:.0f} a second, {minutes:.0f} min to go: {losses}"


if __name__ == "__main__":
    main()
