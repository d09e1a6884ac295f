"""Reading a game as it stands: in one statement, so from one snapshot and with no lock."""

from dataclasses import fields
from typing import Any

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    Connection,
    Select,
    Text,
    bindparam,
    case,
    cast,
    func,
    literal_column,
    null,
    select,
)

from whist.backend import Backend
from whist.bots import LEVELS
from whist.db.callers import Caller
from whist.db.clock import NOW
from whist.db.connections import Precompiled
from whist.db.schema import Id, Time, players, tokens
from whist.db.uptime import DOWNTIME
from whist.errors import Unauthenticated
from whist.rules.deals import Deal
from whist.rules.game import Setup
from whist.rules.options import Rules
from whist.store.stored_rounds import to_game, to_hands
from whist.store.tables import LABELS, games, ratings, seats
from whist.table.access import seen_by
from whist.table.deadlines import excuse_outages
from whist.table.policy import Policy
from whist.table.seats import Seat, Skill
from whist.table.table import Table, Unsaved
from whist.times import parse_time

LEVEL_RATINGS = {name: level.rating for name, level in LEVELS.items()}

# The fields of a table that are stored as they are, each in the column of its name.
PLAIN_FIELDS = [field.name for field in fields(Table) if field.name in games.c]
_TIMES = [name for name in (*PLAIN_FIELDS, *Policy._fields) if games.c[name].type is Time]

json_row = func.json_build_array


def array_of(query: Select[Any]) -> ColumnElement[Any]:
    return func.array(query.scalar_subquery())


def skill_of(player_id: Any) -> ColumnElement[Any]:
    query = select(json_row(*(ratings.c[name] for name in Skill._fields)))
    return query.where(ratings.c.player_id == player_id).correlate_except(ratings).scalar_subquery()


def profile_of(player_id: Any, *more: str) -> list[ColumnElement[Any]]:
    """Select the name, the avatar and any more. As subqueries, they are look-ups at any size."""
    them = select().where(players.c.id == player_id).correlate_except(players)
    shown = players.c["name", "avatar", *more]
    return [them.add_columns(column).scalar_subquery().label(column.name) for column in shown]


def is_welcome(token_id: Any) -> ColumnElement[bool]:
    """Select true if a token works, false if its player is banned, and NULL if it is revoked."""
    allowed = select(~players.c.banned).where(players.c.id == tokens.c.player_id)
    return select(allowed.scalar_subquery()).where(tokens.c.id == token_id).scalar_subquery()


_asked = func.unnest(cast(bindparam("token_ids"), ARRAY(Id))).column_valued("asked")
LOST_TOKENS = array_of(select(_asked).where(is_welcome(_asked).is_not(True)))

_is_rating_shown = games.c.rated & (games.c.status == literal_column("'waiting'"))
_about = json_row(
    players.c.name,
    case((_is_rating_shown, skill_of(seats.c.player_id))),
    players.c.avatar,
    players.c.program,
)
_PERSON = (
    select(_about)
    .where(players.c.id == func.coalesce(seats.c.player_id, seats.c.declined_id))
    .correlate_except(players)
    .scalar_subquery()
)
_NOBODY = None, None, None, False
_SEAT = [seats.c[name] for name in Seat._fields if name in seats.c]
_OF_GAME = select().where(seats.c.game_id == games.c.id).order_by(seats.c.seat).correlate(games)
_PEOPLE = array_of(_OF_GAME.add_columns(_PERSON))
_SEATS = array_of(_OF_GAME.add_columns(json_row(_PERSON, *_SEAT)))
_NAMELESS_SEATS = array_of(_OF_GAME.add_columns(json_row(null(), *_SEAT)))
_DOWNTIME = case((games.c.contested, DOWNTIME))
_STATE = json_row(games.c.id, games.c.revision, games.c.updated_at, _PEOPLE, _DOWNTIME)
# This hash changes whenever `TABLE` does, apart from the time of the read, and costs far less.
STAMP = func.md5(cast(_STATE, Text))
# A game with its seats is read as one JSON value, which is much faster than thirty columns.
TABLE = json_row(NOW, games.table_valued(), _SEATS, _DOWNTIME)
# Who may see a game, and what they see of its events, depend on no profile and no clock.
ACCESS = json_row(NOW, games.table_valued(), _NAMELESS_SEATS, null())

_THE_TABLE = select(TABLE).select_from(games).where(games.c.id == bindparam("game_id"))
_FOR_TOKEN = Precompiled(
    select(json_row(is_welcome(bindparam("token_id")), _THE_TABLE.scalar_subquery()))
)


def load_table(connection: Connection, game_id: str) -> Table | None:
    found = connection.scalar(_THE_TABLE, {"game_id": game_id})
    return to_table(*found) if found else None


def visible_table(backend: Backend, connection: Connection, caller: Caller, game_id: str) -> Table:
    """Load a game that the caller can see, and check that their token still works."""
    welcome, found = _FOR_TOKEN.run(connection, token_id=caller.token_id, game_id=game_id)
    if not welcome:
        raise Unauthenticated
    table = found and to_table(*found)
    if table and table.seat_of(caller.player_id) is None:
        admit_audience(backend, connection, table)
    return seen_by(table, caller.player_id)


def admit_audience(backend: Backend, connection: Connection, table: Table) -> None:
    """Load the players who may watch a private game without a seat."""
    table.audience = [id_ for find in backend.audiences for id_ in find(connection, table)]


def to_rules(stored: dict[str, Any]) -> Rules:
    stored["schedule"] = tuple(stored["schedule"])
    return Rules(**stored)


def to_table(
    now: str, row: dict[str, Any], seat_rows: list[list[Any]], downtime: float | None
) -> Table:
    """Build a table from the parts of `TABLE`."""
    rules = to_rules(row["rules"])
    deals = tuple(Deal(to_hands(hands), trump_card) for hands, trump_card in row["deals"])
    setup = Setup(rules, row["seat_count"], row["secret"], row["first_dealer"], deals)
    seated = [Seat(kind, id_, *person or _NOBODY, *rest) for person, kind, id_, *rest in seat_rows]
    if row["rated"]:
        seated = [seat._replace(skill=seat.skill and Skill(*seat.skill)) for seat in seated]
    row |= {name: parse_time(row[name]) for name in _TIMES if row[name]}
    table = Table(
        now=parse_time(now),
        setup=setup,
        seats=seated,
        policy=Policy._make(map(row.__getitem__, Policy._fields)),
        labels={name: row[name] for name in LABELS if row[name] is not None},
        level_ratings=LEVEL_RATINGS,
        game=row["current_round"] and to_game(setup, row["current_round"]),
        unsaved=Unsaved(row["status"], tuple(seated)),
        **{name: row[name] for name in PLAIN_FIELDS},
    )
    if downtime:
        excuse_outages(table, downtime)
    return table
