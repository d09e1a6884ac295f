"""Plays a round at each of many tables, and keeps the network's decisions to learn from."""

from random import random, seed
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from training.compiled import TABLE_RECORD
from training.styles import SELFISH, STEADY, likely_tricks, scripted_move, seat_players
from training.table import deal, end_round, hand_in_sight, make_move, payoff, start_game
from whist.bots.features import (
    BID_AT,
    CARD_WIDTH,
    MOVE_WIDTH,
    TABLE_WIDTH,
    bid_features,
    card_features,
    outlook,
    put,
    write_play,
    write_table,
)
from whist.bots.position import (
    FOREHEAD,
    count,
    distinct_cards,
    is_bidding,
    legal_bids,
    lowest,
    need,
    seat_after,
    sensible_bids,
    sure_tricks,
)
from whist.rules.cards import MAX_HAND_SIZE, MAX_SEATS

Array = np.ndarray[Any, Any]

MAX_MOVES = MAX_HAND_SIZE + 1
SECRETS_A_SEAT = 8
SECRET_WIDTH = MAX_SEATS * SECRETS_A_SEAT
DECISIONS_A_TABLE = 12  # room for twice the mean

DECISION = np.dtype(
    [(name, np.int64) for name in ("table", "seat", "moves", "cards", "chosen", "slipped")]
    + [(name, np.int64) for name in ("won", "sure", "left", "tricks", "steady")]
    + [(name, np.int64) for name in ("stake", "triangular")]
    + [(name, np.float32) for name in ("log_chance", "value", "advantage")]
    + [("needs", np.int64, (MAX_MOVES,)), ("exact", np.float32, (MAX_SEATS,))],
    align=True,
)


class Experience(NamedTuple):
    """A row for each decision. Features are bfloat16, which NumPy holds as int16."""

    decisions: Array
    table: Array
    secrets: Array  # what only the critic sees
    cards: Array
    moves: Array


def new_experience(table_count: int) -> Experience:
    rows = table_count * DECISIONS_A_TABLE
    return Experience(
        np.zeros(rows, DECISION),
        np.zeros((rows, TABLE_WIDTH), np.int16),
        np.zeros((rows, SECRET_WIDTH), np.int16),
        np.zeros((rows, MAX_HAND_SIZE, CARD_WIDTH), np.int16),
        np.zeros((rows, MAX_MOVES, MOVE_WIDTH), np.int16),
    )


def new_tables(table_count: int, random_seed: int) -> Array:
    tables = np.zeros(table_count, TABLE_RECORD)
    _stagger(tables, random_seed)
    return tables


@njit
def _stagger(tables: Array, random_seed: int) -> None:
    """Script the start of each first game, so that the tables are at different rounds."""
    seed(random_seed)
    for table in tables:
        start_game(table)
        seat_players(table)
        for _ in range(int(random() * table.rounds)):
            deal(table)
            while table.tricks_left:
                style = table.styles[table.turn]
                make_move(table, scripted_move(table, STEADY if style < 0 else style, 0))
            end_round(table)
        deal(table)


@njit
def next_round(tables: Array) -> None:
    for table in tables:
        end_round(table)
        if table.past_rounds == table.rounds:
            start_game(table)
            seat_players(table)
        deal(table)


@njit
def advance(tables: Array, seen: Experience, row: int) -> int:
    """Play each table up to the network's next decision, written from `row` on. Returns the end."""
    foreheads, scratch = np.zeros(MAX_SEATS, np.int64), tables[:1].copy()
    for index, table in enumerate(tables):
        while table.tricks_left:
            style, hand = table.styles[table.turn], hand_in_sight(table)
            if style >= 0 or row == len(seen.decisions):
                habits = style if style >= 0 else STEADY
                make_move(table, scripted_move(table, habits, table.slips[table.turn]))
                continue
            moves = legal_bids(table) if is_bidding(table) else distinct_cards(table, hand)
            # A forced move is sometimes kept, since hints rate those too.
            if count(moves) == 1 and random() > 0.04:
                make_move(table, lowest(moves))
                continue
            for seat in range(table.seats):
                in_sight = is_bidding(table) and table.sight == FOREHEAD and seat != table.turn
                foreheads[seat] = table.hands[seat] if in_sight else 0
            seen.decisions[row].table = index
            _observe(table, hand, foreheads, moves, seen, row)
            _write_secrets(seen.secrets[row], tables, index, scratch)
            row += 1
            break
    return row


@njit(_nrt=False)
def _observe(table: Any, hand: int, foreheads: Any, moves: int, seen: Experience, row: int) -> None:
    decision, sure, bidding = seen.decisions[row], sure_tricks(table, hand), is_bidding(table)
    moves = sensible_bids(table, sure) if bidding else moves
    decision.seat, decision.moves, decision.cards = table.turn, moves, count(hand)
    decision.won, decision.sure, decision.left = table.won[table.turn], sure, table.tricks_left
    decision.stake, decision.triangular = table.stakes[table.turn], table.triangular
    seen.table[row][:] = 0
    write_table(seen.table[row], table, hand, foreheads, sure, table.styles[table.turn] == SELFISH)
    for slot in range(count(moves)):
        seen.moves[row, slot][:] = 0
    rest, slot, shared = hand, 0, outlook(table, hand)
    for place in range(count(hand)):
        card = lowest(rest)
        rest &= rest - 1
        features = card_features(table, hand, card, shared)
        put(seen.cards[row, place], 0, features)
        if not bidding and moves >> card & 1:
            put(seen.moves[row, slot], 0, features)
            write_play(seen.moves[row, slot], table, hand, card)
            decision.needs[slot] = need(table, table.turn)
            slot += 1
    while bidding and moves:
        put(seen.moves[row, slot], BID_AT, bid_features(table, sure, lowest(moves)))
        decision.needs[slot] = lowest(moves)
        moves &= moves - 1
        slot += 1


