import json
import socket

import pytest

from tests.support.clients import Client, path_of

JSON = {"Content-Type": "application/json"}
MALFORMED, INVALID = (400, "malformed_request"), (422, "invalid_request")
ONE_CARD = {"seats": ["me", "easy"], "rules": {"schedule": [1]}}


def dealt(*hands, **more):
    return ONE_CARD | {"deals": [{"hands": hands, **more}]}


@pytest.mark.parametrize(
    ("data", "content_type", "outcome"),
    [
        (b'{"seed": 1}', "text/plain", (415, "unsupported_media_type")),
        (b"seed=1", "application/x-www-form-urlencoded", (415, "unsupported_media_type")),
        (b'{"seed": 1}', "", (415, "unsupported_media_type")),
        (b"{", None, MALFORMED),
        (b"{} {}", None, MALFORMED),
        (b'{"seed": NaN}', None, MALFORMED),
        (b'{"seed": 1, "seed": 2}', None, MALFORMED),
        (b'{"\xff": 1}', None, MALFORMED),
        ("{}".encode("utf-16"), None, MALFORMED),
        (b"[" * 30_000, None, MALFORMED),
        (b'{"a":' * 17 + b"1" + b"}" * 17, None, MALFORMED),
        (b'{"seed": ' + b"9" * 5000 + b"}", None, MALFORMED),
        (b" " * 70_000, None, (413, "too_large")),
        ([b" " * 7000] * 10, None, (413, "too_large")),
        (b"[]", None, INVALID),
        (b"null", None, INVALID),
        (b'{"seed": 1e999}', None, INVALID),
        (b'{"\\ud800\\u0000": 1}', None, INVALID),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_an_unreadable_body_is_refused(ana, data, content_type, outcome):
    headers = JSON if content_type is None else {"Content-Type": content_type}
    assert ana.send("POST", "/v1/games", data=data, headers=headers).outcome == outcome
    assert ana.get("/v1/games")["items"] == []


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"seets": []}, "seets", "not known"),
        ({"seets": None}, "seets", "not known"),
        ({"seats": ["me"]}, "seats", "2 to 6"),
        ({"seats": ["me", *["easy"] * 6]}, "seats", "2 to 6"),
        ({"seats": ["me", "me"]}, "seats", "exactly once"),
        ({"seats": ["easy", "open"]}, "seats", "exactly once"),
        ({"seats": ["me", "hard"]}, "seats.1", "expert"),
        ({"seats": ["me", None]}, "seats.1", "null"),
        ({"seats": "me"}, "seats", "list"),
        ({"hints": "yes"}, "hints", "true or false"),
        ({"hints": 1}, "hints", "true or false"),
        ({"turn_seconds": 0}, "turn_seconds", "1 to 604800"),
        ({"seed": 2**53}, "seed", "whole number"),
        ({"seed": 1, "visibility": "public"}, "visibility", "private"),
        ({"first_dealer": 4}, "first_dealer", "0 to 3"),
        ({"visibility": "public\n"}, "visibility", "one of"),
        ({"rules": []}, "rules", "object"),
        ({"rules": {"preset": ["basic"]}}, "rules.preset", "premiere"),
        ({"rules": {"hok": True}}, "rules.hok", "not known"),
        ({"rules": {"streak_length": 1}}, "rules.streak_length", "2 to 20"),
        ({"rules": {"streak_bonus": 101}}, "rules.streak_bonus", "0 to 100"),
        ({"rules": {"schedule": []}}, "rules.schedule", "1 to 64"),
        ({"rules": {"schedule": [1] * 65}}, "rules.schedule", "1 to 64"),
        ({"rules": {"schedule": [1, 9]}}, "rules.schedule.1", "1 to 8"),
        ({"rules": {"pattern": "custom"}}, "rules.schedule", "needs a schedule"),
        ({"rules": {"pattern": "8-1-8", "schedule": [1]}}, "rules.schedule", "contradicts"),
        (dealt(["AS"], ["as"]), "deals.0.hands.1.0", "twice"),
        (dealt(["AS"], ["KS"], trump_card="KS"), "deals.0.trump_card", "twice"),
        (dealt(["AS"], ["9S"]), "deals.0.hands.1.0", "not in the deck"),
        (dealt(["AS"], ["1S"]), "deals.0.hands.1.0", "rank"),
        (dealt(["AS"], ["KS", "QS"]), "deals.0.hands.1", "hand size"),
        (dealt(["AS"]), "deals.0.hands", "each of the 2 seats"),
        (dealt(["AS"], ["KS"]) | {"visibility": "public"}, "visibility", "private"),
        (ONE_CARD | {"deals": [{}]}, "deals.0.hands", "Missing"),
        (ONE_CARD | {"deals": [{"hands": [["AS"], ["KS"]]}] * 2}, "deals", "schedule"),
        (
            dealt(["AS"], ["KS"], trump_card="QS") | {"rules": {"one_card_trump": False}},
            "deals.0.trump_card",
            "no trump",
        ),
    ],
)
def test_a_wrong_field_is_named_with_its_cause(ana, body, field, cause):
    reply = ana.send("POST", "/v1/games", body)
    assert reply.outcome == INVALID
    (error,) = reply.body["errors"]
    assert error["field"] == field
    assert cause in error["message"]
    assert field in reply.body["detail"]
    assert ana.get("/v1/games")["items"] == []


