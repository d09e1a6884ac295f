import hashlib

import pytest

from tests.support.clients import at_once, path_of, seat_together


@pytest.mark.parametrize("seat_count", [2, 3, 4, 5, 6])
def test_a_whole_game_adds_up(ana, seat_count):
    bots = ["medium", "easy", "expert", "medium", "easy"][: seat_count - 1]
    first = ana.create("me", *bots)
    assert "secret" not in first["shuffle"]

    game = ana.finish(first)

    assert game["status"] == "finished"
    secret = game["shuffle"]["secret"]
    assert hashlib.sha256(secret.encode()).hexdigest() == first["shuffle"]["commitment"]
    rounds = ana.get(path_of(game, "rounds"))["items"]
    assert len(rounds) == 3 * seat_count + 12
    assert rounds[-1] == game["current_round"]
    totals = [0] * seat_count
    for round_ in rounds:
        played = [(p["seat"], p["card"]) for trick in round_["tricks"] for p in trick["plays"]]
        dealt = [(hand["seat"], card) for hand in round_["hands"] for card in hand["cards"]]
        assert sorted(played) == sorted(dealt)
        for result in round_["results"]:
            miss = abs(result["bid"] - result["tricks_won"])
            totals[result["seat"]] += -miss if miss else 5 + result["bid"]
            assert result["total"] == totals[result["seat"]]
    assert [seat["score"] for seat in game["seats"]] == totals
    assert game["winners"] == [seat for seat, total in enumerate(totals) if total == max(totals)]
    sheet = ana.get(path_of(game, "scoresheet"))
    assert [line["results"] for line in sheet["rounds"]] == [each["results"] for each in rounds]
    assert [row["score"] for row in sheet["standings"]] == sorted(totals, reverse=True)
    assert [event["seq"] for event in ana.events(game)] == list(range(1, game["version"] + 1))


def test_seed_7_deals_the_documented_cards(ana):
    game = ana.skip_to_end(ana.create(seed=7))
    first, fifth = (ana.get(path_of(game, f"rounds/{number}")) for number in (1, 5))
    assert first["dealer"] == 3
    assert [hand["cards"] for hand in first["hands"]] == [["QD"], ["9C"], ["8S"], ["8D"]]
    assert first["trump_card"] == "7D"
    hands = [["TD", "7C"], ["QD", "AC"], ["TS", "JH"], ["AH", "AD"]]
    assert [hand["cards"] for hand in fifth["hands"]] == hands
    assert fifth["trump_card"] == "9C"


def test_an_empty_body_gives_the_default_game(ana):
    reply = ana.send("POST", "/v1/games")
    game = reply.body
    assert (reply.status, reply.headers["Location"]) == (201, path_of(game))
    assert [seat.get("bot_level") for seat in game["seats"]] == [None, *["medium"] * 3]
    assert (game["visibility"], game["hints"], game["practice"]) == ("private", True, False)
    assert (game["rules"]["preset"], game["turn"]["seat"]) == ("basic", 0)
    assert ana.read(game) == game


def test_parts_of_a_round_can_be_read_once_they_have_begun(ana):
    game = ana.create("me", "easy", first_dealer=1, rules={"schedule": [2, 2]})
    assert ana.send("GET", path_of(game, "rounds/1/tricks/1")).status == 404
    game = ana.move(game)
    round_ = game["current_round"]
    assert round_["tricks"] == [{"round": 1, "number": 1, "leader": 0, "plays": []}]
    assert ana.get(path_of(game, "rounds/1")) == round_
    assert ana.get(path_of(game, "rounds/1/bids"))["items"] == round_["bids"]
    assert ana.get(path_of(game, "rounds/1/tricks"))["items"] == round_["tricks"]
    assert ana.get(path_of(game, "rounds/1/tricks/1")) == round_["tricks"][0]
    for rest in ["0", "2", "2/bids", "2/tricks", "1/tricks/0", "1/tricks/2", "9" * 30, "-1", "x"]:
        assert ana.send("GET", path_of(game, f"rounds/{rest}")).outcome == (404, "not_found")


def test_my_games_come_newest_first_in_pages(ana):
    ids = []
    for number in range(7):
        game = ana.create("me", "easy", rules={"schedule": [1]})
        ids.insert(0, (ana.finish(game) if number % 2 else game)["id"])
    page = ana.get("/v1/games?limit=3")
    seen = page["items"]
    while "next_cursor" in page:
        ana.create()  # a new game must not shift the pages
        page = ana.get(f"/v1/games?limit=3&cursor={page['next_cursor']}")
        seen += page["items"]
    assert [(game["id"], game["your_seat"]) for game in seen] == [(id_, 0) for id_ in ids]


def test_my_games_can_be_filtered(ana, bogdan):
    finished = ana.finish(ana.create(rules={"schedule": [1]}))
    waiting = ana.create("me", "open")
    theirs, mine = (seat_together(ana, bogdan, first_dealer=dealer) for dealer in (0, 1))
    for query, games in {
        "status=waiting": [waiting],
        "status=active&status=finished": [mine, theirs, finished],
        "status=abandoned": [],
        "your_turn=true": [mine],
        "your_turn=false": [mine, theirs, waiting, finished],
        "your_turn=true&status=finished": [],
    }.items():
        found = ana.get(f"/v1/games?{query}")["items"]
        assert [game["id"] for game in found] == [game["id"] for game in games], query


@pytest.mark.parametrize(
    ("path", "body", "other", "refused"),
    [
        ("/v1/games", {"seats": ["me", "easy"], "hints": True}, {"seed": 1}, {"first_dealer": 5}),
        ("/v1/matchmaking", {"seat_count": 2, "fill_after_seconds": 0}, {}, {"seat_count": 1}),
    ],
)
def test_an_idempotency_key_makes_one_game(server, ana, bogdan, path, body, other, refused):
    key = {"Idempotency-Key": "first try"}
    assert ana.send("POST", path, refused, key).status == 422

    replies = at_once([lambda: ana.send("POST", path, body, key)] * 6)
    assert sorted(reply.status for reply in replies) == [200] * 5 + [201]
    assert len({reply.body["id"] for reply in replies}) == 1

    moved = ana.move(replies[0].body)
    assert ana.send("POST", path, dict(reversed(body.items())), key).body == moved
    assert ana.send("POST", path, other, key).outcome == (422, "idempotency_key_reused")
    assert bogdan.send("POST", path, body, key).status == 201
    server.advance(hours=24)
    assert ana.send("POST", path, body, key).status == 201
