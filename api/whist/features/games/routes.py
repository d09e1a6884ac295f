"""Creating, listing and reading games."""

from collections.abc import Callable
from typing import Any

from flask import Response
from marshmallow import ValidationError, fields

from whist.bots import LEVELS
from whist.db.callers import Caller
from whist.db.subscriptions import Subscription, list_topic
from whist.errors import InvalidRequest, Refusal
from whist.features.blocks.seating import find_guests
from whist.features.games import sample
from whist.features.games.live_lists import LiveList, Summary
from whist.features.games.rule_schemas import DealRequest, RulesRequest
from whist.features.games.schemas import (
    VISIBILITY,
    Game,
    GameSummaryPage,
    game_path,
    show_game,
)
from whist.features.games.scoresheet import Scoresheet, show_scoresheet
from whist.rules.cards import MAX_SEATS, MIN_SEATS
from whist.rules.options import MAX_ROUNDS
from whist.store import following
from whist.store.changes import read_game
from whist.store.company import last_departure
from whist.store.history import read_rounds
from whist.store.idempotency import KeyedRequest
from whist.store.joining import Seated, draw, take_seat
from whist.store.listing import STATUSES, Wanted
from whist.store.work import Work
from whist.table import opening
from whist.table.seats import Person
from whist.table.table import Table
from whist.web.auth import WITH_GAME
from whist.web.context import backend, limits
from whist.web.inputs import (
    Choice,
    StrictBoolean,
    documented,
    enum,
    query_flag,
    require_size,
    sized_list,
    uuid,
    whole_number,
)
from whist.web.long_polls import WaitQuery, long_poll
from whist.web.operations import Answer, Blueprint
from whist.web.outputs import Json
from whist.web.paging import PageQuery, page_of, show_page, time_key
from whist.web.parsing import Input
from whist.web.problems import GAME_STATUS
from whist.web.responses import answer, caller_has, conditional_answer

blueprint = Blueprint("games", "Creating, listing and reading games.")

GAME = "/v1/games/<id:game_id>"
SEAT_CHOICE = enum("SeatChoice", ("me", "open", *LEVELS))
GAME_ORDER = enum("GameOrder", ("created", "recent"))


def _has_one_me(seats: list[str]) -> None:
    if seats.count("me") != 1:
        raise ValidationError("Name `me` exactly once.")


class GameRequest(Input):
    seats = sized_list(
        Choice(SEAT_CHOICE),
        MIN_SEATS,
        MAX_SEATS,
        **documented("In seat order, with `me` exactly once. Default: `me` and three `medium`."),
    )
    seats.validators.append(_has_one_me)
    rules = fields.Nested(RulesRequest)
    visibility = Choice(
        VISIBILITY, **documented("`public` games are in the lobby. Default: `private`.")
    )
    turn_seconds = whole_number(
        1,
        opening.LONGEST_TURN_SECONDS,
        **documented(
            "The time for each move. Default: none, but 60 if public, or rated with guests."
        ),
    )
    hints = StrictBoolean(**documented("Allows hints. Default: true if unrated with no open seat."))
    seed = whole_number(
        0, 2**53 - 1, **documented("Fixes the deals, and makes it a practice game.", format="int64")
    )
    deals = sized_list(
        fields.Nested(DealRequest),
        0,
        MAX_ROUNDS,
        **documented("The first rounds' cards. Makes it a practice game."),
    )
    first_dealer = whole_number(
        0, MAX_SEATS - 1, **documented("The seat that deals first. Default: as the shuffle says.")
    )
    invite = sized_list(
        uuid("A player's id."),
        0,
        MAX_SEATS - 1,
        **documented("The first `open` seats are reserved for these players."),
    )
    rated = StrictBoolean(
        **documented("Needs a preset unchanged, and no hints, seed, deals or first dealer.")
    )


class IdempotencyHeaders(Input):
    key = fields.String(
        data_key="Idempotency-Key",
        validate=lambda key: require_size(key, 1, 255, "Give 1 to 255 characters."),
        **documented(
            "Makes retries safe: within 24 hours, a repeat answers 200 with what this created.",
            minLength=1,
            maxLength=255,
        ),
    )


class GamesQuery(PageQuery, WaitQuery):
    status = fields.List(Choice(GAME_STATUS), **documented("Only games with one of these."))
    your_turn = query_flag("If true, only games where it is your turn.")
    order = Choice(
        GAME_ORDER, **documented("`recent` puts the latest activity first. Default: `created`.")
    )


class ConditionalHeaders(Input):
    etag = fields.String(
        data_key="If-None-Match", **documented("An earlier `ETag`, checked after any wait.")
    )


