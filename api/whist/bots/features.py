"""What the network is told, in training and in play, about the seat in turn.

No feature names a suit, and ranks count only against each other or from the ace down, so one
network serves every deck. Only + - * and / touch a float, since they round alike everywhere.
"""

from functools import cache
from typing import NamedTuple

from whist.bots.position import (
    FOREHEAD,
    HIDDEN,
    NO_BID,
    ONE_SUIT,
    SUIT_BITS,
    TWOS,
    USUAL_EXACT_SHARE,
    Position,
    above,
    beaters,
    below,
    count,
    highest,
    honours,
    is_bidding,
    legal_bids,
    lowest,
    need,
    seat_after,
    suit_of,
)
from whist.rules.cards import MAX_SEATS

Features = tuple[float, ...]
Row = list[float]
# The chance that an unseen card was dealt; how many rivals are void in each suit, counted in that
# suit's bits; the suits that a rival may trump; and the cards that may be with rivals who want
# more tricks, and with those who do not.
Outlook = tuple[float, int, int, int, int]

# The table's row: the round, the bids, the cards, then each rival in order of play.
ROUND_WIDTH, BIDS_WIDTH, CARDS_WIDTH, RIVAL_WIDTH = 30, 28, 16, 28
RIVALS_AT = ROUND_WIDTH + BIDS_WIDTH + CARDS_WIDTH
SELFISH_AT = 19  # among the round's features
TABLE_WIDTH = RIVALS_AT + (MAX_SEATS - 1) * RIVAL_WIDTH
# A move's row: for a card, its own row, the trick and each later seat's threat; or else the bid.
CARD_WIDTH, TRICK_WIDTH, THREAT_WIDTH, BID_WIDTH = 30, 17, 6, 16
THREATS_AT = CARD_WIDTH + TRICK_WIDTH
BID_AT = THREATS_AT + (MAX_SEATS - 1) * THREAT_WIDTH
MOVE_WIDTH = BID_AT + BID_WIDTH


class Inputs(NamedTuple):
    """The network's rows for one decision."""

    table: Row
    cards: list[Features]  # for each card in hand
    moves: list[Row]


def playing_for_the_lead(inputs: Inputs) -> Inputs:
    """A selfish seat's inputs, as they would be if it minded the others' scores."""
    table = inputs.table.copy()
    table[SELFISH_AT] = False
    return Inputs(table, inputs.cards, inputs.moves)


def write_table(
    row: Row, position: Position, hand: int, foreheads: list[int], sure: int, selfish: bool
) -> None:
    """`foreheads` are the cards in sight, by seat. A selfish seat ignores the others' scores."""
    put(row, 0, _round_features(position, selfish))
    put(row, ROUND_WIDTH, _bids_features(position, sure))
    put(row, ROUND_WIDTH + BIDS_WIDTH, _cards_features(position, hand))
    for step in range(1, position.seats):
        at = RIVALS_AT + (step - 1) * RIVAL_WIDTH
        put(row, at, _rival_features(position, hand, foreheads, step))


def write_play(row: Row, position: Position, hand: int, card: int) -> None:
    """The part of a card's move that follows its `card_features`."""
    wins = not position.on_table or beaters(position.best, position.trumps) >> card & 1 != 0
    top = card if wins else position.best
    cannot = need_not = will_not = would_not = 1.0
    for step in range(1, position.seats - position.on_table):
        threat = _threat_features(position, hand, top, step)
        put(row, THREATS_AT + (step - 1) * THREAT_WIDTH, threat)
        cannot *= 1 - threat[0]
        need_not *= 1 - threat[1]
        will_not *= 1 - threat[2]
        would_not *= 1 - threat[4]
    put(row, CARD_WIDTH, _trick_features(position, wins, cannot, need_not, will_not, would_not))


def put(row: Row, at: int, features: Features) -> None:
    row[at : at + len(features)] = features


