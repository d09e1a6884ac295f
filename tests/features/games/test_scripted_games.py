import json

import pytest

from tests.support.clients import path_of, play_out, seat_together, step

HOUSE = {
    "preset": "premiere",
    "schedule": [1, 3, 1],
    "streak_length": 2,
    "streak_one_card": "count",
    "one_card_view": "forehead",
    "one_card_trump": False,
    "scoring": "triangular",
}


def story(person, game):
    return [{**event, "at": None} for event in person.events(game)]


@pytest.mark.parametrize("rules", [{}, {"pattern": "8-1-8", "hook": True}, HOUSE])
def test_the_rules_shown_make_an_identical_game(ana, rules):
    game = ana.create(rules=rules, seed=3)
    again = ana.create(rules=game["rules"], seed=3)
    assert again["rules"] == game["rules"] == game["rules"] | rules
    assert story(ana, again) == story(ana, game)


def test_each_preset_lists_the_rules_that_it_gives(ana):
    presets = ana.get("/v1/presets")["items"]
    assert [preset["name"] for preset in presets] == ["basic", "traditional", "premiere"]
    for preset in presets:
        rules = ana.create(rules={"preset": preset["name"]})["rules"]
        assert ana.create(rules=preset["rules"])["rules"] == rules
        del rules["schedule"]
        assert rules == preset["rules"]


def test_a_seed_gives_the_same_game_on_any_server(ana, other_server):
    stories = []
    for device in (ana, ana.at(other_server)):
        game = device.create("easy", "me", "medium", "expert", seed=2**53 - 1, rules=HOUSE)
        assert game["practice"]
        stories.append(story(device, device.finish(game)))
    assert stories[0] == stories[1]


def test_a_draw_has_two_winners(ana, bogdan):
    deals = [{"hands": [["AS", "JH"], ["JS", "AH"]]}]
    game = seat_together(ana, bogdan, deals=deals, first_dealer=1, rules={"schedule": [2]})
    assert "trump" not in game["current_round"]
    for bid in (1, 1):
        game = step(game, ana, bogdan, move=bid)
    game = play_out(game, ana, bogdan)
    assert game["winners"] == ana.events(game)[-1]["winners"] == [0, 1]
    assert [(seat["score"], seat["place"]) for seat in game["seats"]] == [(6, 1), (6, 1)]


def test_streaks_carry_from_round_to_stored_round(ana, bogdan):
    rules = {"schedule": [1] * 4, "streak_one_card": "count", "streak_length": 2}
    rules |= {"streak_bonus": 10, "streak_penalty": 3}
    deals = [{"hands": [["AS"], ["KS"]]}] * 4
    game = seat_together(ana, bogdan, deals=deals, rules=rules)
    while game["status"] == "active":
        game = step(game, ana, bogdan, move=1 if game["turn"]["action"] == "bid" else None)
    sheet = ana.get(path_of(game, "scoresheet"))["rounds"]
    totals = [[result["total"] for result in line["results"]] for line in sheet]
    assert totals == [[6, -1], [22, -5], [28, -6], [44, -10]]


@pytest.mark.parametrize(
    ("typed", "card"), [("10h", "TH"), (" qs ", "QS"), ("A♠", "AS"), ("k♥\ufe0f", "KH")]
)
def test_a_card_may_be_typed_as_people_do(ana, typed, card):
    deals = [{"hands": [[typed], ["9C"], ["9D"]]}]
    game = ana.move(ana.create("me", "easy", "easy", deals=deals, first_dealer=2))
    assert game["you"]["hand"] == [card]
    assert ana.move(game, typed)["last_trick"]["plays"][0] == {"seat": 0, "card": card}
    assert ana.send("POST", game["you"]["move_url"], {"card": card}).status == 200


def test_a_body_may_be_saved_as_editors_do(ana):
    body = {"seed": 5, "rules": HOUSE}
    expected = story(ana, ana.post("/v1/games", body))
    text = json.dumps(body, indent=2)
    with_nulls = body | {"hints": None, "deals": None, "rules": HOUSE | {"pattern": None}}
    for data, content_type in [
        (text.encode("utf-8-sig"), "application/json"),
        (text.replace("\n", "\r\n").encode() + b"\r\n", "application/json"),
        (text.encode(), "Application/JSON; charset=utf-8"),
        ([text[:9].encode(), text[9:].encode()], "application/json"),
        (json.dumps(with_nulls).encode(), "application/json"),
    ]:
        reply = ana.send("POST", "/v1/games", data=data, headers={"Content-Type": content_type})
        assert story(ana, reply.body) == expected
