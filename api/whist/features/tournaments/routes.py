"""Organising tournaments, entering them and following them."""

from flask import Response
from marshmallow import fields
from sqlalchemy import Connection

from whist.db.callers import Caller
from whist.db.paging import Page
from whist.db.watches import Watch
from whist.features.games.routes import ConditionalHeaders, IdempotencyHeaders
from whist.features.games.schemas import GameSummaryPage, show_summary
from whist.features.seating.routes import guessing_limited
from whist.features.tournaments import director, entering, records
from whist.features.tournaments.schemas import (
    MOST_HEATS,
    STATUS,
    HeatRequest,
    Tournament,
    TournamentPage,
    TournamentRequest,
    TournamentStandingPage,
    show_standing,
    show_tournament,
)
from whist.store.idempotency import KeyedRequest
from whist.web.auth import BY_TOKEN
from whist.web.context import backend, limits
from whist.web.inputs import Choice, documented, plain_code, whole_number
from whist.web.long_polls import WaitQuery, long_poll
from whist.web.operations import Answer, Blueprint
from whist.web.outputs import Json
from whist.web.paging import PageQuery, answer_page, cursor_field
from whist.web.responses import answer, caller_has, conditional_answer, no_content

blueprint = Blueprint("tournaments", "Heats of games, with standings.")

TOURNAMENT = "/v1/tournaments/<id:tournament_id>"
INVITE = "/v1/tournament-invites/<code>"
THE_TOURNAMENT = {200: Answer("The tournament.", Tournament)}


class TournamentsQuery(PageQuery):
    status = fields.List(Choice(STATUS), **documented("Only tournaments with one of these."))


class StandingsQuery(PageQuery):
    cursor = cursor_field(int.from_bytes)


class HeatQuery(PageQuery):
    heat = whole_number(1, MOST_HEATS, False, **documented("Only the games of this heat."))


def read_tournament(viewer_id: str | None, tournament_id: str) -> Json:
    with backend().database.connect() as connection:
        return show_tournament(records.visible(connection, viewer_id, tournament_id), viewer_id)


def answer_standings(viewer_id: str | None, query: Json, tournament_id: str) -> Response:
    def find(connection: Connection, page: Page) -> list[records.Standing]:
        records.visible(connection, viewer_id, tournament_id)
        start = page.after[0] + 1 if page.after else 0
        return records.standings(connection, tournament_id)[start : start + page.size]

    return answer_page(query, find, show_standing, lambda row: row.position.to_bytes(2))


def _made(caller: Caller, tournament: records.Tournament, is_new: bool) -> Response:
    location = {"Location": f"/v1/tournaments/{tournament.id}"}
    return answer(show_tournament(tournament, caller.player_id), 201 if is_new else 200, location)


@blueprint.operation(
    "POST /v1/tournaments",
    {
        201: Answer("The new tournament.", Tournament, "Location"),
        200: Answer("The one that this idempotency key created, as it is now.", Tournament),
    },
    ["too_many_games", "idempotency_key_reused", "not_found"],
    body=TournamentRequest,
    example={"name": "Club night", "format": "tables", "heat_seconds": 3600},
    headers=IdempotencyHeaders,
)
def create_tournament(caller: Caller, body: Json, headers: dict[str, str]) -> Response:
    """Organise a tournament

    Share its `invite_code`. To play in it yourself, accept that code like anyone else.
    """
    limits().spend("new_games", caller.player_id)
    keyed = KeyedRequest(caller.player_id, "tournaments", headers.get("key"), body)
    return _made(caller, *entering.create(backend(), caller.player_id, keyed))


@blueprint.operation(f"GET {INVITE}", THE_TOURNAMENT, ["tournament_closed"])
def get_tournament_invite(caller: Caller, code: str) -> Response:
    """Preview a tournament

    Once it takes no more entrants, only those who are in it get an answer.
    """
    with guessing_limited(), backend().database.connect() as connection:
        tournament = records.load(connection, caller.player_id, invite_code=plain_code(code))
    if tournament.organiser_id != caller.player_id and not records.is_listed(tournament):
        entering.require_open(tournament)
    return answer(show_tournament(tournament, caller.player_id))


@blueprint.operation(
    f"POST {INVITE}/accept",
    {
        201: Answer("You have entered.", Tournament, "Location"),
        200: Answer("You had already.", Tournament),
    },
    ["tournament_closed", "too_many_games", "blocked", "removed"],
)
def enter_tournament(caller: Caller, code: str) -> Response:
    """Enter a tournament

    It takes up to 200 entrants, until its first heat starts.
    """
    limits().spend("new_games", caller.player_id)
    with guessing_limited():
        return _made(caller, *entering.enter(backend(), caller.player_id, plain_code(code)))


