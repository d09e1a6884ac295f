"""Games that the operator starts and reads."""

from functools import partial
from uuid import uuid4

from tests.support.clients import Client, at_once, path_of, play_out, register

GAMES = "/v1/admin/games"


def test_a_game_starts_with_no_host_and_is_read_as_a_spectator(server, operator, ana, bogdan):
    body = {"seats": ["easy", bogdan.id.upper(), ana.id], "rules": {"schedule": [2, 1]}}
    assert ana.send("POST", GAMES, body).status == 401
    made = operator.send("POST", GAMES, body)
    game = made.body
    assert (made.status, game["status"], game["hints"], "you" in game) == (
        201,
        "active",
        False,
        False,
    )
    assert [(s.get("player_id"), s["host"]) for s in game["seats"]] == [
        (None, False),
        (bogdan.id, False),
        (ana.id, False),
    ]
    assert operator.get(made.headers["Location"]) == game
    assert [each["id"] for each in ana.get("/v1/games")["items"]] == [game["id"]]

    play_out(ana.read(game), ana, bogdan)
    own = f"{GAMES}/{game['id']}"
    assert operator.get(f"{own}/scoresheet") == ana.get(path_of(game, "scoresheet"))
    events = operator.get(f"{own}/events")["items"]
    assert [e["seq"] for e in events] == [e["seq"] for e in ana.events(game)]
    assert not any(e.keys() & {"hand", "legal_cards", "legal_bids"} for e in events)
    assert operator.get(f"{own}/events?after=2&limit=3")["items"] == events[2:5]
    assert operator.get(f"{own}/events?after=900")["items"] == []
    assert Client(server.url).send("GET", f"{own}/events").status == 401


def test_a_rated_game_between_people_has_a_clock(operator, ana, bogdan):
    game = operator.post(GAMES, {"seats": [ana.id, bogdan.id], "rated": True})
    assert (game["turn_seconds"], [s["rating"] for s in game["seats"]]) == (60, [1500, 1500])


def test_repeats_of_a_key_make_one_game(operator, ana):
    send = partial(operator.send, "POST", GAMES, headers={"Idempotency-Key": str(uuid4())})
    replies = at_once([partial(send, {"seats": [ana.id, "easy"]})] * 4)
    assert sorted(reply.status for reply in replies) == [200, 200, 200, 201]
    assert {reply.body["id"] for reply in replies} == {
        g["id"] for g in ana.get("/v1/games")["items"]
    }
    assert send({"seats": [ana.id, "expert"]}).outcome == (422, "idempotency_key_reused")


def test_seats_that_cannot_be_filled_are_named(operator, ana, bogdan, carmen):
    def refusal(*seats):
        body = operator.send("POST", GAMES, {"seats": seats}).body
        return body["errors"][0]["field"] if "errors" in body else body["code"]

    bogdan.post("/v1/players/me/blocks", {"player_id": ana.id})
    operator.ok("PATCH", f"/v1/admin/players/{carmen.id}", {"banned": True})
    assert refusal(ana.id, bogdan.id) == "blocked"
    assert refusal(ana.id, carmen.id) == "banned"
    assert {refusal(ana.id, seat) for seat in (ana.id, "me", "open", str(uuid4()))} == {"seats.1"}
    assert refusal("easy", "easy") == "seats"
    assert ana.get("/v1/games")["items"] == []


def test_a_reset_forgets_the_operator_s_keys(empty, operator):
    for _ in range(2):
        body = {"seats": [register(empty).id, "easy"]}
        assert operator.send("POST", GAMES, body, {"Idempotency-Key": "same"}).status == 201
        empty.reset()