def _round_features(position: Position, selfish: bool) -> Features:
    seats, left, past = position.seats, position.tricks_left, position.past_rounds
    bidding, own_exact = is_bidding(position), position.past_exact[position.turn]
    exact = over = under = 0
    for step in range(1, seats):
        rival = seat_after(position, position.turn, step)
        exact += position.past_exact[rival]
        over += position.past_over[rival]
        under += position.past_under[rival]
    rounds = (past + 3) * (seats - 1)
    # fmt: off
    return (
        seats == 2, seats == 3, seats == 4, seats == 5, seats == 6,
        left == 1, left == 2, left == 3, left == 4, left == 5, left == 6, left == 7, left == 8,
        left / 4, position.size / 4, position.trumps == 0,
        bidding, bidding and position.hook != 0, position.triangular, selfish,
        position.triangular * position.size / 4,
        position.sight == FOREHEAD, position.sight == HIDDEN,
        _squash(position.stakes[position.turn]), position.stakes[position.turn] > 90,
        past / (past + 6), 4 * (own_exact - USUAL_EXACT_SHARE * past) / (past + 3),
        4 * (exact - USUAL_EXACT_SHARE * past * (seats - 1)) / rounds,
        3 * over / rounds, 3 * under / rounds,
    )
    # fmt: on


def _bids_features(position: Position, sure: int) -> Features:
    seats, left, wanted = position.seats, position.tricks_left, need(position, position.turn)
    playing = not is_bidding(position)
    place = position.on_table if playing else position.bids_made
    hungry = sated = wanted_by_rivals = 0
    for step in range(1, seats):
        rival = seat_after(position, position.turn, step)
        if position.bids[rival] != NO_BID:
            hungry += 0 < need(position, rival) <= left
            sated += need(position, rival) == 0
            wanted_by_rivals += min(max(need(position, rival), 0), left)
    spare = left - wanted_by_rivals - max(wanted, 0)
    # fmt: off
    return (
        place == 0, place == 1, place == seats - 2, place == seats - 1, (seats - 1 - place) / 3,
        wanted < 0, playing and wanted == 0, wanted == 1, wanted == 2, wanted > 2,
        wanted / 2, wanted == left, wanted == left - 1, wanted > left,
        max(position.bids[position.turn], 0) / 3,
        sure / 2, playing and sure > wanted, playing and sure == wanted,
        (position.bid_total - position.bids_made * position.size / seats) / 2,
        0.0 if playing else (position.size - position.bid_total) / 4,
        playing * spare / 2, playing and spare < 0, playing and spare == 0, playing and spare > 0,
        hungry / 2, playing and hungry == 0, sated / 2, wanted_by_rivals / left,
    )
    # fmt: on


def _cards_features(position: Position, hand: int) -> Features:
    unseen, trumps, led = position.live & ~hand, position.trumps, position.led
    void_suits = in_void_suits = 0
    for start in range(0, 4 * SUIT_BITS, SUIT_BITS):
        suit = ONE_SUIT << start
        if suit != trumps and not hand & suit:
            void_suits += 1
            in_void_suits += count(unseen & suit)
    is_open = led != 0
    # fmt: off
    return (
        count(hand & trumps) / 2, hand & trumps == 0,
        count(unseen & trumps) / 5, unseen & trumps == 0,
        void_suits / 2, in_void_suits / max(count(unseen), 1), _dealt_share(position, unseen),
        is_open and led == trumps, is_open and hand & led == 0, count(unseen & led) / 5,
        is_open and trumps >> position.best & 1 != 0,
        is_open * count(unseen & beaters(position.best, trumps)) / 6,
        is_open and need(position, position.best_seat) == 0,
        is_open and need(position, position.best_seat) > 0,
        count(hand & honours(position)) / 2, count(unseen & honours(position)) / 2,
    )
    # fmt: on


