"""Lists that come in pages. A cursor holds the last item's sort key, and then its id."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from uuid import UUID

from flask import Response
from marshmallow import ValidationError
from sqlalchemy import Connection

from whist.db.paging import Page
from whist.web.context import backend
from whist.web.inputs import Text, documented, whole_number
from whist.web.outputs import Json
from whist.web.parsing import Input
from whist.web.responses import answer

Item = TypeVar("Item")

_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)


def cursor_field(read_key: Callable[[bytes], Any]) -> Text:
    def read(text: str) -> tuple[Any, str]:
        try:
            packed = urlsafe_b64decode(text)
            return read_key(packed[:-16]), str(UUID(bytes=packed[-16:]))
        except (ValueError, OverflowError):
            raise ValidationError("Give the `next_cursor` of the page before, unchanged.") from None

    return Text(read, **documented("The `next_cursor` of the page before."))


def time_key(moment: datetime) -> bytes:
    return int.to_bytes((moment - _EPOCH) // _MICROSECOND, 8)


class PageQuery(Input):
    limit = whole_number(1, 100, False, load_default=20, **documented("The most items to return."))
    cursor = cursor_field(lambda key: _EPOCH + int.from_bytes(key) * _MICROSECOND)


def page_of(query: Json) -> Page:
    return Page(query.get("cursor"), query["limit"] + 1)  # An extra item shows a next page.


def show_page(
    query: Json,
    found: Sequence[Item],
    show: Callable[[Item], Any],
    key: Callable[[Item], bytes] = lambda item: time_key(item.created_at),  # type: ignore[attr-defined]
) -> Json:
    """Build a page of items that have an `id`. `key` must match the query's cursor field."""
    limit = query["limit"]
    body: Json = {"items": [show(item) for item in found[:limit]]}
    if len(found) > limit:
        last: Any = found[limit - 1]
        body["next_cursor"] = urlsafe_b64encode(key(last) + UUID(last.id).bytes).decode()
    return body


def answer_page(
    query: Json, find: Callable[[Connection, Page], Sequence[Any]], *showing: Any
) -> Response:
    """`showing` is the rest of the arguments of `show_page`."""
    with backend().database.connect() as connection:
        found = find(connection, page_of(query))
    return answer(show_page(query, found, *showing))
