"""The routes of the test controls, and the hooks through which they act on other requests."""

from contextlib import suppress
from socket import SHUT_RDWR
from time import time
from typing import Any

from flask import Response, current_app, g, request
from flask.blueprints import BlueprintSetupState
from gevent import sleep
from marshmallow import ValidationError, fields, validate, validates_schema

from whist.db.callers import hash_token
from whist.errors import InvalidRequest, Refusal, TryLater, Unauthenticated, Unavailable
from whist.features.testing import controls, faults, inbox, shortcuts
from whist.features.testing.state import SharedState, State
from whist.features.webhooks.sending import TYPES
from whist.rules.cards import MAX_SEATS
from whist.table.rating import PROVISIONAL_GAMES
from whist.times import timestamp
from whist.web import outputs as out
from whist.web.admission import budgets
from whist.web.auth import BY_TOKEN, UNBUDGETED, Auth, bearer_token
from whist.web.context import backend, limits
from whist.web.inputs import LARGEST_INT32, Choice, StrictBoolean, documented, enum, whole_number
from whist.web.operations import EXAMPLE_GAME_ID, Answer, Blueprint, operation_id
from whist.web.parsing import Input
from whist.web.problems import PROBLEM_JSON, handle_error, internal_error, problem
from whist.web.request_log import LOG_FIELDS
from whist.web.responses import answer, no_content

blueprint = Blueprint(
    "testing",
    "Only on `whist serve --ephemeral --test-controls`, else 404.",
    is_on=lambda settings: settings.test_controls,
)

FAULT_TIME = enum("FaultTime", ("before", "after"))
FAULT_STATUSES = 401, 429, 500, 502, 503, 504
LONGEST_DELAY = 300  # seconds
NO_ANSWER = 444  # the status that the log shows for a dropped connection, as nginx's does


def _shared() -> SharedState:
    found: SharedState = current_app.extensions["controls"]
    return found


class PlayGameRequest(Input):
    until_round = whole_number(1, LARGEST_INT32, **documented("Default: play to the end."))
    winner = whole_number(0, MAX_SEATS - 1, **documented("The seat that is then in first place."))


@blueprint.operation(
    "POST /v1/test/games/<id:game_id>/play",
    {204: Answer("That round has been dealt, or the game is finished.")},
    ["game_not_active", "too_late"],
    auth=UNBUDGETED,
    body=PlayGameRequest,
    example={"until_round": 2},
)
def play_game(body: out.Json, game_id: str) -> Response:
    """Play a game forward

    Every seat plays as `easy` would, which is quick. People come off autopilot, and their moves
    count as their own. It stops at a person's first bid in that round, or at the end.

    With `winner`, the seats make legal moves that put that seat first, and alone if they can. If
    none are found, nothing is played.
    """
    shortcuts.play_game(backend(), game_id, body.get("until_round"), body.get("winner"))
    return no_content()


@blueprint.operation(
    "POST /v1/test/games/<id:game_id>/timeout",
    {204: Answer("The server has moved for the person in turn.")},
    ["game_not_active"],
    auth=UNBUDGETED,
)
def time_out_turn(game_id: str) -> Response:
    """Time out the present turn

    As if its deadline had passed, even in a game with no clock.
    """
    shortcuts.time_out_turn(backend(), game_id)
    return no_content()


class RatingRequest(Input):
    value = whole_number(0, 10_000, **documented("The rating.", required=True))
    games = whole_number(
        0, 1_000_000, **documented("Rated games played. Default: enough for the leaderboard.")
    )


@blueprint.operation(
    "PUT /v1/test/players/<id:player_id>/rating",
    {204: Answer("It is set.")},
    auth=UNBUDGETED,
    body=RatingRequest,
    example={"value": 1900},
)
def set_rating(body: out.Json, player_id: str) -> Response:
    """Set a player's rating

    Their next rated game starts from it.
    """
    shortcuts.set_rating(backend(), player_id, body["value"], body.get("games", PROVISIONAL_GAMES))
    return no_content()


class SentWebhook(out.Output):
    type = out.open_set("What happened.", TYPES)
    timestamp = out.time("When it happened.")
    data = out.always(fields.Dict, "The fields of its type.")


_SENT = {"type": "heat.over", "timestamp": "2027-01-05T10:00:00Z"}
SentWebhookList = out.list_of(
    SentWebhook, [_SENT | {"data": {"tournament_id": EXAMPLE_GAME_ID, "number": 1}}]
)


@blueprint.operation(
    "GET /v1/test/webhooks",
    {200: Answer("Their bodies, oldest first.", SentWebhookList)},
    ["not_found"],
    auth=UNBUDGETED,
)
def list_webhooks() -> Response:
    """List the webhooks

    All that have fallen due since the start or the last reset, whether or not a URL is set.
    """
    backend().jobs.finish_due(inbox.JOB.name)
    return answer({"items": inbox.received()})


class ClockRequest(Input):
    advance_seconds = whole_number(0, LARGEST_INT32, **documented("How far.", required=True))


class Clock(out.Output):
    now = out.time("The server's time.")

    example = {"now": "2027-02-04T10:00:00Z"}


@blueprint.operation(
    "POST /v1/test/clock",
    {200: Answer("All that fell due is done.", Clock)},
    ["not_found"],
    auth=UNBUDGETED,
    body=ClockRequest,
    example={"advance_seconds": 60},
)
def advance_clock(body: out.Json) -> Response:
    """Move the clock forward

    In one jump, so a turn that times out is followed by one with a full clock. It answers once
    timeouts, fills, expiries and the first try of each job are done. Times in answers and the
    `Date` header follow this clock, while ID tokens and webhook signatures keep real time.
    """
    now = controls.advance(backend(), _shared(), body["advance_seconds"])
    return answer({"now": timestamp(now)})