def _rival_features(position: Position, hand: int, foreheads: list[int], step: int) -> Features:
    """Of the seat that is `step` places on."""
    rival, left = seat_after(position, position.turn, step), position.tricks_left
    has_bid, wanted = position.bids[rival] != NO_BID, need(position, rival)
    unseen, rounds = position.live & ~hand, position.past_rounds + 3
    likely = unseen & ~position.voids[rival] & ~position.doubts[rival]
    guessed = unseen & ~position.voids[rival] & ~position.hunches[rival]
    past_share = position.past_cards / position.seats
    own_chance = their_chance = 0.0
    if foreheads[rival]:
        own_chance = forehead_chance(position, foreheads, position.turn)
        their_chance = forehead_chance(position, foreheads, rival)
    # fmt: off
    return (
        1.0, has_bid, max(position.bids[rival], 0) / 3, wanted / 2,
        has_bid and wanted == 0, wanted == 1, wanted < 0 or wanted > left, wanted == left,
        step >= position.seats - position.on_table,
        position.on_table > 0 and position.best_seat == rival,
        is_bidding(position) and rival == position.first,
        position.voids[rival] & position.trumps != 0,
        count(unseen & position.voids[rival]) / max(count(unseen), 1),
        count(likely & position.trumps) / 5,
        position.trumps_played[rival] / 2, position.tops_played[rival] / 2,
        _squash(position.stakes[rival]),
        2 * (position.past_bid[rival] - past_share) / (past_share + 3),
        3 * (position.past_exact[rival] - USUAL_EXACT_SHARE * position.past_rounds) / rounds,
        2 * position.past_over[rival] / rounds, 2 * position.past_under[rival] / rounds,
        2 * own_chance, 2 * their_chance, foreheads[rival] & position.trumps != 0,
        position.honours_played[rival], position.surprises[rival],
        count(unseen & position.hunches[rival]) / max(count(unseen), 1),
        count(guessed & position.trumps) / 5,
    )
    # fmt: on


def outlook(position: Position, hand: int) -> Outlook:
    """What the features of all the cards in a hand have in common."""
    unseen, voids, ruffed, with_hungry, with_sated = position.live & ~hand, 0, 0, 0, 0
    for step in range(1, position.seats):
        rival = seat_after(position, position.turn, step)
        void = position.voids[rival]
        voids += void & TWOS
        ruffed |= void if unseen & position.trumps & ~void else 0
        if need(position, rival) > 0:
            with_hungry |= unseen & ~void & ~position.doubts[rival]
        else:
            with_sated |= unseen & ~void & ~position.doubts[rival]
    return _dealt_share(position, unseen), voids, ruffed, with_hungry, with_sated


def card_features(position: Position, hand: int, card: int, shared: Outlook) -> Features:
    share, voids, ruffed, with_hungry, with_sated = shared
    unseen, suit, over, under = position.live & ~hand, suit_of(card), above(card), below(card)
    trump, higher, lower = suit == position.trumps, count(unseen & over), count(unseen & under)
    own_higher, own_lower = count(hand & over), count(hand & under)
    height = (lower + 0.5) / (higher + lower + 1)
    pool, held = count(unseen), position.tricks_left
    # fmt: off
    return (
        trump, not trump, suit == position.led,
        higher / 4, higher == 0, higher == 1, lower / 4, lower == 0, lower == 1,
        2 * height - 1, trump * height, trump and higher <= own_higher,
        own_higher / 2, own_lower / 2, own_higher == 0, own_lower == 0,
        own_lower >= higher, own_higher >= lower,
        share * higher / 2, share * lower / 2,
        _power(1 - share, higher), _power(1 - share, lower),
        count(unseen & below(lowest(hand & suit))) / 3,
        count(unseen & above(highest(hand & suit))) / 3,
        2 * _chance_of_none(pool, held, higher + lower),
        ((voids & suit) >> (card & -SUIT_BITS)) / 2, ruffed & suit != 0,
        count(with_hungry & over) / 4, count(with_sated & over) / 4, count(with_sated & under) / 4,
    )
    # fmt: on


def _threat_features(position: Position, hand: int, top: int, step: int) -> Features:
    """Of a seat that is yet to play to a trick which `top` is winning.

    The chances that it can take the trick, that it must, that it will, and that it cannot follow.
    Then the last two again, if the hunches about it are right.
    """
    rival, held = seat_after(position, position.turn, step), position.tricks_left
    led, takers = position.led or suit_of(top), beaters(top, position.trumps)
    possible = position.live & ~hand & ~position.voids[rival]
    can, must, void = _threat(possible, held, led, position.trumps, takers)
    likely = possible & ~position.doubts[rival]
    likely_can, likely_must = can, must
    if likely != possible and count(likely) >= held:
        likely_can, likely_must, _ = _threat(likely, held, led, position.trumps, takers)
    guessed = possible & ~position.hunches[rival]
    guessed_can, guessed_must, guessed_void = can, must, void
    if guessed != possible and count(guessed) >= held:
        guessed_can, guessed_must, guessed_void = _threat(
            guessed, held, led, position.trumps, takers
        )
    if need(position, rival) > 0:
        return can, must, likely_can, void, guessed_can, guessed_void
    return can, must, likely_must, void, guessed_must, guessed_void