@njit(_nrt=False)
def _write_secrets(row: Any, tables: Array, index: int, scratch: Array) -> None:
    """Each seat's true hand in brief, and how it fares if scripts finish the round."""
    table = tables[index]
    scratch[0] = table
    ending = scratch[0]
    while ending.tricks_left:
        style = ending.styles[ending.turn]
        make_move(ending, scripted_move(ending, STEADY if style < 0 else style, 0))
    row[:] = 0
    for step in range(table.seats):
        seat = seat_after(table, table.turn, step)
        hand, extra = table.hands[seat], ending.won[seat] - ending.bids[seat]
        surplus = likely_tricks(table, hand) - need(table, seat)
        secrets = (
            extra == 0,
            extra / 2,
            (ending.won[seat] - table.won[seat]) / 2,
            surplus,
            abs(surplus),
            count(hand & table.trumps) / 2,
            table.styles[seat] >= 0,
            _reward(ending, seat),
        )
        put(row, step * SECRETS_A_SEAT, secrets)


@njit(_nrt=False)
def _reward(table: Any, seat: int) -> float:
    """Scaled by the table's stakes, so that no rules outweigh the others."""
    rivals, stakes = 0.0, 0
    for other in range(table.seats):
        rivals += 0.0 if other == seat else payoff(table, other) / (table.seats - 1)
        stakes += table.stakes[other]
    scale = 2 + stakes / table.seats / 20 + table.triangular * table.size / table.seats
    selfish = table.styles[seat] == SELFISH
    reward: float = (payoff(table, seat) - (0.6 * scale if selfish else rivals)) / scale
    return reward


@njit
def act(tables: Array, decisions: Array, logits: Array, values: Array) -> None:
    """Draw each decision's move from the network's policy, and make it."""
    start = 0
    for row, decision in enumerate(decisions):
        table, size = tables[decision.table], count(decision.moves)
        own = logits[start : start + size]
        start += size
        top, total = own.max(), 0.0
        for logit in own:
            total += np.exp(logit - top)
        chosen, draw = 0, random() * total - np.exp(own[0] - top)
        while draw > 0 and chosen < size - 1:
            chosen += 1
            draw -= np.exp(own[chosen] - top)
        decision.slipped = size > 1 and 100 * random() < table.slips[table.turn]
        if decision.slipped:
            chosen = int(random() * size)
        decision.chosen, decision.value = chosen, values[row]
        decision.log_chance = own[chosen] - top - np.log(total)
        moves = decision.moves
        for _ in range(chosen):
            moves &= moves - 1
        make_move(table, lowest(moves))


@njit
def judge(tables: Array, decisions: Array, trace: float) -> None:
    """Fill in how each decision turned out, with generalised advantage estimation."""
    target = np.zeros((len(tables), MAX_SEATS))
    steady = np.ones((len(tables), MAX_SEATS), np.int64)
    for index, table in enumerate(tables):
        for seat in range(table.seats):
            target[index, seat] = _reward(table, seat)
    for row in range(len(decisions) - 1, -1, -1):
        decision = decisions[row]
        table, at = tables[decision.table], (decision.table, decision.seat)
        decision.advantage = target[at] - decision.value
        decision.tricks, decision.steady = table.won[decision.seat] - decision.won, steady[at]
        # What followed a slip says nothing about the moves before it.
        target[at] = decision.value + (0.0 if decision.slipped else trace * decision.advantage)
        steady[at] &= not decision.slipped
        decision.exact[:] = 0
        for step in range(table.seats):
            decision.exact[step] = need(table, seat_after(table, decision.seat, step)) == 0


@njit
def pack(seen: Experience, rows: Array, padding: int) -> tuple[Array, ...]:
    """The fields of a `model.Batch`. Padding keeps the shapes few, and each costs a compilation."""
    size = (len(rows) // (padding // 4) + 1) * (padding // 4)
    card_ends, move_ends = np.zeros(size + 1, np.int64), np.zeros(size + 1, np.int64)
    table = np.zeros((size, TABLE_WIDTH), np.int16)
    secrets = np.zeros((size, SECRET_WIDTH), np.int16)
    for index in range(size):
        card_ends[index + 1], move_ends[index + 1] = card_ends[index], move_ends[index]
        if index < len(rows):
            decision = seen.decisions[rows[index]]
            card_ends[index + 1] += decision.cards
            move_ends[index + 1] += count(decision.moves)
            _copy(seen.table[rows[index]], table[index])
            _copy(seen.secrets[rows[index]], secrets[index])
    cards, card_owners = _ragged(seen.cards, rows, card_ends, padding)
    moves, move_owners = _ragged(seen.moves, rows, move_ends, padding)
    return table, secrets, cards, card_owners, card_ends[:-1], moves, move_owners, move_ends[:-1]


@njit
def _ragged(source: Array, rows: Array, ends: Array, padding: int) -> tuple[Array, Array]:
    size, width = (ends[-1] // padding + 1) * padding, source.shape[2]
    packed, owners = np.zeros((size, width), np.int16), np.full(size, len(ends) - 2)
    flat_source, flat = source.reshape(len(source), -1), packed.reshape(-1)
    for index, row in enumerate(rows):
        _copy(flat_source[row], flat[ends[index] * width : ends[index + 1] * width])
        owners[ends[index] : ends[index + 1]] = index
    return packed, owners


@njit(_nrt=False)
def _copy(source: Array, target: Array) -> None:
    for index in range(len(target)):  # several times faster than Numba's slice assignment
        target[index] = source[index]
