"""Players as the tests drive them, over real connections."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from email.message import Message
from http.client import HTTPConnection
from threading import Barrier
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from tests.support.spec import check_answer


class Reply(NamedTuple):
    status: int
    headers: Message
    body: Any

    @property
    def outcome(self):
        """The status, with the code if it is an error."""
        return (self.status, self.body["code"]) if self.status >= 400 else self.status


class Client:
    def __init__(self, url, token=None, player_id=None):
        self.url, self.token, self.id = url, token, player_id

    def at(self, server):
        return Client(server.url, self.token, self.id)

    def open(self, method, path, data=None, headers=None):
        address = urlsplit(self.url)
        connection = HTTPConnection(address.hostname, address.port, timeout=60)
        usual = {"Content-Type": "application/json"} if data else {}
        if self.token:
            usual["Authorization"] = f"Bearer {self.token}"
        try:
            connection.request(method, path, data, usual | (headers or {}))
            return connection, connection.getresponse()
        except BaseException:
            connection.close()
            raise

    def send(self, method, path, body=None, headers=None, data=None):
        data = data if body is None else json.dumps(body).encode()
        connection, response = self.open(method, path, data, headers)
        with closing(connection), response:
            content = response.read()
        if "Content-Encoding" in response.headers:
            return Reply(response.status, response.headers, content)
        is_json = content and "json" in response.headers.get("Content-Type", "")
        reply = Reply(
            response.status, response.headers, json.loads(content) if is_json else content
        )
        check_answer(method, path.partition("?")[0], *reply)
        return reply

    def ok(self, method, path, body=None):
        reply = self.send(method, path, body)
        assert reply.status < 300, reply.body
        return reply.body

    def get(self, path):
        return self.ok("GET", path)

    def post(self, path, body=None):
        return self.ok("POST", path, body)

    def create(self, *seats, **options):
        return self.post("/v1/games", {"seats": seats or None, **options})

    def read(self, game):
        return self.get(path_of(game))

    def accept(self, game):
        return self.post(f"/v1/invites/{game['invite_code']}/accept")

    def leave(self, game):
        return self.send("DELETE", path_of(game, "seats/me"))

    def move(self, game, move=None):
        """Make a bid or play a card, by default the first legal one, and return the game."""
        return self.post(game["you"]["move_url"], body_of(game, move))["game"]

    def finish(self, game):
        return play_out(game, self)

    def skip_to_end(self, game):
        """As `finish`, in one request, on a server with the test controls."""
        self.post(f"/v1/test/games/{game['id']}/play")
        return self.read(game)

    def events(self, game):
        found = []
        while page := self.get(path_of(game, f"events?after={len(found)}"))["items"]:
            found += page
        return found

    def stream(self, game, query="", headers=None):
        return Stream(*self.open("GET", path_of(game, f"stream{query}"), headers=headers))


class Stream:
    def __init__(self, connection, response):
        self.connection, self.response, self.status = connection, response, response.status

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()
        self.connection.close()

    def __iter__(self):
        """Each event, until the server closes the stream."""
        fields = {}
        for line in self.response:
            name, _, value = line.decode().rstrip("\n").partition(": ")
            if value:
                fields[name] = value
            elif fields:
                event = json.loads(fields.pop("data"))
                assert fields == {"id": str(event["seq"])}
                fields = {}
                yield event

    def until(self, seq):
        seen = []
        for event in self:
            seen.append(event)
            if event["seq"] >= seq:
                return seen
        raise AssertionError(f"The stream closed before event {seq}.")


def register(server, name="Ana"):
    player = Client(server.url).post("/v1/players", {"name": name})
    return Client(server.url, player["token"], player["id"])


def path_of(game, rest=""):
    return f"/v1/games/{game['id']}" + (f"/{rest}" if rest[:1].isalpha() else rest)


def body_of(game, move=None):
    if move is None:
        move = (game["you"]["legal_bids"] or game["you"]["legal_cards"])[0]
    return {"tricks" if isinstance(move, int) else "card": move}


def seat_together(host, *guests, bots=(), **options):
    """A started game, with the people in the order given."""
    game = host.create("me", *["open"] * len(guests), *bots, **options)
    for guest in guests:
        guest.accept(game)
    return host.read(game)


def step(game, *people, move=None):
    """Whoever is in turn moves."""
    in_turn = game["seats"][game["turn"]["seat"]]["player_id"]
    person = next(person for person in people if person.id == in_turn)
    mine = game if "move_url" in game.get("you", {}) else person.read(game)
    return person.move(mine, move)


def play_out(game, *people):
    while game["status"] == "active":
        game = step(game, *people)
    return game


def at_once(calls):
    """The results of calls that start together, each on a connection of its own."""
    calls = list(calls)
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def waiting_clients(server, kind):
    """How many streams or polls it holds."""
    name = f'whist_waiting_clients{{kind="{kind}"}} '
    lines = Client(server.url).get("/metrics").decode().splitlines()
    return sum(float(line.removeprefix(name)) for line in lines if line.startswith(name))


def pages(person, path):
    """A whole list, read two items at a time. The path ends in `?` or `&`."""
    page = person.get(f"{path}limit=2")
    items = page["items"]
    while cursor := page.get("next_cursor"):
        page = person.get(f"{path}limit=2&cursor={cursor}")
        items += page["items"]
    return items
