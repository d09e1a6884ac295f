"""The network as it is trained. `whist.bots.network` plays the same layers, less the critic."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, relu

from training.rollout import MAX_MOVES, SECRET_WIDTH, Array, Experience, pack
from whist.bots.features import CARD_WIDTH, MOVE_WIDTH, TABLE_WIDTH
from whist.bots.network import UNIT
from whist.rules.cards import MAX_SEATS

NEVER = -1e4  # the logit of what cannot happen


class Widths(NamedTuple):
    hand: int
    trunk: int
    move: int
    head: int
    outputs: int
    critic: int


# A move's outputs are its policy logit, its exact-bid logit and a logit for each number of tricks.
LARGE = Widths(64, 256, 96, 64, outputs=16, critic=64)
# A move's one output is its worth. Nothing reads this network's critic.
SMALL = Widths(24, 48, 48, 32, outputs=1, critic=1)


class Batch(NamedTuple):
    """Decisions, with the cards and the moves of all of them end to end."""

    table: Tensor
    secrets: Tensor
    cards: Tensor
    card_owners: Tensor
    card_starts: Tensor
    moves: Tensor
    move_owners: Tensor
    move_starts: Tensor

    @classmethod
    def of(cls, seen: Experience, rows: Array, padding: int) -> "Batch":
        parts = map(torch.from_numpy, pack(seen, rows, padding))
        return cls(
            *(p.view(torch.bfloat16).float() if p.dtype == torch.int16 else p for p in parts)
        )


class _Regroup(torch.autograd.Function):
    """Sums rows by owner, or copies an owner's row to each. Either is the other's gradient."""

    @staticmethod
    def forward(context: Any, rows: Tensor, owners: Tensor, starts: Tensor, sums: bool) -> Tensor:
        context.groups = owners, starts, not sums
        if sums:
            return embedding_bag(torch.arange(len(rows)), rows.detach(), starts, mode="sum")
        return rows.index_select(0, owners)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Any:
        return _Regroup.apply(gradient.contiguous(), *context.groups), None, None, None


def trick_logits(verdicts: Tensor, wanted: Tensor, sure: Tensor, left: Tensor) -> Tensor:
    """For each move, a logit for each number of further tricks. `wanted` is a column."""
    tricks = torch.arange(MAX_MOVES)
    logits = verdicts[:, 2 : 2 + MAX_MOVES] + verdicts[:, 1:2] * (tricks == wanted)
    return logits.masked_fill((tricks < sure[:, None]) | (tricks > left[:, None]), NEVER)


class Model(nn.Module):
    def __init__(self, widths: Widths = LARGE) -> None:
        super().__init__()
        hand, trunk, move, head, outputs, critic = widths
        self.card = nn.Linear(CARD_WIDTH, hand)
        self.card_again = nn.Linear(hand, hand)
        self.table = nn.Linear(TABLE_WIDTH + hand, trunk)
        self.think = nn.Linear(trunk, trunk)
        self.think_again = nn.Linear(trunk, trunk)
        self.context = nn.Linear(trunk, move)
        self.move = nn.Linear(MOVE_WIDTH, move)
        self.move_again = nn.Linear(move, head)
        self.verdict = nn.Linear(head, outputs)
        self.critic = nn.Linear(trunk + SECRET_WIDTH, critic)
        self.critic_verdict = nn.Linear(critic, 1 + MAX_SEATS + 1)
        with torch.no_grad():
            for layer in (self.card, self.move, self.move_again, self.table):
                layer.weight *= 1.7
            self.verdict.weight *= 0.1

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """A row for each move; and for each decision its value, and who will make their bid."""
        cards = self.card_again(self.card(batch.cards).relu_()).relu_()
        hand = _Regroup.apply(cards, batch.card_owners, batch.card_starts, True)
        trunk = self.table(torch.cat([batch.table, hand], 1)).relu_()
        trunk = trunk + self.think(trunk).relu_()
        trunk = trunk + self.think_again(trunk).relu_()
        context = _Regroup.apply(self.context(trunk), batch.move_owners, batch.move_starts, False)
        moves = self.move_again(self.move(batch.moves).add_(context).relu_()).relu_()
        critic = relu(self.critic(torch.cat([trunk, batch.secrets], 1)))
        return self.verdict(moves), self.critic_verdict(critic)

    def load(self, path: Path) -> None:
        """Take up exported weights. They hold no critic, which is soon learned again."""
        with np.load(path) as layers, torch.no_grad():
            for name, rows in layers.items():
                layer, weights = getattr(self, name), torch.from_numpy(rows / UNIT)
                layer.weight.copy_(weights[:-1].T)
                layer.bias.copy_(weights[-1])

    def export(self, path: Path) -> None:
        """Write each layer that plays as whole numbers: a row for each input, then the biases."""
        layers: dict[str, Any] = {}
        for name, layer in self.named_children():
            if not name.startswith("critic"):
                weights = torch.cat([layer.weight.T, layer.bias[None]]).detach()
                layers[name] = (weights * UNIT).round().int().numpy()
        np.savez_compressed(path, **layers)
