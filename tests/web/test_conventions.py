import gzip
import json

import pytest

from tests.support.clients import Client, path_of

ORIGIN = {"Origin": "https://app.example"}


def test_an_etag_saves_sending_an_unchanged_game(ana):
    game = ana.create()
    first = ana.send("GET", path_of(game))
    etag = first.headers["ETag"]
    assert first.headers["Cache-Control"] == "private, no-cache"
    for sent in (etag, f"W/{etag}", f'"other", {etag}'):
        reply = ana.send("GET", path_of(game), headers={"If-None-Match": sent})
        assert (reply.status, reply.body, reply.headers["ETag"]) == (304, b"", etag)
    ana.move(game)
    assert ana.send("GET", path_of(game), headers={"If-None-Match": etag}).status == 200


def test_json_is_compressed_for_those_who_ask_and_a_stream_never(ana):
    game, asking = ana.create(), {"Accept-Encoding": "br, gzip"}
    reply = ana.send("GET", path_of(game), headers=asking)
    assert json.loads(gzip.decompress(reply.body)) == game
    assert "Accept-Encoding" in reply.headers.get_all("Vary")
    unchanged = asking | {"If-None-Match": reply.headers["ETag"]}
    assert ana.send("GET", path_of(game), headers=unchanged).status == 304
    assert ana.send("GET", path_of(game), headers={"Accept-Encoding": "gzip;q=0"}).body == game
    with ana.stream(game, headers=asking) as stream:
        assert "Content-Encoding" not in stream.response.headers
        assert stream.until(1)[0]["type"] == "game_created"


def test_any_origin_may_call_and_read_errors(server):
    browser = Client(server.url)
    asked = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
    }
    preflight = browser.send("OPTIONS", "/v1/games", headers=ORIGIN | asked).headers
    assert preflight["Access-Control-Allow-Origin"] == "*"
    assert "POST" in preflight["Access-Control-Allow-Methods"]
    assert "idempotency-key" in preflight["Access-Control-Allow-Headers"]
    for path in ("/v1/bots", "/v1/games", "/nowhere"):
        headers = browser.send("GET", path, headers=ORIGIN).headers
        assert headers["Access-Control-Allow-Origin"] == "*"
        assert (
            headers["Access-Control-Expose-Headers"]
            == "Date, ETag, Location, Retry-After, X-Request-Id"
        )


@pytest.mark.parametrize(
    ("sent", "kept"), [("trace-42.a", True), ('"},{\\', False), ("x" * 65, False)]
)
def test_a_harmless_request_id_is_kept_in_the_answer_and_the_log(server, ana, sent, kept):
    reply = ana.send("GET", "/v1/lobby?limit=0", headers={"X-Request-Id": sent})
    request_id = reply.headers["X-Request-Id"]
    assert (request_id == sent, reply.body["request_id"]) == (kept, request_id)
    (line,) = [line for line in server.log_lines() if line.get("request_id") == request_id]
    assert (line["operation"], line["status"], line["code"]) == (
        "listLobby",
        422,
        "invalid_request",
    )


def test_the_catalog_and_health_need_no_token(server):
    anyone = Client(server.url)
    assert [bot["level"] for bot in anyone.get("/v1/bots")["items"]] == ["easy", "medium", "expert"]
    assert anyone.get("/healthz") == anyone.get("/readyz") == {"status": "ok"}


def test_pages_come_with_a_strict_policy(server):
    for path in ("/", "/docs", "/docs/swagger-ui-bundle.js"):
        reply = Client(server.url).send("GET", path)
        assert reply.status == 200
        assert reply.headers["Content-Security-Policy"].startswith("default-src 'self';")
