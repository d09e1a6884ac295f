"""A beginner, who looks at its own cards and the trick on the table, and at nothing else."""

from whist.bots.choices import choices, is_overshot
from whist.bots.reading import mask, position_of
from whist.rules.cards import RANK, Card
from whist.rules.round import Move
from whist.rules.tricks import beats, winning_index
from whist.rules.view import SeatView


def choose(view: SeatView) -> Move:
    return _bid(view) if view.legal_bids else _play(view)


def _bid(view: SeatView) -> int:
    """A trick for each ace, king and trump, however low."""
    hopes = sum(card[0] in "AK" or card[1] == view.trump for card in view.hand)
    bids = choices(position_of(view), mask(view.hand))
    return min(bids, key=lambda bid: (is_overshot(bid), abs(bid.number - hopes))).number


def _play(view: SeatView) -> Card:
    """High while it needs tricks and can win this one, otherwise low."""
    cards = sorted(view.legal_cards, key=lambda card: (card[1] == view.trump, RANK[card]))
    table = view.tricks[-1].cards
    can_win = not table or beats(cards[-1], table[winning_index(table, view.trump)], view.trump)
    hungry = view.tricks_won[view.seat] < (view.bids[view.seat] or 0)
    return cards[-1] if can_win and hungry else cards[0]
