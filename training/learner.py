"""Proximal policy optimisation: play a round at every table, then learn from it once."""

from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from training import rollout
from training.model import NEVER, Batch, Model, trick_logits
from training.rollout import MAX_MOVES, Array
from whist.rules.cards import MAX_SEATS

TABLES = 5120
BATCH = 4095  # and one row of padding
TRACE = 0.7
CLIP = 0.25
MUON_RATE, ADAM_RATE = 1.5e-3, 1.5e-3
FIRST_ENTROPY, LAST_ENTROPY = 0.055, 0.004


class Learner:
    def __init__(self, seed: int, checkpoint: Path) -> None:
        """Carries on from the checkpoint if there is one, at fresh tables."""
        torch.manual_seed(seed)
        self.model, self.checkpoint, self.decisions = Model(), checkpoint, 0
        named = dict(self.model.named_parameters())
        hidden = [named.pop(n) for n in list(named) if "weight" in n and "verdict" not in n]
        self.optimisers = [
            torch.optim.Muon(
                hidden, weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(named.values(), betas=(0.9, 0.99), fused=True),
        ]
        if checkpoint.exists():
            self.decisions, *states = torch.load(checkpoint, weights_only=True)
            for part, state in zip(self._parts(), states, strict=True):
                part.load_state_dict(state)
        self.random = np.random.default_rng([seed, self.decisions])
        self.tables = rollout.new_tables(TABLES, int(self.random.integers(2**31)))
        self.seen = rollout.new_experience(TABLES)

    def save(self) -> None:
        draft = self.checkpoint.with_suffix(".draft")  # so that stopping never leaves half a file
        torch.save([self.decisions, *(part.state_dict() for part in self._parts())], draft)
        draft.replace(self.checkpoint)

    def _parts(self) -> list[Any]:
        return [self.model, *self.optimisers]

    def step(self, progress: float) -> Counter[str]:
        """One round at every table, at this share of the run. Returns sums for the log."""
        decisions = self._play()
        for optimiser, rate in zip(self.optimisers, (MUON_RATE, ADAM_RATE), strict=True):
            optimiser.param_groups[0]["lr"] = rate * min(1.01 - progress, 0.1 + 300 * progress)
        entropy_bonus = FIRST_ENTROPY + (LAST_ENTROPY - FIRST_ENTROPY) * progress
        sums = Counter(decisions=len(decisions))
        order = self.random.permutation(len(decisions))
        for rows in np.array_split(order, round(len(order) / BATCH)):
            losses = self._losses(rows, decisions[rows])
            loss = losses["policy"] - entropy_bonus * losses["entropy"] + 0.5 * losses["value"]
            self.model.zero_grad()
            (loss + 0.25 * losses["tricks"] + 0.1 * losses["exact"]).backward()
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
            for optimiser in self.optimisers:
                optimiser.step()
            sums.update({name: value.item() * len(rows) for name, value in losses.items()})
        rollout.next_round(self.tables)
        self.decisions += len(decisions)
        return sums

    @torch.no_grad()
    def _play(self) -> Array:
        start = 0
        while (end := rollout.advance(self.tables, self.seen, start)) > start:
            moves, critic = self.model(Batch.of(self.seen, np.arange(start, end), 256))
            logits, values = moves[:, 0].contiguous().numpy(), critic[:, 0].contiguous().numpy()
            rollout.act(self.tables, self.seen.decisions[start:end], logits, values)
            start = end
        rollout.judge(self.tables, self.seen.decisions[:end], TRACE)
        return self.seen.decisions[:end]

    def _losses(self, rows: Array, decisions: Array) -> dict[str, Tensor]:
        def column(name: str) -> Tensor:
            return torch.from_numpy(decisions[name].copy())

        batch, size = Batch.of(self.seen, rows, 512), len(rows)
        moves, critic = self.model(batch)
        starts, chosen, slots = batch.move_starts[:size], column("chosen"), torch.arange(MAX_MOVES)
        is_move = slots < batch.move_starts.diff()[:size, None]
        logits = torch.full(is_move.shape, NEVER)
        logits = logits.masked_scatter(is_move, moves[:, 0][: batch.move_starts[size]])
        log_chances = logits.log_softmax(1)
        change = log_chances.gather(1, chosen[:, None])[:, 0] - column("log_chance")
        meant, advantage = 1 - column("slipped"), column("advantage")
        ratio, scaled = (change * meant).exp(), advantage / advantage.std()
        gain = torch.minimum(ratio * scaled, ratio.clamp(1 - CLIP, 1 + CLIP) * scaled)

        made = moves.index_select(0, starts + chosen)
        wanted = column("needs").gather(1, chosen[:, None])
        tricks = trick_logits(made, wanted, column("sure"), column("left"))
        surprise = cross_entropy(tricks, column("tricks"), reduction="none")
        exact = critic[:size, 1 : 1 + MAX_SEATS]
        return {
            "policy": -(gain * meant).mean(),
            "entropy": -(log_chances.exp() * log_chances).sum(1).mean(),
            "value": ((critic[:size, 0] - column("value") - advantage).square() * meant).mean(),
            "tricks": (surprise * column("steady")).mean(),
            "exact": binary_cross_entropy_with_logits(exact, column("exact")) * MAX_SEATS,
            "drift": (change * meant).detach().square().mean() / 2,
        }
