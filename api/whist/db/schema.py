"""The tables. A change here needs a migration, and a test holds the two together."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import (
    ARRAY,
    JSON,
    Boolean,
    CheckConstraint,
    Column,
    ColumnElement,
    Computed,
    DateTime,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
    cast,
    func,
    text,
)

from whist.db.clock import NOW

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pkey",
        "fk": "%(table_name)s_%(column_0_name)s_fkey",
        "uq": "%(table_name)s_%(column_0_N_name)s_key",
        "ck": "%(table_name)s_%(constraint_name)s_check",
        "ix": "%(table_name)s_%(column_0_N_name)s_idx",
    }
)

Id = Uuid(as_uuid=False)
Time = DateTime(timezone=True)


def any_of(ids: Iterable[str]) -> ColumnElement[Any]:
    """Unlike `IN`, a comparison with this is the same statement for any number of ids."""
    return func.any(cast(list(ids), ARRAY(Id)))


def _required(name: str, type_: Any, **options: Any) -> Column[Any]:
    return Column(name, type_, nullable=False, **options)


def _key(name: str, type_: Any = SmallInteger) -> Column[Any]:
    return Column(name, type_, primary_key=True, autoincrement=False)


def _owner(name: str, target: str, **options: Any) -> Column[Any]:
    return Column(name, Id, ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


def _mention(name: str) -> Column[Any]:
    """A player's id, in a row that stays when they are deleted."""
    return Column(name, Id, ForeignKey("players.id", ondelete="SET NULL"))


def _partial(columns: str, where: str, name: str | None = None, unique: bool = False) -> Index:
    return Index(name, *columns.split(), postgresql_where=text(where), unique=unique)


def _round_key() -> tuple[Any, ...]:
    return _key("game_id", Id), _key("round")


players = Table(
    "players",
    metadata,
    _key("id", Id),
    _required("name", Text),
    _required("created_at", Time, server_default=NOW),
    _required("seen_at", Time, server_default=NOW, index=True),  # to within a day
    _required("name_key", Text(collation="C")),  # the name as a search compares it
    _required("banned", Boolean, server_default=text("false")),
    Column("external_id", Text),  # the operator's own id for them
    Column("recovery_hash", LargeBinary),
    Column("recovery_created_at", Time),  # unknown for a code that release 1.1 made
    Column("avatar", Text),
    Column("app_settings", Text),  # JSON, which only the player's app reads
    Index(None, "name_key", "id"),
    _partial("external_id", where="external_id IS NOT NULL", unique=True),
    _partial("recovery_hash", where="recovery_hash IS NOT NULL", unique=True),
)

identities = Table(
    "identities",
    metadata,
    _key("id", Id),
    _owner("player_id", "players.id"),
    _required("issuer", Text),
    _required("subject", Text),
    _required("created_at", Time, server_default=NOW),
    UniqueConstraint("issuer", "subject"),
    Index(None, "player_id", "created_at", "id"),
)

# What is left of a banned player who was deleted: a hash of each way in which they signed in.
bans = Table(
    "bans",
    metadata,
    _key("hash", LargeBinary),
    _required("id", Id, index=True),  # the same for all the hashes of one player
    _required("created_at", Time, server_default=NOW),
)

# The nonces of ID tokens that have been used, until those tokens expire.
nonces = Table(
    "nonces",
    metadata,
    _key("hash", LargeBinary),
    _required("used_at", Time, server_default=NOW),
    _required("expires_at", Time, index=True),
)

blocks = Table(
    "blocks",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    _owner("blocked_id", "players.id", primary_key=True, index=True),
    _required("created_at", Time, server_default=NOW),
    Index(None, "player_id", "created_at", "blocked_id"),
)

reports = Table(
    "reports",
    metadata,
    _key("id", Id),
    _required("created_at", Time, server_default=NOW),
    _mention("reporter_id"),
    _mention("player_id"),
    Column("name", Text),  # the reported player's, at the time of the report
    _required("game_id", Id),
    _required("reason", Text),
    Column("comment", Text),
    _required("resolved", Boolean, server_default=text("false")),
    Index(None, "reporter_id", "created_at", "id"),
    Index(None, "player_id"),
    Index(None, "resolved", "created_at", "id"),
)

_LISTED = "CASE WHEN games >= 5 AND NOT banned THEN round(mu) ELSE NULL::double precision END"
ratings = Table(
    "ratings",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    _required("mu", Double),
    _required("sigma", Double),
    _required("games", Integer),
    _required("rivals", Integer, server_default="0"),
    _required(
        "banned", Boolean, server_default=text("false")
    ),  # a trigger copies it from `players`
    # The value on the leaderboard, or NULL for someone who is not on it.
    Column("listed", Integer, Computed(_LISTED, persisted=True)),
    _partial("listed player_id", where="listed IS NOT NULL"),
    info={"on_conflict": "replace"},
)

