"""The headers that tell a browser what to do with an answer, an error included."""

from collections.abc import Collection, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_EXPOSED = ("Access-Control-Expose-Headers", "Date, ETag, Location, Retry-After, X-Request-Id")
_NO_SNIFFING = ("X-Content-Type-Options", "nosniff")


def with_cors(app: WSGIApplication, origins: Collection[str]) -> WSGIApplication:
    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            return start_response(
                status, [*headers, _NO_SNIFFING, *_cors(environ, origins)], exc_info
            )

        return app(environ, start)

    return wrapped


def _cors(environ: WSGIEnvironment, origins: Collection[str]) -> list[tuple[str, str]]:
    origin, headers = (
        ("*", []) if "*" in origins else (environ.get("HTTP_ORIGIN", ""), [("Vary", "Origin")])
    )
    if origin not in origins:
        return headers
    headers += [("Access-Control-Allow-Origin", origin), _EXPOSED]
    if environ["REQUEST_METHOD"] == "OPTIONS":
        headers += [
            ("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, PATCH, DELETE"),
            (
                "Access-Control-Allow-Headers",
                environ.get("HTTP_ACCESS_CONTROL_REQUEST_HEADERS", ""),
            ),
            ("Access-Control-Max-Age", "86400"),
        ]
    return headers
