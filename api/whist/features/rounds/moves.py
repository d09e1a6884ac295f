"""A person's bid or card."""

from typing import NamedTuple

from whist.backend import Backend
from whist.db.callers import Caller
from whist.errors import Refusal
from whist.rules.events import BidMade, CardPlayed
from whist.rules.round import Move, Turn
from whist.store import following
from whist.store.changes import change
from whist.store.following import MOST_EVENTS, Events
from whist.store.history import load_feed
from whist.table.access import current_turn, event_seen_from, not_your_turn, own_seat
from whist.table.play import move_as_person
from whist.table.table import Table

SEARCH_BATCH = 100


class MoveOutcome(NamedTuple):
    table: Table
    events: Events  # from the move on, as the mover sees them
    is_new: bool


def make_move(
    backend: Backend, caller: Caller, game_id: str, round_: int, trick: int | None, move: Move
) -> MoveOutcome:
    """Make the move at the turn named, or find that it was made there before."""

    def act(table: Table) -> int | None:
        turn = Turn(own_seat(table, caller.player_id), round_, trick)
        if turn == table.turn:
            move_as_person(table, turn.seat, move)
            return None
        if made := _earlier_move(backend, table, turn):
            _require_same(made, move)
            return made["seq"]
        current_turn(table)
        raise not_your_turn(table)

    table, earlier = change(backend, caller, game_id, act)
    if earlier:
        last = min(earlier - 1 + MOST_EVENTS, table.version)
        since = following.read(backend, caller, game_id, earlier - 1, last)
        return MoveOutcome(table, since.events_for(caller), False)
    seat, steps = own_seat(table, caller.player_id), table.unsaved.steps
    return MoveOutcome(table, [event_seen_from(table, seat, event) for event, _ in steps], True)


def _earlier_move(backend: Backend, table: Table, turn: Turn) -> BidMade | CardPlayed | None:
    if not (table.game and 1 <= turn.round <= table.game.round.number):
        return None
    # We can skip the earlier rounds' events: one for each move and trick, and three for the round.
    count, sizes = len(table.seats), table.setup.rules.schedule[: turn.round - 1]
    before = sum(count + size * (count + 1) + 3 for size in sizes)
    for after in range(before, table.version, SEARCH_BATCH):
        with backend.database.connect() as connection:
            feed = load_feed(connection, table.id, after, min(after + SEARCH_BATCH, table.version))
        for event, _, _ in feed.events:
            if event["type"] == "bid_made" or event["type"] == "card_played":
                if (event["seat"], event["round"], event.get("trick")) == turn:
                    return event
                if event["round"] > turn.round:
                    return None
    return None


def _require_same(made: BidMade | CardPlayed, move: Move) -> None:
    if move != (made["tricks"] if made["type"] == "bid_made" else made["card"]):
        who = f"At {made['at']} the server made" if made["auto"] else "You have made"
        detail = f"{who} a different move at this URL. Read the game for your next one."
        raise Refusal("already_moved", detail, auto=made["auto"])
