"""The routes of the test controls, and the hooks through which they act on other requests."""

from contextlib import suppress
from time import time

from flask import Response, current_app, g, request
from flask.blueprints import BlueprintSetupState
from marshmallow import fields, validate

from whist.db.callers import Caller, hash_token
from whist.errors import InvalidRequest, Refusal, TryLater, Unauthenticated, Unavailable
from whist.features.testing import controls
from whist.features.testing.state import MOST_FAULTS, SharedState
from whist.times import timestamp
from whist.web import outputs as out
from whist.web.auth import ANYONE, bearer_token
from whist.web.context import backend, limits
from whist.web.inputs import LARGEST_INT32, Choice, documented, enum, whole_number
from whist.web.operations import Answer, Blueprint, operation_id
from whist.web.parsing import Input
from whist.web.problems import handle_error, internal_error
from whist.web.request_log import LOG_FIELDS
from whist.web.responses import answer, no_content

blueprint = Blueprint(
    "testing",
    "Only on `whist serve --ephemeral --test-controls`, else 404.",
    is_on=lambda settings: settings.test_controls,
)

FAULT_TIME = enum("FaultTime", ("before", "after"))


def _shared() -> SharedState:
    found: SharedState = current_app.extensions["controls"]
    return found


class ClockRequest(Input):
    advance_seconds = whole_number(0, LARGEST_INT32, **documented("How far.", required=True))


class Clock(out.Output):
    now = out.time("The server's time.")

    example = {"now": "2027-02-04T10:00:00Z"}


@blueprint.operation(
    "POST /v1/test/clock",
    {200: Answer("All that fell due is done.", Clock)},
    ["not_found"],
    auth=ANYONE,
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


class FaultRequest(Input):
    status = fields.Integer(
        strict=True,
        validate=validate.OneOf((429, 500, 503), error="Give 429, 500 or 503."),
        **documented("The error's status.", required=True),
    )
    count = whole_number(1, 1_000_000, **documented("How many requests get it. Default: 1."))
    when = Choice(FAULT_TIME, **documented("`after` does the request first. Default: `before`."))
    operation = fields.String(**documented("Only requests with this `operationId`."))


@blueprint.operation(
    "POST /v1/test/faults",
    {204: Answer("It is set.")},
    ["not_found"],
    body=FaultRequest,
    example={"status": 503, "when": "after", "operation": "makeBid"},
)
def add_fault(_: Caller, body: out.Json) -> Response:
    """Make your next requests fail

    Those with this token, other than to the test controls. Faults take effect in the order set.
    """
    if "operation" in body and body["operation"] not in map(_operation, current_app.view_functions):
        raise InvalidRequest(("operation", "Give an `operationId` of the spec, such as makeBid."))
    with _shared().open() as state:
        if len(state.faults) >= MOST_FAULTS:
            raise InvalidRequest(("body", f"{MOST_FAULTS} faults are waiting. Reset the server."))
        state.faults.append({"token": _token(), "count": 1, "when": "before", **body})
    return no_content()


@blueprint.operation(
    "POST /v1/test/reset", {204: Answer("It is as new.")}, ["not_found"], auth=ANYONE
)
def reset_server() -> Response:
    """Start afresh

    Erases every player, game and fault, closes the streams, and puts the clock back to real time.
    """
    controls.reset(backend(), _shared())
    return no_content()


def _operation(endpoint: str) -> str:
    return operation_id(endpoint.rpartition(".")[2])


def _token() -> str | None:
    with suppress(Unauthenticated):
        return hash_token(bearer_token()).hex()
    return None


def _meet_fault() -> Response | None:
    token, operation = _token(), _operation(request.endpoint or "other")
    with _shared().open() as state:
        if current_app.extensions["resets_seen"] != state.resets:
            current_app.extensions["resets_seen"] = state.resets
            limits().forget()
        waiting = () if request.blueprint == blueprint.name else state.faults
        mine = (f for f in waiting if f["token"] == token)
        if fault := next((f for f in mine if f.get("operation", operation) == operation), None):
            fault["count"] -= 1
            state.faults = [f for f in state.faults if f["count"]]
    if fault and fault["when"] == "before":
        request.environ[LOG_FIELDS]["operation"] = operation
        return _failure(fault["status"])
    g.fault = fault
    return None


def _finish(response: Response) -> Response:
    if fault := g.get("fault"):
        response.close()
        response = _failure(fault["status"])
    with _shared().open() as state:
        response.date = time() + state.offset  # type: ignore[assignment]
    return response


def _failure(status: int) -> Response:
    refusals: dict[int, Refusal] = {
        429: TryLater("rate_limited", "You have sent too many requests.", 1),
        500: internal_error(request.environ[LOG_FIELDS]["request_id"]),
        503: Unavailable("TestFault"),
    }
    return handle_error(refusals[status])


def _install(setup: BlueprintSetupState) -> None:
    setup.app.extensions.update(controls=SharedState(), resets_seen=0)
    setup.app.before_request(_meet_fault)
    setup.app.after_request(_finish)


blueprint.record(_install)
