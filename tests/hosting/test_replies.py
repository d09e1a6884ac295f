"""How a worker frames its answers."""

import socket
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http.client import HTTPConnection, HTTPResponse

import psycopg
import pytest
from gunicorn.config import Config
from gunicorn.http import RequestParser

from tests.support.clients import Client, path_of, register, waiting_clients
from tests.support.servers import eventually
from whist.db import clock
from whist.db.migrate import migrate
from whist.hosting.server.replies import Reply


def test_the_app_s_own_date_replaces_the_worker_s(server):
    [usual] = Client(server.url).send("GET", "/healthz").headers.get_all("Date")
    assert abs(parsedate_to_datetime(usual) - datetime.now(UTC)) < timedelta(minutes=5)

    date = "Tue, 01 Jan 2030 00:00:00 GMT"
    request = next(RequestParser(Config(), [b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"], None))
    ours, theirs = socket.socketpair()
    with ours, theirs, HTTPResponse(theirs) as response:
        reply = Reply(time.time, request, ours, None)
        reply.start("200 OK", [("Date", date)])
        reply.send([b"", b"one", b"", b" two"])
        response.begin()
        assert (response.headers.get_all("Date"), response.read()) == ([date], b"one two")


def test_the_date_follows_the_database_s_clock(serve, database_url):
    def set_clock(seconds_ahead):
        with psycopg.connect(database_url) as connection:
            connection.execute(clock.definition(f"statement_timestamp() + '{seconds_ahead} s'"))

    def seconds_ahead(path, headers=None):
        told = Client(server.url).send("GET", path, headers=headers).headers["Date"]
        return round(parsedate_to_datetime(told).timestamp() - time.time(), -2)

    migrate(database_url)
    set_clock(300)
    server = serve(DATABASE_URL=database_url)
    assert [seconds_ahead(path) for path in ("/healthz", "/", "/nothing")] == [300] * 3
    assert seconds_ahead("/healthz", {"Authorization": "a" * 9000}) == 300
    set_clock(-300)
    eventually(lambda: seconds_ahead("/healthz") == -300)


def test_one_connection_carries_every_kind_of_answer(server, ana):
    game = ana.finish(ana.create("me", "easy", rules={"schedule": [1]}))
    token = {"Authorization": f"Bearer {ana.token}"}
    tag = ana.send("GET", path_of(game)).headers["ETag"]
    exchanges = [
        ("GET", path_of(game, "stream"), {}, 200, True),
        ("HEAD", path_of(game, "stream"), {}, 200, False),
        ("GET", path_of(game, f"stream?after={game['version']}"), {}, 204, False),
        ("GET", path_of(game), {"If-None-Match": tag}, 304, False),
        ("HEAD", path_of(game), {}, 200, False),
        ("GET", "/docs/swagger-ui-bundle.js", {}, 200, True),
        ("GET", "/nothing", {}, 404, True),
    ]
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        for method, path, headers, status, has_body in exchanges:
            connection.request(method, path, headers=token | headers)
            response = connection.getresponse()
            assert (response.status, bool(response.read())) == (status, has_body)
            assert not response.will_close


def test_a_stream_to_http_1_0_has_no_chunks_and_ends_by_hanging_up(server, ana):
    game = ana.finish(ana.create("me", "easy", rules={"schedule": [1]}))
    request = (
        f"GET {path_of(game, 'stream')} HTTP/1.0\r\n"
        f"Authorization: Bearer {ana.token}\r\nConnection: keep-alive\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), 20) as client:
        client.sendall(request.encode())
        with client.makefile("rb") as received:
            head, _, body = received.read().partition(b"\r\n\r\n")
    assert b"Connection: close" in head
    assert b"\r" not in body
    assert body.count(b"data: ") == game["version"]


def test_a_page_can_read_the_worker_s_own_error(server):
    reply = Client(server.url).send("GET", "/healthz", headers={"Authorization": "a" * 9000})
    assert reply.outcome == (400, "malformed_request")
    assert reply.headers["Access-Control-Allow-Origin"] == "*"


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's socket options.")
def test_a_stream_that_is_never_read_is_closed_and_a_slow_one_is_not(serve, database_url):
    server = serve(DATABASE_URL=database_url, WHIST_CLIENT_TIMEOUT=2)
    ana = register(server)
    game = ana.create("me", *["easy"] * 5, rules={"schedule": [8] * 12})
    while game["turn"]["round"] < 12:
        game = ana.move(game)
    request = f"GET {path_of(game, 'stream')} HTTP/1.0\r\nAuthorization: Bearer {ana.token}\r\n\r\n"
    with socket.socket() as deaf, socket.socket() as slow:
        for client in (deaf, slow):
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            client.settimeout(30)
            client.connect(("127.0.0.1", server.port))
            client.sendall(request.encode())
            client.recv(1)
        heard = b""
        while b"id: %d\n" % game["version"] not in heard:
            more = slow.recv(2048)
            assert more
            heard += more
            time.sleep(0.07)
        eventually(lambda: waiting_clients(server, "stream") == 1)
        ana.finish(game)
        with slow.makefile("rb") as rest:
            assert b"game_finished" in rest.read()
