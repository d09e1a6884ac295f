"""What one seat may see. Answers, events, hints and computer players get hands only from here."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from whist.rules.cards import Card, Hand, Suit
from whist.rules.events import Event
from whist.rules.options import OneCardView, Rules
from whist.rules.round import Move, Round
from whist.rules.scoring import Record
from whist.rules.tricks import Trick, legal_cards


class SeatView(NamedTuple):
    rules: Rules
    seat: int
    seat_count: int
    round: int
    hand_size: int
    dealer: int
    trump_card: Card | None
    trump: Suit | None
    hand: Hand  # the cards still held; empty while bidding blind
    visible_hands: dict[int, Hand]  # the others' cards in a forehead round, while bidding
    bids: tuple[int | None, ...]  # by seat
    tricks: tuple[Trick, ...]  # while playing, the last one is open
    tricks_won: tuple[int, ...]
    totals: tuple[int, ...]  # before this round
    streaks: tuple[int, ...]  # before this round, as in `scoring.extend_streak`
    legal_bids: tuple[int, ...]  # empty off turn
    legal_cards: Hand  # empty off turn
    records: tuple[Record, ...]  # by seat, before this round


def _cards_in_sight(
    hands: tuple[Hand, ...], seat: int, view: OneCardView
) -> tuple[Hand, dict[int, Hand]]:
    """Of the hands as dealt, what a seat sees of its own and of the others'."""
    if view == "normal":
        return hands[seat], {}
    if view == "forehead":
        return (), {other: hand for other, hand in enumerate(hands) if other != seat}
    return (), {}


def seat_view(round_: Round, seat: int) -> SeatView:
    bidding = round_.phase == "bidding"
    view = round_.rules.view_in(round_.number) if bidding else "normal"
    own, others = _cards_in_sight(round_.deal.hands, seat, view)
    hand = round_.hand(seat) if own else ()
    turn, trump = round_.turn, round_.trump
    in_turn = turn is not None and turn.seat == seat
    playing = in_turn and not bidding
    return SeatView(
        rules=round_.rules,
        seat=seat,
        seat_count=round_.seat_count,
        round=round_.number,
        hand_size=round_.hand_size,
        dealer=round_.dealer,
        trump_card=round_.deal.trump_card,
        trump=trump,
        hand=hand,
        visible_hands=others,
        bids=tuple(map(round_.bid_of, range(round_.seat_count))),
        tricks=round_.tricks,
        tricks_won=tuple(round_.tricks_won),
        totals=round_.totals_before,
        streaks=round_.streaks_before,
        legal_bids=round_.legal_bids() if in_turn and bidding else (),
        legal_cards=legal_cards(hand, round_.tricks[-1].led, trump) if playing else (),
        records=round_.records_before or (Record(),) * round_.seat_count,
    )


def decisions(round_: Round, seat: int) -> Iterator[tuple[SeatView, Move]]:
    """Each move that a seat made in a round, with what it saw just before."""
    replay = round_._replace(bids=(), tricks=())
    moves: list[Move] = [*round_.bids, *round_.cards_played]
    for move in moves:
        if replay.turn and replay.turn.seat == seat:
            yield seat_view(replay, seat), move
        replay = replay.after(move)


def hand_list(hands: dict[int, Hand]) -> list[dict[str, Any]]:
    return [{"seat": seat, "cards": cards} for seat, cards in hands.items()]


def event_view(event: Event, seat: int | None, rules: Rules) -> Mapping[str, Any]:
    """An event as one seat sees it, or as a spectator does."""
    public = event.public
    if seat is None:
        return public
    shown: dict[str, Any] = dict(public)
    if event.hands and public["type"] == "round_started":
        own, others = _cards_in_sight(event.hands, seat, rules.view_in(public["round"]))
        shown.update(hand=own, visible_hands=hand_list(others))
    elif event.hands:
        shown["hand"] = event.hands[seat]
    if event.prompt and public["turn"]["seat"] == seat:
        legal, is_bid = event.prompt.legal_moves, public["turn"]["action"] == "bid"
        shown.update(legal_bids=legal if is_bid else (), legal_cards=() if is_bid else legal)
    return shown
