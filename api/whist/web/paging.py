"""Lists that come in pages. A cursor holds the last item's sort key, and then its id."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from marshmallow import ValidationError
from sqlalchemy import ARRAY, Connection, Select, cast, func, literal, select, true, tuple_

from whist.web.context import backend
from whist.web.inputs import Text, documented, whole_number
from whist.web.outputs import Json
from whist.web.parsing import Input

Item = TypeVar("Item")

_EPOCH = datetime.fromtimestamp(0, UTC)
_MICROSECOND = timedelta(microseconds=1)


class Page(NamedTuple):
    after: tuple[Any, str] | None  # a sort key and an id
    size: int

    def of(self, query: Select[Any], key: Any, id_: Any, descending: bool = False) -> Select[Any]:
        if self.after:
            edge = tuple_(literal(self.after[0], key.type), literal(self.after[1], id_.type))
            query = query.where(tuple_(key, id_) < edge if descending else tuple_(key, id_) > edge)
        order = (key.desc(), id_.desc()) if descending else (key, id_)
        return query.order_by(*order).limit(self.size)

    def across(
        self, column: Any, values: Sequence[Any], query: Select[Any], descending: bool
    ) -> Select[Any]:
        """The ids on this page of a query for a sort key and an id, where `column` is any value.

        An index is in order only within one value, so it is read once for each.
        """
        each = func.unnest(cast(list(values), ARRAY(column.type))).table_valued("value")
        each = each.render_derived()
        key, id_ = query.selected_columns
        part = self.of(query.where(column == each.c.value), key, id_, descending).lateral()
        ids = select(part.c[1]).select_from(each.join(part, true()))
        return self._replace(after=None).of(ids, part.c[0], part.c[1], descending)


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


def read_page(
    query: Json,
    find: Callable[[Connection, Page], Sequence[Item]],
    show: Callable[[Item], Json],
    key: Callable[[Item], bytes] = lambda item: time_key(item.created_at),  # type: ignore[attr-defined]
) -> Json:
    """Each item has an `id`. One that is not sorted by `created_at` needs its own cursor field."""
    limit = query["limit"]
    with backend().database.connect() as connection:
        found = find(connection, Page(query.get("cursor"), limit + 1))  # one more tells of a next
    body: Json = {"items": [show(item) for item in found[:limit]]}
    if len(found) > limit:
        last: Any = found[limit - 1]
        body["next_cursor"] = urlsafe_b64encode(key(last) + UUID(last.id).bytes).decode()
    return body