class _Seconds(fields.Float):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> float:
        if isinstance(value, str):
            raise ValidationError("Give a number, with no quotes.")
        return super()._deserialize(value, *args, **kwargs)


class FaultRequest(Input):
    status = fields.Integer(
        strict=True,
        validate=validate.OneOf(FAULT_STATUSES, error="Give one of {choices}."),
        **documented("Answer with an error of this status."),
    )
    drop = StrictBoolean(**documented("Close the connection with no answer."))
    delay_seconds = _Seconds(
        validate=validate.Range(0, LONGEST_DELAY, error="Give a number from {min} to {max}."),
        **documented("Wait this long, and then answer, fail or drop."),
    )
    count = whole_number(1, 1_000_000, **documented("How many requests get it. Default: 1."))
    when = Choice(FAULT_TIME, **documented("`after` does the request first. Default: `before`."))
    operation = fields.String(**documented("Only requests with this `operationId`."))

    @validates_schema
    def _has_one_outcome(self, fault: out.Json, **_: Any) -> None:
        if fault.get("drop") and "status" in fault:
            raise ValidationError("Leave it out: a dropped connection has no answer.", "status")
        if not (fault.get("drop") or fault.keys() & {"status", "delay_seconds"}):
            raise ValidationError("Give `status`, `delay_seconds` or `drop: true`.", "status")


def _any_caller() -> None:
    if "Authorization" in request.headers:
        BY_TOKEN.identify()


@blueprint.operation(
    "POST /v1/test/faults",
    {204: Answer("It is set.")},
    ["not_found"],
    auth=Auth(_any_caller, ("bearer", ""), is_budgeted=False),
    body=FaultRequest,
    example={"status": 503, "when": "after", "operation": "makeBid"},
)
def add_fault(body: out.Json) -> Response:
    """Make your next requests fail or wait

    Those with this token or, if you send none, those that have none, such as a sign-up. The test
    controls and the web pages are spared. Faults take effect in the order set.
    """
    if "operation" in body and body["operation"] not in map(_operation, current_app.view_functions):
        raise InvalidRequest(("operation", "Give an `operationId` of the spec, such as makeBid."))
    faults.add(_shared(), _token(), body)
    return no_content()


@blueprint.operation(
    "POST /v1/test/reset", {204: Answer("It is as new.")}, ["not_found"], auth=UNBUDGETED
)
def reset_server() -> Response:
    """Start afresh

    Erases everything, closes the streams, and puts the clock back to real time.
    """
    controls.reset(backend(), _shared())
    return no_content()


def _operation(endpoint: str) -> str:
    return operation_id(endpoint.rpartition(".")[2])


def _token() -> str | None:
    with suppress(Unauthenticated):
        return hash_token(bearer_token()).hex()
    return None


def _catch_up() -> None:
    """Each worker must notice a reset or a jump that another one made."""
    seen = current_app.extensions["controls_seen"]
    with _shared().open() as state:
        resets, clock_changes = state.resets, state.clock_changes
    if seen.resets != resets:
        limits().forget()
        budgets().forget()
    if seen.clock_changes != clock_changes:
        backend().monitor.set_clock()
    seen.resets, seen.clock_changes = resets, clock_changes


def _fault_before() -> Response | None:
    if request.path.startswith("/v1/test/") or request.blueprint == "pages":
        return None
    operation = _operation(request.endpoint or "other")
    fault = faults.take(_shared(), _token(), operation)
    if fault and fault["when"] == "before":
        request.environ[LOG_FIELDS]["operation"] = operation
        return _strike(fault)
    g.fault = fault
    return None


def _fault_after(response: Response) -> Response:
    if (fault := g.get("fault")) and (instead := _strike(fault)):
        response.close()
        return instead
    return response


def _strike(fault: out.Json) -> Response | None:
    """Wait out the fault's delay. Returns what replaces the answer, if anything does."""
    sleep(fault.get("delay_seconds", 0))
    if fault.get("drop"):
        with suppress(OSError):  # the client may have given up during the delay
            request.environ["gunicorn.socket"].shutdown(SHUT_RDWR)
        return Response(status=NO_ANSWER)
    if "status" not in fault:
        return None
    if fault["status"] in (502, 504):  # These come from a proxy, so no refusal has them.
        refusal = Refusal("unavailable", "The server could not be reached. Try again.")
        body = problem(refusal, request.environ[LOG_FIELDS]["request_id"])
        return answer(body | {"status": fault["status"]}, fault["status"], None, PROBLEM_JSON)
    refusals: dict[int, Refusal] = {
        401: Unauthenticated(),
        429: TryLater("rate_limited", "You have sent too many requests.", 1),
        500: internal_error(request.environ[LOG_FIELDS]["request_id"]),
        503: Unavailable("TestFault"),
    }
    return handle_error(refusals[fault["status"]])


def _tell_moved_time(response: Response) -> Response:
    with _shared().open() as state:
        response.date = time() + state.offset  # type: ignore[assignment]
    return response


def _install(setup: BlueprintSetupState) -> None:
    inbox.shared_file()
    setup.app.extensions.update(controls=SharedState(), controls_seen=State())
    setup.app.before_request(_catch_up)
    setup.app.before_request(_fault_before)
    setup.app.after_request(_tell_moved_time)  # Flask runs these two in reverse
    setup.app.after_request(_fault_after)


blueprint.record(_install)
