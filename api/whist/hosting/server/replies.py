"""Writing one answer of the app to a client."""

from collections.abc import Callable, Iterable
from email.utils import formatdate
from functools import lru_cache
from socket import socket
from typing import Any


class Reply:
    """In place of gunicorn's, which drops the app's `Date` and sends a head apart from its body.

    It relies on Werkzeug to refuse a line break in a header, and to give no body where HTTP
    allows none.
    """

    def __init__(self, now: Callable[[], float], request: Any, client: socket, _: Any) -> None:
        self._now, self._request, self._client = now, request, client
        self.keep_alive = not request.should_close()
        self.begun = False

    def start(self, status: str, headers: list[tuple[str, str]], _exc_info: Any = None) -> None:
        """WSGI's `start_response`."""
        self._status, self._headers = status, headers

    def send(self, body: Iterable[bytes]) -> None:
        try:
            head, chunked = self._head()
            for part in body:
                self._write(head + (_chunk(part) if chunked and part else part))
                head = b""
            if rest := head + (_chunk(b"") if chunked else b""):
                self._write(rest)
        finally:
            if hasattr(body, "close"):
                body.close()

    def _head(self) -> tuple[bytes, bool]:
        """The status line with the headers, and whether the body goes in chunks."""
        head = "\r\n".join([f"HTTP/1.1 {self._status}", *map(": ".join, self._headers), ""])
        lowered, chunked = head.lower(), False
        if "\ndate:" not in lowered:
            head += date_header(int(self._now()))
        if "\ncontent-length:" not in lowered and self._has_body():
            chunked = self._request.version >= (1, 1)
            self.keep_alive &= chunked  # to HTTP/1.0, only hanging up can end the body
            head += "Transfer-Encoding: chunked\r\n" * chunked
        head += f"Connection: {'keep-alive' if self.keep_alive else 'close'}\r\n\r\n"
        return head.encode("latin-1"), chunked

    def _has_body(self) -> bool:
        return self._request.method != "HEAD" and self._status[:3] not in ("204", "304")

    def _write(self, data: bytes) -> None:
        self.begun = True
        sent = self._client.send(data)  # cheaper than `sendall`, and nearly always enough
        while sent < len(data):
            sent += self._client.send(memoryview(data)[sent:])


def _chunk(part: bytes) -> bytes:
    """An empty one ends the body."""
    return b"%x\r\n%b\r\n" % (len(part), part)


@lru_cache(maxsize=1)
def date_header(second: int) -> str:
    return f"Date: {formatdate(second, usegmt=True)}\r\n"