# How many players are listed at each rating, so that a rank is a short sum. Triggers on `ratings`
# only ever add rows, so no two games wait for each other, and a background loop merges them.
rating_counts = Table(
    "rating_counts",
    metadata,
    _required("listed", Integer),
    _required("players", Integer),
    Index(None, "listed", "players"),
)

# The established players that each player has beaten. See `table.rating.PEOPLE_CEILING`.
rivals = Table(
    "rivals",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    _owner("rival_id", "players.id", primary_key=True, index=True),
)

tokens = Table(
    "tokens",
    metadata,
    _key("id", Id),
    _owner("player_id", "players.id"),
    _required("hash", LargeBinary, unique=True),
    _required("created_at", Time, server_default=NOW),
    Column("used_at", Time),
    Index(None, "player_id", "created_at", "id"),
)

# Running counts, so that they cost the same after any number of games and outlive a purge.
stats = Table(
    "stats",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    _required("games_finished", Integer),
    _required("wins", Integer),
    _required("rounds_played", Integer),
    _required("exact_bids", Integer),
    info={"on_conflict": "add"},
)

# A move changes no indexed column, so Postgres updates the row without touching an index.
games = Table(
    "games",
    metadata,
    _key("id", Id),
    _required("status", Text),
    _required("version", Integer),  # the latest event
    _required("revision", Integer),  # a write succeeds only if this is still as it was read
    _required("created_at", Time),
    _required("updated_at", Time),
    Column("ended_at", Time),
    _required("visibility", Text),
    _required("practice", Boolean),
    _required("hints", Boolean),
    _required("rated", Boolean),
    Column("turn_seconds", Integer),
    _required("seat_count", SmallInteger),
    _required("rules", JSON),
    _required("secret", Text),
    _required("first_dealer", SmallInteger),
    _required("deals", JSON),
    Column("invite_code", Text),
    Column("starts_at", Time),  # only where matchmaking opened the table
    Column("rematch_id", Id),
    Column("rematch_of", Id),
    Column("tournament_id", Id),
    Column("heat", SmallInteger),
    Column("ends_at", Time),
    _required("sealed", Boolean),
    Column("shelf", Text(collation="C")),  # where the lobby lists it
    Column("current_round", JSON),  # a copy, so that a move reads none of the round's rows
    Column("turn_seat", SmallInteger),
    Column("turn_started_at", Time),
    Column("idle_since", Time),
    Column("hurried_until", Time),
    _required("reminded", Boolean),
    Column("due_at", Time),  # never later than the next deadline, and often earlier
    _required("due_attempts", SmallInteger),
    CheckConstraint("status IN ('waiting', 'active', 'finished', 'abandoned')", "status"),
    CheckConstraint("visibility IN ('private', 'public')", "visibility"),
    _partial("due_at", where="due_at IS NOT NULL"),
    _partial("ended_at", where="ended_at IS NOT NULL"),
    _partial("invite_code", where="invite_code IS NOT NULL", unique=True),
    _partial("tournament_id created_at id", where="tournament_id IS NOT NULL"),
    _partial("shelf created_at id", where="shelf IS NOT NULL"),
    _partial("shelf turn_seconds created_at id", where="shelf IS NOT NULL"),
    _partial(
        "shelf turn_seconds created_at",
        where="shelf IS NOT NULL AND starts_at IS NOT NULL",
        name="games_matchmaking_idx",
    ),
    Index(None, "status", "created_at", "id"),
)

seats = Table(
    "seats",
    metadata,
    _owner("game_id", "games.id", primary_key=True),
    _key("seat"),
    _required("kind", Text),
    _mention("player_id"),
    Column("bot_level", Text),
    _mention("declined_id"),
    _required("host", Boolean),
    _required("autopilot", Boolean),
    _required("timeouts", SmallInteger),
    _required("auto_play", Text),
    _required("missed_moves", SmallInteger),
    Column("gone_seq", Integer),
    Column("forfeit", Text),
    Column("rating", SmallInteger),
    Column("rating_sigma", Double),
    Column("rating_change", SmallInteger),
    Column("new_rating", SmallInteger),
    # Copies from the game, so that one index lists a player's games.
    _required("game_created_at", Time),
    _required("game_status", Text),
    Column("game_updated_at", Time),  # only once it is over, so that a move rewrites no seat
    CheckConstraint("kind IN ('human', 'bot', 'open', 'reserved')", "kind"),
    UniqueConstraint("game_id", "player_id"),
    _partial(
        "player_id game_status game_created_at game_id",
        where="player_id IS NOT NULL",
        name="seats_of_player_idx",
    ),
    _partial(
        "player_id game_status game_updated_at game_id",
        where="player_id IS NOT NULL AND game_updated_at IS NOT NULL",
        name="seats_by_activity_idx",
    ),
    _partial("declined_id", where="declined_id IS NOT NULL"),
    info={"on_conflict": "replace"},
)

