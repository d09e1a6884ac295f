"""Tournaments, as requests describe them and answers show them."""

from marshmallow import fields

from whist.features.games import sample
from whist.features.games.rule_schemas import Rules, RulesRequest
from whist.features.games.schemas import bot_level, player_avatar
from whist.features.seating.routes import BOT_LEVEL
from whist.features.tournaments import records
from whist.features.tournaments.director import IDLE, next_heat
from whist.rules.cards import MAX_SEATS, MIN_SEATS
from whist.rules.options import resolve_rules
from whist.table.opening import LONGEST_TURN_SECONDS
from whist.times import timestamp
from whist.web import inputs
from whist.web import outputs as out
from whist.web.inputs import Choice, documented, enum, whole_number
from whist.web.operations import EXAMPLE_CODE, EXAMPLE_ID
from whist.web.parsing import Input

FORMAT = enum("TournamentFormat", ("tables", "duplicate"))
STATUS = enum("TournamentStatus", records.STATUSES)
MOST_HEATS = 50

_FORMATS = "At `tables` entrants meet. In `duplicate` each plays the same deals against computers."


class TournamentRequest(Input):
    name = inputs.name("Entrants see it.")
    format = Choice(FORMAT, **documented(_FORMATS, required=True))
    seat_count = whole_number(MIN_SEATS, MAX_SEATS, **documented("Of each game. Default: 4."))
    rules = fields.Nested(RulesRequest)
    heats = whole_number(1, MOST_HEATS, **documented("How many games each plays. Default: 3."))
    heat_seconds = whole_number(
        1, int(IDLE.total_seconds()), **documented("The time for a heat. Default: 86,400.")
    )
    turn_seconds = whole_number(
        1,
        LONGEST_TURN_SECONDS,
        **documented("The time for a move. Default: 60 at `tables`, else none."),
    )
    opponents = Choice(BOT_LEVEL, **documented("Who takes the other seats. Default: `medium`."))


class HeatRequest(Input):
    number = whole_number(1, MOST_HEATS, **documented("The heat to start, from 1.", required=True))


def show_tournament(row: records.Tournament, viewer_id: str | None) -> out.Json:
    heat = {
        "number": row.heat,
        "ends_at": row.heat and timestamp(row.heat_ends_at),
        "games_left": row.games_left,
    }
    return _Settings.of(row) | out.given(
        rules=row.rules,
        invite_code=row.invite_code if row.status == "waiting" else None,
        heat=heat if row.heat else None,
        next_heat=next_heat(row, viewer_id),
        entered=bool(viewer_id) and records.has_entered(row),
        your_game_id=row.entry["game_id"] if viewer_id and row.entry else None,
    )


def show_standing(row: records.Standing) -> out.Json:
    """A page has up to 100 of these, and dumping each through its schema is slow."""
    return out.given(**row._asdict() | {"id": None, "position": None})


class Heat(out.Output):
    number = out.integer("From 1.")
    ends_at = out.time("When the server plays out whatever is left.")
    games_left = out.integer("Its games that are not over. The heat is over at 0.")


class _Settings(out.Output):
    id = out.uuid("The tournament's id.")
    name = out.text("Show it only as text.")
    format = out.choice(FORMAT, _FORMATS)
    status = out.choice(STATUS, "It is `waiting` until its first heat.")
    version = out.integer("It grows whenever the tournament or its standings change.")
    created_at = out.time("When it was created.")
    organiser_id = out.optional(out.uuid("Absent once they are banned or deleted."))
    seat_count = out.integer("Of each game.")
    heats = out.integer("How many it has, unless it is finished early.")
    heat_seconds = out.integer("The time for a heat.")
    turn_seconds = out.optional(out.integer("The time for a move. Absent with no clock."))
    opponents = bot_level()
    entrant_count = out.integer("Without those who have withdrawn.")


class Tournament(_Settings):
    rules = out.one(Rules)
    invite_code = out.optional(out.text("While it is `waiting`."))
    heat = out.optional(out.one(Heat))
    next_heat = out.optional(out.integer("The heat that you may start now, given two entrants."))
    entered = out.flag("Whether you have entered, and not withdrawn.")
    your_game_id = out.optional(out.uuid("Your game in the latest heat."))

    example = {
        **{"id": EXAMPLE_ID, "name": "Club night", "format": "tables", "status": "waiting"},
        **{"version": 1, "created_at": timestamp(sample.NOW), "organiser_id": sample.HOST.id},
        **{"seat_count": 4, "heats": 3, "heat_seconds": 3600, "turn_seconds": 60},
        **{"opponents": "medium", "entrant_count": 0, "rules": resolve_rules(4)},
        **{"invite_code": EXAMPLE_CODE, "next_heat": 1, "entered": False},
    }


class TournamentStanding(out.Output):
    rank = out.integer("From 1, by points and then by score. Equals share a rank.")
    player_id = out.optional(out.uuid("Until they delete their account."))
    name = out.optional(out.text("Until they delete their account."))
    avatar = player_avatar()
    points = out.always(
        fields.Float, "1 for each rival placed below them, and ½ for each one level."
    )
    score = out.integer("The total of their games. A forfeited game adds only a negative score.")
    games = out.integer(
        "The games that have been counted. A duplicate heat counts once it is over."
    )
    withdrawn = out.flag("Whether they have withdrawn, or were removed, banned or deleted.")


TournamentPage = out.list_of(Tournament, [Tournament.example], paged=True)
TournamentStandingPage = out.list_of(
    TournamentStanding,
    [{"rank": 1, "name": "Ana", "points": 5.5, "score": 171, "games": 2, "withdrawn": False}],
    paged=True,
)