@blueprint.operation(
    "GET /v1/tournaments", {200: Answer("A page of them.", TournamentPage)}, query=TournamentsQuery
)
def list_tournaments(caller: Caller, query: Json) -> Response:
    """List your tournaments

    Those that you organise or have entered, newest first.
    """
    statuses = query.get("status", records.STATUSES)
    return answer_page(
        query,
        lambda connection, page: records.search(connection, caller.player_id, statuses, page),
        lambda row: show_tournament(row, caller.player_id),
    )


@blueprint.operation(
    f"GET {TOURNAMENT}",
    {200: Answer("The tournament.", Tournament, "ETag"), 304: Answer("It has not changed.")},
    query=WaitQuery,
    headers=ConditionalHeaders,
)
def get_tournament(caller: Caller, query: Json, _: object, tournament_id: str) -> Response:
    """Read a tournament

    With `If-None-Match` and `wait`, it holds until the tournament or its standings change.
    """

    def read(watch: Watch | None) -> Json:
        if watch and watch.woken_at:
            BY_TOKEN.identify()  # We may have been woken by a revoked token or a ban.
        return read_tournament(caller.player_id, tournament_id)

    return conditional_answer(
        long_poll(
            caller,
            tournament_id,
            query["wait"],
            read,
            lambda _, latest: not caller_has(latest),
            lambda _: {},
        )
    )


@blueprint.operation(
    f"POST {TOURNAMENT}/heats",
    {201: Answer("The heat has started.", Tournament), 200: Answer("It had already.", Tournament)},
    ["not_organiser", "heat_in_play", "too_few_entrants", "tournament_closed"],
    body=HeatRequest,
    example={"number": 1},
)
def start_heat(caller: Caller, body: Json, tournament_id: str) -> Response:
    """Start a heat

    Every entrant gets a game, which starts at once. This is for the organiser or, once they are
    banned or deleted, for any entrant.
    """
    limits().spend("new_games", caller.player_id)
    is_new = director.start_heat(backend(), caller.player_id, tournament_id, body["number"])
    return answer(read_tournament(caller.player_id, tournament_id), 201 if is_new else 200)


@blueprint.operation(
    f"GET {TOURNAMENT}/standings",
    {200: Answer("A page of entrants.", TournamentStandingPage)},
    query=StandingsQuery,
)
def list_standings(caller: Caller, query: Json, tournament_id: str) -> Response:
    """List the standings

    Best first. Before the first heat, they list the entrants in the order in which they came.
    """
    return answer_standings(caller.player_id, query, tournament_id)


@blueprint.operation(
    f"GET {TOURNAMENT}/games", {200: Answer("A page of games.", GameSummaryPage)}, query=HeatQuery
)
def list_tournament_games(caller: Caller, query: Json, tournament_id: str) -> Response:
    """List a tournament's games

    By heat. You can read each as a spectator. Of a duplicate heat in play, you see only your own.
    """
    return answer_page(
        query,
        lambda connection, page: records.games_in(
            connection,
            records.visible(connection, caller.player_id, tournament_id),
            query.get("heat"),
            page,
        ),
        lambda table: show_summary(table, caller.player_id),
    )


@blueprint.operation(
    f"DELETE {TOURNAMENT}/entrants/me", {204: Answer("You have withdrawn.")}, ["tournament_closed"]
)
def withdraw_from_tournament(caller: Caller, tournament_id: str) -> Response:
    """Withdraw

    You leave a running game, and keep your earlier results. A repeat changes nothing.
    """
    entering.withdraw(backend(), caller.player_id, tournament_id, caller.player_id)
    return no_content()


@blueprint.operation(
    f"DELETE {TOURNAMENT}/entrants/<id:player_id>",
    {204: Answer("They are out.")},
    ["not_organiser", "tournament_closed"],
)
def remove_entrant(caller: Caller, tournament_id: str, player_id: str) -> Response:
    """Remove an entrant

    For the organiser. It is as if they had withdrawn, but they cannot enter again.
    """
    entering.withdraw(backend(), caller.player_id, tournament_id, player_id)
    return no_content()


@blueprint.operation(f"POST {TOURNAMENT}/finish", THE_TOURNAMENT, ["not_organiser"])
def finish_tournament(caller: Caller, tournament_id: str) -> Response:
    """Finish early

    For the organiser. The server plays out a running heat, as at its `ends_at`. In a large one that
    goes on after the answer, until `heat.games_left` is 0. A repeat changes nothing.
    """
    director.finish(backend(), caller.player_id, tournament_id)
    return answer(read_tournament(caller.player_id, tournament_id))