def sit_down(caller: Caller, take: Callable[..., Seated], *arguments: Any) -> Response:
    """Answer a request that `take` gives a seat."""
    limits().spend("new_games", caller.player_id)
    table, is_new = take(backend(), caller, *arguments)
    headers = {"Location": game_path(table.id)}
    return answer(show_game(table, caller.player_id), 201 if is_new else 200, headers)


@blueprint.operation(
    "POST /v1/games",
    {
        201: Answer("The new game.", Game, "Location"),
        200: Answer("The game that this idempotency key created, as it is now.", Game),
    },
    [
        "too_many_games",
        "too_many_rated_games",
        "idempotency_key_reused",
        "not_found",
        "programs_barred",
    ],
    body=GameRequest,
    example={"seats": ["me", "expert"], "seed": sample.SEED, "first_dealer": 0},
    headers=IdempotencyHeaders,
)
def create_game(caller: Caller, body: Json, headers: dict[str, str]) -> Response:
    """Create a game

    You host it. It starts as soon as no seat is open, and computer players move at once, so the
    answer may already be at your turn.
    """
    request = opening.GameRequest(**body)
    # Checked now, so that a wrong request is refused as such even if it reuses a key.
    opening.checked_rules(request, caller.player_id)

    def sit(work: Work, person: Person) -> Table:
        guests = find_guests(work.connection, person.id, request.invite)
        for index, player_id in enumerate(request.invite):
            if player_id not in guests:
                raise InvalidRequest((f"invite.{index}", "There is no player with this id."))
        return opening.open_table(request, person, guests, draw(work.connection))

    keyed = KeyedRequest(caller.player_id, "games", headers.get("key"), body)
    return sit_down(caller, take_seat, sit, keyed)


@blueprint.operation(
    "GET /v1/games",
    {
        200: Answer("A page of games.", GameSummaryPage, "ETag"),
        304: Answer("The page has not changed."),
    },
    auth=WITH_GAME,
    query=GamesQuery,
    headers=ConditionalHeaders,
)
def list_games(caller: Caller, query: Json, _: object) -> Response:
    """List your games

    Newest first. It has those that you are invited to and, once they are over, those that you left
    in play. With `If-None-Match` and `wait`, it holds until the page would differ, so one request
    keeps a home screen live.
    """
    statuses, recent = frozenset(query.get("status", STATUSES)), query.get("order") == "recent"
    wanted = Wanted(page_of(query), statuses, query.get("your_turn", False), recent)

    def shown(found: list[Summary]) -> Json:
        return show_page(
            query, found, lambda game: game.shown, lambda game: time_key(game.sort_key)
        )

    found = long_poll(
        caller,
        list_topic(caller.player_id),
        query["wait"],
        LiveList(backend(), caller, wanted).read,
        ready=lambda _, latest: not caller_has(shown(latest)),
        versions=lambda latest: {game.id: game.version for game in latest},
    )
    return conditional_answer(shown(found))


@blueprint.operation(
    f"GET {GAME}",
    {
        200: Answer("The game as you may see it.", Game, "ETag"),
        304: Answer("Nothing that you can see has changed."),
    },
    auth=WITH_GAME,
    query=WaitQuery,
    headers=ConditionalHeaders,
)
def get_game(caller: Caller, query: Json, _: object, game_id: str) -> Response:
    """Read a game

    With `wait`, holds until it is your turn or the game is over. A spectator waits for the next
    event.
    """

    def ready(first: Table, table: Table) -> bool:
        seat, turn = table.seat_of(caller.player_id), table.turn
        if seat is None:
            return table.over or table.version > first.version
        return table.over or (turn is not None and turn.seat == seat)

    def read(subscription: Subscription | None) -> Table:
        if subscription is None:
            return read_game(backend(), caller, game_id)
        reading = following.read(backend(), caller, game_id, 0, 0, subscription, tables_after=0)
        return reading.seen_by(caller)

    try:
        table = long_poll(caller, game_id, query["wait"], read, ready, lambda t: {t.id: t.version})
    except Refusal as refusal:
        if refusal.code == "not_found":
            with backend().database.connect() as connection:
                if gone := last_departure(connection, game_id, player_id=caller.player_id):
                    refusal.extra["departure"] = "removed" if gone.removed else "left"
        raise
    return conditional_answer(show_game(table, caller.player_id))


@blueprint.operation(f"GET {GAME}/scoresheet", {200: Answer("The score sheet.", Scoresheet)})
def get_scoresheet(caller: Caller, game_id: str) -> Response:
    """Read the score sheet

    A line for each finished round, and the standings.
    """
    table = read_game(backend(), caller, game_id)
    return answer(show_scoresheet(table, read_rounds(backend(), table)))
