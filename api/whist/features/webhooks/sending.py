"""The job that sends a webhook, signed as Standard Webhooks says."""

import hmac
from base64 import b64encode
from contextlib import suppress
from datetime import timedelta
from time import time
from typing import Any
from urllib.parse import unquote

import orjson
import urllib3
from gevent import Timeout
from sqlalchemy import Connection, select

from whist.backend import Backend
from whist.db.jobs import Job, JobFailed, JobKind
from whist.db.schema import players
from whist.settings import Settings
from whist.store.loading import load_table
from whist.times import timestamp

TYPES = """
    player.your_turn player.invited player.deleted game.over heat.over tournament.over
    report.created
""".split()
AT_ONCE = 50
PATIENCE_SECONDS = 10  # less than a job's lease
LONGEST_RETRY_AFTER = timedelta(days=1)

_http = urllib3.PoolManager(maxsize=AT_ONCE, retries=False)  # which also follows no redirect


def _send(backend: Backend, job: Job) -> None:
    type_, data = job.payload["type"], job.payload["data"]
    with backend.database.connect() as connection:
        if not _is_still_true(connection, type_, data):
            return
        if type_ == "game.over":
            data["seats"] = [_shown_seat(connection, seat) for seat in data["seats"]]
        elif type_ != "player.deleted" and "player_id" in data:
            data |= _ids(connection, data["player_id"])
    body = orjson.dumps(
        {"type": type_, "timestamp": timestamp(job.created_at), "data": _given(data)}
    )
    _post(backend.settings, job.id, body)


def _is_still_true(connection: Connection, type_: str, data: dict[str, Any]) -> bool:
    """Nobody is told of a turn that has passed, or of an invitation that has been withdrawn."""
    if type_ not in ("player.your_turn", "player.invited"):
        return True
    table = load_table(connection, data["game_id"])
    if type_ == "player.invited":
        return bool(table and not table.over and table.seat_for(data["player_id"]) is not None)
    turn = data.pop("turn")
    data["deadline"] = turn.get("deadline")
    return table is not None and table.shown_turn() == turn


def _shown_seat(connection: Connection, result: dict[str, Any]) -> dict[str, Any]:
    shown = {name: result.get(name) for name in ("seat", "score", "place", "forfeit")}
    prefix = "former_" if shown["forfeit"] == "left" else ""
    ids = _ids(connection, result.get("player_id"))
    return _given(shown | {prefix + name: value for name, value in ids.items()})


def _ids(connection: Connection, player_id: str | None) -> dict[str, Any]:
    """Read only now, so that the queue never gives away a player who has been deleted since."""
    found = connection.execute(select(players.c.external_id).filter_by(id=player_id)).first()
    return {"player_id": player_id, "external_id": found.external_id} if found else {}


def _given(data: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in data.items() if value is not None}


def _post(settings: Settings, id_: str, body: bytes) -> None:
    url = urllib3.util.parse_url(settings.webhook_url or "")
    now = str(int(time()))  # the real time, which receivers check against theirs
    signed = f"{id_}.{now}.".encode() + body
    signatures = (hmac.digest(key, signed, "sha256") for key in settings.webhook_secret)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": id_,
        "webhook-timestamp": now,
        "webhook-signature": " ".join(f"v1,{b64encode(each).decode()}" for each in signatures),
    }
    if url.auth:
        credentials = unquote(url.auth if ":" in url.auth else f"{url.auth}:")
        headers["Authorization"] = f"Basic {b64encode(credentials.encode()).decode()}"
    try:
        with Timeout(PATIENCE_SECONDS, JobFailed("The receiver did not answer in time.")):
            answer = _http.request(
                "POST", url.url, body=body, headers=headers, preload_content=False
            )
    except urllib3.exceptions.HTTPError as error:  # whose message would quote the URL
        raise JobFailed(f"The receiver is out of reach: {type(error).__name__}.") from None
    answer.close()  # unread, since a body may have no end
    if not 200 <= answer.status < 300:
        raise JobFailed(f"The receiver answered {answer.status}.", _retry_after(answer))


def _retry_after(answer: urllib3.BaseHTTPResponse) -> timedelta:
    with suppress(urllib3.exceptions.InvalidHeader, OverflowError):
        seconds = urllib3.Retry().get_retry_after(answer) or 0
        return min(timedelta(seconds=seconds), LONGEST_RETRY_AFTER)
    return timedelta()


JOB = JobKind("webhook", _send, TYPES, at_once=AT_ONCE, is_on=lambda s: s.webhook_url)