def test_only_a_whole_number_is_a_bid(ana):
    game = ana.create()
    for tricks in [1.5, 1.0, "1", True, -1, 2**31, None, [1]]:
        assert ana.send("POST", game["you"]["move_url"], {"tricks": tricks}).outcome == INVALID
    assert ana.read(game) == game


def test_a_wrong_query_or_header_is_named(ana):
    game = path_of(ana.create())
    for path, field in {
        "/v1/games?colour=red": "colour",
        "/v1/bots?x=1": "x",
        "/v1/games?limit=101": "limit",
        "/v1/games?status=over": "status.0",
        "/v1/games?your_turn=maybe": "your_turn",
        "/v1/games?cursor=nonsense": "cursor",
        "/v1/games?cursor=%00%C8%99": "cursor",
        f"/v1/games?cursor={'_' * 32}": "cursor",
        "/v1/lobby?seat_count=7": "seat_count",
        f"{game}?wait=31": "wait",
        f"{game}/events?after={2**31}": "after",
        f"{game}/stream?after=-1": "after",
    }.items():
        assert ana.send("GET", path).body["errors"][0]["field"] == field
    assert ana.get(f"{game}/events?after={2**31 - 1}")["items"] == []
    for method, path, name, value in [
        ("POST", "/v1/games", "Idempotency-Key", "k" * 256),
        ("POST", "/v1/games", "Idempotency-Key", ""),
        ("GET", f"{game}/stream", "Last-Event-ID", "x"),
    ]:
        assert ana.send(method, path, headers={name: value}).body["errors"][0]["field"] == name


def test_an_operation_without_a_body_refuses_fields(ana):
    assert ana.send("POST", "/v1/players/me/tokens", {}).status == 201
    assert ana.send("POST", "/v1/players/me/tokens", {"label": "x"}).outcome == INVALID


@pytest.mark.parametrize("value", ["", "Bearer", "Bearer wrong", "Basic YTpi", "Bearer \xff"])
def test_a_wrong_token_comes_before_a_wrong_body(server, value):
    reply = Client(server.url).send(
        "POST", "/v1/games", data=b"{", headers={"Authorization": value}
    )
    assert (reply.outcome, reply.headers["WWW-Authenticate"]) == (
        (401, "unauthenticated"),
        "Bearer",
    )


def test_wrong_urls_and_methods_get_problems(ana):
    for path in ["/v2", "/v1/games/7", "/v1//games", "/v1/invites/%00", "/table/%00", "/docs/no"]:
        assert ana.send("GET", path).outcome == (404, "not_found")
    assert ana.send("GET", "/table/../app.py").status == 404
    reply = ana.send("PUT", "/v1/games")
    assert reply.outcome == (405, "method_not_allowed")
    assert reply.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


@pytest.mark.parametrize(
    "request_",
    [
        b"nonsense\r\n\r\n",
        b"GET /" + b"x" * 9000 + b" HTTP/1.1\r\nHost: x\r\n\r\n",
        b"POST /v1/players HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
        b'Content-Length: 90\r\n\r\n{"name": "cut short"}',
    ],
    ids=["request line", "long URL", "chunks", "short body"],
)
def test_broken_http_gets_a_problem_too(server, request_):
    with socket.create_connection(("127.0.0.1", server.port), 30) as client:
        client.sendall(request_)
        client.shutdown(socket.SHUT_WR)
        with client.makefile("rb") as answer:
            status, rest = answer.readline(), answer.read()
    assert status.startswith(b"HTTP/1.1 400")
    assert json.loads(rest.partition(b"\r\n\r\n")[2])["code"] == "malformed_request"
