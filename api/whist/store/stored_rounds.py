"""Rounds as the database holds them: plain JSON arrays."""

from collections.abc import Sequence
from typing import Any

from whist.rules.cards import Hand
from whist.rules.deals import Deal
from whist.rules.game import Game, Setup
from whist.rules.round import Round
from whist.rules.scoring import Record
from whist.rules.tricks import Trick


def to_hands(hands: list[list[str]]) -> tuple[Hand, ...]:
    return tuple(map(tuple, hands))


def from_game(game: Game) -> list[Any]:
    """The value of `games.current_round`."""
    now, trick = game.round, game.last_trick
    before = now.totals_before, now.streaks_before, list(map(tuple, now.records_before))
    moves = now.bids, now.cards_played
    return [now.number, now.dealer, *before, trick and tuple(trick), *now.deal, *moves]


def to_game(setup: Setup, stored: list[Any]) -> Game:
    number, dealer, totals, streaks, records, trick, hands, trump_card, bids, cards = stored
    before = tuple(totals), tuple(streaks), (), (), tuple(map(Record._make, records))
    dealt = Round(setup.rules, number, dealer, Deal(to_hands(hands), trump_card), *before)
    round_ = dealt.with_moves(bids, cards)
    if won := len(cards) // setup.seat_count:
        return Game(setup, round_, round_.tricks[won - 1])
    return Game(setup, round_, trick and Trick(*trick)._replace(cards=tuple(trick[3])))


def to_rounds(setup: Setup, rows: Sequence[list[Any]]) -> list[Round]:
    """From the hands, trump card, bids and cards of each round, beginning with the first."""
    rounds: list[Round] = []
    for hands, trump_card, bids, cards in rows:
        deal = Deal(to_hands(hands), trump_card)
        if rounds:
            dealt = rounds[-1].followed_by(deal)
        else:
            dealt = Round.first(setup.rules, setup.first_dealer, deal)
        rounds.append(dealt.with_moves(bids, cards))
    return rounds
