"""A training table's game, followed move by move by the plain rules."""

from training.table import COUNT, RESET, SKIP
from whist.bots.reading import BIT
from whist.rules.cards import PACK, deck
from whist.rules.deals import Deal
from whist.rules.options import resolve_rules
from whist.rules.round import Round


def cards_in(cards):
    return tuple(card for card in PACK if int(cards) >> BIT[card] & 1)


def first_round(table):
    """Of a table that plays the pattern 1-8-1."""
    rules = resolve_rules(
        int(table.seats),
        hook=bool(table.hook),
        scoring="triangular" if table.triangular else "standard",
        exact_bid_points=int(table.exact_bid_points),
        streak_length=int(table.streak_length),
        streak_bonus=int(table.streak_bonus),
        streak_penalty=int(table.streak_penalty),
        streak_one_card={SKIP: "skip", RESET: "reset", COUNT: "count"}[table.streak_one_card],
        one_card_view=["normal", "forehead", "hidden"][table.one_card_sight],
        one_card_trump=bool(table.one_card_trump),
    )
    return Round.first(rules, int(table.first - 1) % int(table.seats), deal_of(table))


def deal_of(table):
    turned = set(deck(table.seats)) - set(cards_in(table.live))
    return Deal(tuple(map(cards_in, table.hands[: table.seats])), *turned)
