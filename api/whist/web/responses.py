"""Making responses: JSON, compressed on request, and conditional."""

import gzip
import zlib
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import Any

import orjson
from flask import Response, request
from werkzeug.http import parse_accept_header

JSON = "application/json"
# Smaller answers gain nothing. Every answer with a token is smaller, so the BREACH attack on
# compressed secrets has nothing to work on.
COMPRESS_FROM_BYTES = 500
COMPRESS_LEVEL = 3


def answer(
    body: Any, status: int = 200, headers: dict[str, str] | None = None, content_type: str = JSON
) -> Response:
    data = orjson.dumps(body)
    return _respond(data, status, {"Cache-Control": "no-store", **(headers or {})}, content_type)


def conditional_answer(body: Any) -> Response:
    """Answer with an `ETag` of the whole body, or with 304 if the caller has that body."""
    data = orjson.dumps(body)
    tag = _tag(data)
    # Compression changes the bytes, and then only a weak tag may stay the same.
    etag = f'W/"{tag}"' if _compresses(data) else f'"{tag}"'
    status = 304 if request.if_none_match.contains_weak(tag) else 200
    return _respond(data, status, {"Cache-Control": "private, no-cache", "ETag": etag}, JSON)


def caller_has(body: Any) -> bool:
    return request.if_none_match.contains_weak(_tag(orjson.dumps(body)))


def _tag(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


def download(parts: Iterator[bytes], file_name: str) -> Response:
    """JSON that is sent as it is made."""
    headers = {"Cache-Control": "no-store", "Vary": "Accept-Encoding"}
    headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
    if request.accept_encodings["gzip"]:
        parts, headers["Content-Encoding"] = _gzipped(parts), "gzip"
    return Response(parts, 200, headers, content_type=JSON)


def _gzipped(parts: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(COMPRESS_LEVEL, wbits=31)
    yield from filter(None, map(packer.compress, parts))
    yield packer.flush()


def no_content() -> Response:
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


def _respond(data: bytes, status: int, headers: dict[str, str], content_type: str) -> Response:
    headers["Vary"] = "Accept-Encoding"
    if _compresses(data):
        data, headers["Content-Encoding"] = gzip.compress(data, COMPRESS_LEVEL, mtime=0), "gzip"
    return _Whole(data, status, headers, content_type=content_type)


class _Whole(Response):
    def get_wsgi_response(self, environ: Any) -> Any:
        """Werkzeug's own checks the headers again, which adds 2% to a move."""
        if self.status_code == 304 or environ["REQUEST_METHOD"] == "HEAD":
            return super().get_wsgi_response(environ)
        return self.response, self.status, self.headers.to_wsgi_list()


def _compresses(data: bytes) -> bool:
    return len(data) >= COMPRESS_FROM_BYTES and _takes_gzip(
        request.environ.get("HTTP_ACCEPT_ENCODING")
    )


@lru_cache(maxsize=64)  # Parsing it each time would add 2% to a move.
def _takes_gzip(accept_encoding: str | None) -> bool:
    return parse_accept_header(accept_encoding)["gzip"] > 0
