"""Reading a game's past. Only here does it matter whether the game is packed."""

from base64 import b64decode
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Text,
    bindparam,
    cast,
    func,
    literal_column,
    select,
)

from whist.backend import Backend
from whist.db.connections import Precompiled, id_array
from whist.db.schema import Id
from whist.errors import Refusal
from whist.rules.events import Event, Prompt
from whist.rules.round import Round
from whist.store.company import load_people
from whist.store.loading import ACCESS, LOST_TOKENS, TABLE, array_of, json_row, to_table
from whist.store.pack_format import unpack_events, unpack_outline, unpack_rounds, unpack_without
from whist.store.stored_rounds import to_hands, to_rounds
from whist.store.tables import bids, departures, events, games, packs, rounds, tricks
from whist.table.past import SEATING_EVENTS, Seating
from whist.table.seats import Departure
from whist.table.table import Table

_GAME_ID = bindparam("game_id", type_=Id)
_AFTER, _LAST = (bindparam(name, type_=BigInteger) for name in ("after", "last"))


def _of_round(value: Any, order: Any) -> ColumnElement[Any]:
    table = order.table
    query = select(value).where(table.c.game_id == _GAME_ID, table.c.round == rounds.c.number)
    return array_of(query.order_by(order))


_BIDS = _of_round(bids.c.tricks, bids.c.seq)
_CARDS = _of_round(func.unnest(tricks.c.cards), tricks.c.number)  # An open trick has no row.
ROUND_ROWS = array_of(
    select(json_row(rounds.c.hands, rounds.c.trump_card, _BIDS, _CARDS))
    .where(rounds.c.game_id == _GAME_ID, rounds.c.number <= _LAST)
    .order_by(rounds.c.number)
)
EVENT_ROWS = array_of(
    select(json_row(events.c.public, events.c.hands, events.c.prompt))
    .where(events.c.game_id == _GAME_ID, events.c.seq > _AFTER, events.c.seq <= _LAST)
    .order_by(events.c.seq)
)
_PACK = select(func.encode(packs.c.data, literal_column("'base64'"))).where(
    packs.c.game_id == _GAME_ID
)
_ROUNDS = select(json_row(_PACK.scalar_subquery(), ROUND_ROWS))
_EVENTS = select(json_row(_PACK.scalar_subquery(), EVENT_ROWS))

# Every event starts `{"seq":1,"type":"`. Cutting its text is seven times as fast as parsing it.
_TYPE = func.split_part(cast(events.c.public, Text), literal_column("'\"'"), literal_column("6"))
_SEATING_ROWS = select(events.c.public).where(
    events.c.game_id == _GAME_ID, _TYPE.in_(SEATING_EVENTS)
)
_DEPARTURES = select(json_row(*departures.c[Departure._fields])).where(
    departures.c.game_id == _GAME_ID
)
_SEATING = select(
    json_row(
        _PACK.scalar_subquery(),
        array_of(_SEATING_ROWS.order_by(events.c.seq)),
        array_of(_DEPARTURES),
    )
)


def _feed(table: ColumnElement[Any]) -> Precompiled:
    game = select(table).select_from(games).where(games.c.id == _GAME_ID).scalar_subquery()
    pack = _PACK.where(packs.c.last_seq > _AFTER, _LAST > _AFTER).scalar_subquery()
    return Precompiled(select(json_row(game, pack, EVENT_ROWS, LOST_TOKENS)))


_WHOLE_FEED, _ACCESS_FEED = _feed(TABLE), _feed(ACCESS)


class Feed(NamedTuple):
    """Some events, with their game as it stood when they were read. Nothing in it is filtered."""

    table: Table | None
    events: list[Event]
    lost_tokens: list[str]  # the tokens asked about that are revoked or banned


def load_feed(
    connection: Connection,
    game_id: str,
    after: int,
    last: int,
    token_ids: Collection[str] = (),
    whole_table: bool = False,
) -> Feed:
    """Without `whole_table`, the table tells who may see what, but has no names and no round."""
    statement = _WHOLE_FEED if whole_table else _ACCESS_FEED
    asked = {"game_id": game_id, "token_ids": id_array(token_ids)}
    table, pack, rows, lost_tokens = statement.run(connection, after=after, last=last, **asked)
    if table and not whole_table:
        _, row, *_ = table
        row["current_round"] = None  # Replaying it is the costliest part of building a table.
    if pack:
        rows = unpack_events(b64decode(pack), after, last) + rows
    found = [
        Event(public, hands and to_hands(hands), prompt and Prompt(*prompt))
        for public, hands, prompt in rows
    ]
    return Feed(table and to_table(*table), found, lost_tokens)


def read_outline(backend: Backend, table: Table, *names: str) -> list[dict[str, Any]]:
    """Return the public part of every event. Fields but `type` and `names` may be missing."""
    asked = {"game_id": table.id, "after": 0, "last": table.version}
    with backend.database.connect() as connection:
        pack, rows = connection.execute(_EVENTS, asked).scalar_one()
    packed = unpack_outline(b64decode(pack), {"type", *names}) if pack else []
    return packed + [public for public, _, _ in rows]


def read_seating(backend: Backend, table: Table) -> Seating:
    with backend.database.connect() as connection:
        pack, rows, left = connection.execute(_SEATING, {"game_id": table.id}).scalar_one()
        gone = list(map(Departure._make, left))
        ids = {each.player_id for each in gone} | {s.player_id for s in table.seats if s.player_id}
        people = load_people(connection, ids)
    if pack:
        rows = unpack_without(b64decode(pack), "round") + rows
    # Whatever has happened since the table was read is left out.
    known = [row for row in rows if row["type"] in SEATING_EVENTS and row["seq"] <= table.version]
    return Seating(known, gone, people)


def read_rounds(backend: Backend, table: Table, last: int | None = None) -> list[Round]:
    """Read the rounds from the first to `last`, or else all that have begun."""
    if table.game is None:
        return []
    current = table.game.round
    earlier = last or current.number - 1
    with backend.database.connect() as connection:
        pack, rows = connection.execute(
            _ROUNDS, {"game_id": table.id, "last": earlier}
        ).scalar_one()
    found = to_rounds(table.setup, unpack_rounds(b64decode(pack))[:earlier] if pack else rows)
    return found if last else [*found, current]


def read_round(backend: Backend, table: Table, number: int) -> Round:
    if table.game and number == table.game.round.number:
        return table.game.round
    is_earlier = table.game and 1 <= number < table.game.round.number
    if is_earlier and (found := read_rounds(backend, table, number)):
        return found[-1]
    raise Refusal("not_found", "That round has not begun. Rounds count from 1 to `current_round`.")