# Who has left or been removed. It lets a repeat succeed, and keeps a removed player out.
departures = Table(
    "departures",
    metadata,
    _owner("game_id", "games.id", primary_key=True),
    _key("seq", Integer),
    _required("seat", SmallInteger),
    _owner("player_id", "players.id"),
    _required("removed", Boolean),  # by the host
    Index(None, "player_id", "game_id", "seq"),
)

# The last day's invitations that have not been taken up, so that a host cannot keep sending them.
invitations = Table(
    "invitations",
    metadata,
    _owner("guest_id", "players.id", primary_key=True),
    _owner("host_id", "players.id", primary_key=True, index=True),
    _key("game_id", Id),
    _required("created_at", Time, server_default=NOW, index=True),
)

tournaments = Table(
    "tournaments",
    metadata,
    _key("id", Id),
    _required("name", Text),
    _required("format", Text),
    _required("seat_count", SmallInteger),
    _required("rules", JSON),
    _required("heats", SmallInteger),
    _required("heat_seconds", Integer),
    Column("turn_seconds", Integer),
    _required("opponents", Text),
    _mention("organiser_id"),
    _required("invite_code", Text, unique=True),
    _required("status", Text),
    _required("version", Integer),
    _required("heat", SmallInteger),  # the latest, or 0
    Column("heat_ends_at", Time),
    _required("games_left", SmallInteger),
    _required("created_at", Time, server_default=NOW),
    _required("updated_at", Time, server_default=NOW),
    Column("ended_at", Time, index=True),  # once it is finished and every game is counted
    Index(None, "organiser_id"),
    Index(None, "status", "created_at", "id"),
)

entrants = Table(
    "entrants",
    metadata,
    _key("id", Id),
    _owner("tournament_id", "tournaments.id"),
    _mention("player_id"),
    _required("created_at", Time, server_default=NOW),
    # False for someone who went before the first heat. Their row stays to answer a repeat.
    _required("listed", Boolean, server_default=text("true")),
    _required("withdrawn", Boolean, server_default=text("false")),
    _required("removed", Boolean, server_default=text("false")),  # by the organiser
    _required("points", Double, server_default="0"),
    _required("score", Integer, server_default="0"),
    _required("games", SmallInteger, server_default="0"),
    _required("forfeits", SmallInteger, server_default="0"),  # in a row
    # Where they sit in the latest heat and, until it is counted, how they did.
    Column("game_id", Id),
    Column("seat", SmallInteger),
    Column("outcome", JSON(none_as_null=True)),
    UniqueConstraint("tournament_id", "player_id"),
    Index(None, "player_id"),
)

rounds = Table(
    "rounds",
    metadata,
    _key("game_id", Id),
    _key("number"),
    _required("dealer", SmallInteger),
    _required("hands", JSON),
    Column("trump_card", Text),
)

bids = Table(
    "bids",
    metadata,
    *_round_key(),
    _key("seat"),
    _required("tricks", SmallInteger),
    _required("seq", Integer),
)

tricks = Table(
    "tricks",
    metadata,
    *_round_key(),
    _key("number"),
    _required("leader", SmallInteger),
    _required("winner", SmallInteger),  # a trick is stored once it is won
    _required("cards", ARRAY(Text)),  # in the order played
)

events = Table(
    "events",
    metadata,
    _key("game_id", Id),
    _key("seq", Integer),
    _required("public", JSON),
    Column("hands", JSON),
    Column("prompt", JSON),
)

# These have no foreign key, whose checks took an eighth of a move's time in Postgres. Only the
# statement that updates a game inserts them, and a trigger deletes them with it.
ROWS_OF_PLAY = (rounds, bids, tricks, events)

# Once a game is over, one row here replaces all its rows of play.
packs = Table(
    "packs",
    metadata,
    _owner("game_id", "games.id", primary_key=True),
    _required("last_seq", Integer),  # an offer of a rematch can still come after it
    _required("data", LargeBinary),
)

jobs = Table(
    "jobs",
    metadata,
    _key("id", Id),
    _required("kind", Text),
    _required("payload", JSON),
    _required("created_at", Time),
    _required("run_at", Time),
    _required("attempts", SmallInteger),
    _required("running", Boolean),
    Index(None, "kind", "run_at"),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    _key("hash", LargeBinary),  # of the caller, the route and the key
    Column("player_id", Id, ForeignKey("players.id", ondelete="CASCADE")),  # NULL for the operator
    _required("key", Text),
    Column("fingerprint", LargeBinary),  # of the body. NULL matches any body.
    _required("created_id", Id),
    _required("created_at", Time, server_default=NOW, index=True),
    Index(None, "player_id", "hash"),
)