def _trick_features(
    position: Position,
    wins: bool,
    cannot: float,
    need_not: float,
    will_not: float,
    would_not: float,
) -> Features:
    """From the chances that no later seat can, must, will and by the hunches would take it."""
    wanted = need(position, position.turn)
    holder = need(position, position.best_seat) if position.on_table else 0
    taken = wins * will_not
    # fmt: off
    return (
        1.0, wins, wins * cannot, wins * need_not, taken, wins and cannot == 1,
        taken * (wanted > 0), taken * (wanted == 0), taken * (wanted == 1),
        will_not - taken, (will_not - taken) * (holder == 0), (will_not - taken) * (holder > 0),
        not wins and holder == 1, wins and position.on_table > 0 and holder == 0,
        wins * would_not * (wanted > 0), wins * would_not * (wanted == 0), (not wins) * would_not,
    )
    # fmt: on


def bid_features(position: Position, sure: int, bid: int) -> Features:
    later = position.seats - 1 - position.bids_made
    unclaimed = position.size - position.bid_total - bid
    # fmt: off
    return (
        1.0, bid == 0, bid == 1, bid == 2, bid == 3, bid == 4, bid / 2, bid == position.size,
        bid == sure, (bid - sure) / 2, (unclaimed - later * position.size / position.seats) / 2,
        unclaimed < 0, unclaimed == 0, unclaimed == 1,
        legal_bids(position) >> (bid + 1) & 1, legal_bids(position) << 1 >> bid & 1,
    )
    # fmt: on


def _threat(pool: int, held: int, led: int, trumps: int, takers: int) -> tuple[float, float, float]:
    """For a hand of `held` cards drawn from `pool`."""
    size, following = count(pool), count(pool & led)
    void, winners = _chance_of_none(size, held, following), count(pool & led & takers)
    can = 1 - _chance_of_none(size, held, winners)
    must = _chance_of_none(size, held, following - winners) - void
    ruffs = pool & trumps & ~led
    if ruffs and void:
        size, winners = size - following, count(ruffs & takers)
        no_trump = _chance_of_none(size, held, count(ruffs))
        can += void * (1 - _chance_of_none(size, held, winners))
        must += void * (_chance_of_none(size, held, count(ruffs) - winners) - no_trump)
    return can, must, void


def forehead_chance(position: Position, foreheads: list[int], seat: int) -> float:
    """The share of the unseen cards that would win for a seat, against the others in sight."""
    unseen, others = position.live, 0
    for other in range(position.seats):
        unseen &= ~foreheads[other]
        others |= 0 if other == seat else foreheads[other]
    led = 0 if seat == position.first else foreheads[position.first]
    winners = 0
    for start in range(0, 4 * SUIT_BITS, SUIT_BITS):
        suit = ONE_SUIT << start
        in_the_running = not led or led & suit or suit == position.trumps
        if in_the_running and not others & position.trumps & ~suit:
            winners |= above(highest(others & suit)) if others & suit else suit
    return count(unseen & winners) / count(unseen)


def _dealt_share(position: Position, unseen: int) -> float:
    """The chance that an unseen card is in a rival's hand."""
    held = (position.seats - 1) * position.tricks_left - position.on_table
    return min(held / max(count(unseen), 1), 1.0)


@cache
def _chance_of_none(pool: int, drawn: int, marked: int) -> float:
    """The chance that cards drawn from a pool include none of its marked ones."""
    if marked + drawn > pool:
        return 0.0
    ways = total = 1
    for step in range(min(drawn, marked)):
        ways *= pool - max(drawn, marked) - step
        total *= pool - step
    return ways / total


def _power(base: float, exponent: int) -> float:
    result = 1.0
    for _ in range(exponent):
        result *= base
    return result


def _squash(stake: int) -> float:
    """0 for the usual stake, and between -2 and 2 for any."""
    return 2 * (stake - 60) / (stake + 60)
