from functools import partial

import pytest

from tests.support.clients import at_once, body_of, path_of, play_out, seat_together, step

# Spades are trump, and seat 0 leads.
DEAL = {"hands": [["AH", "AD", "JC"], ["KH", "JS", "QC"]], "trump_card": "QS"}


@pytest.fixture
def game(ana, bogdan):
    rules = {"schedule": [3, 1], "hook": True}
    return seat_together(ana, bogdan, deals=[DEAL], first_dealer=1, rules=rules)


def refused(person, game, rest, body):
    before = person.read(game)
    reply = person.send("POST", path_of(game, f"rounds/{rest}"), body)
    assert person.read(game) == before
    assert reply.status >= 400
    return reply


def test_an_illegal_bid_names_the_legal_ones(ana, bogdan, game):
    too_high = refused(ana, game, "1/bids", {"tricks": 9})
    assert (too_high.outcome, too_high.body["legal_bids"]) == ((422, "illegal_bid"), [0, 1, 2, 3])
    ana.move(game, 2)
    hooked = refused(bogdan, game, "1/bids", {"tricks": 1})
    assert (hooked.outcome, hooked.body["legal_bids"]) == ((422, "illegal_bid"), [0, 2, 3])


@pytest.mark.parametrize(
    ("lead", "card", "code", "legal"),
    [
        ("AH", "JS", "must_follow_suit", ["KH"]),
        ("AD", "QC", "must_trump", ["JS"]),
        ("AH", "AD", "card_not_in_hand", ["KH"]),
        ("AH", "2S", "card_not_in_hand", ["KH"]),
    ],
)
def test_an_illegal_card_names_the_legal_ones(ana, bogdan, game, lead, card, code, legal):
    for move in (0, 0, lead):
        game = step(game, ana, bogdan, move=move)
    reply = refused(bogdan, game, "1/tricks/1/plays", {"card": card})
    assert (reply.outcome, reply.body["legal_cards"]) == ((422, code), legal)


def test_a_url_that_is_not_your_move_names_the_turn(ana, bogdan, game):
    bid, card = {"tricks": 0}, {"card": "AH"}
    for person, rest, body in [
        (bogdan, "1/bids", bid),
        (ana, "2/bids", bid),
        (ana, "0/bids", bid),
        (ana, f"{2**64}/bids", bid),
        (ana, "1/tricks/1/plays", card),
        (ana, "1/tricks/0/plays", card),
        (ana, f"1/tricks/{2**64}/plays", card),
    ]:
        reply = refused(person, game, rest, body)
        assert reply.outcome == (409, "not_your_turn")
        assert reply.body["turn"] == {"seat": 0, "action": "bid", "round": 1}


def test_a_move_is_checked_in_the_documented_order(ana, bogdan, carmen, game):
    bid = {"tricks": 99}
    url = path_of(game, "rounds/1/bids")
    assert carmen.send("POST", url, {"tricks": -1}).outcome == (422, "invalid_request")
    assert carmen.send("POST", url, bid).outcome == (404, "not_found")
    public = ana.create("me", "open", "open", visibility="public")
    assert refused(carmen, public, "1/bids", bid).outcome == (403, "not_seated")
    assert refused(ana, public, "1/bids", bid).outcome == (409, "game_not_active")
    ana.leave(public)
    assert refused(bogdan, game, "1/bids", bid).outcome == (409, "not_your_turn")
    play_out(game, ana, bogdan)
    assert refused(ana, game, "1/bids", bid).outcome == (409, "already_moved")
    assert refused(ana, game, "3/bids", bid).outcome == (409, "game_not_active")


def test_a_move_answers_with_all_that_followed_and_can_be_repeated_for_ever(ana):
    game = ana.create(rules={"schedule": [2, 1]})
    made = []
    while game["status"] == "active":
        url, body = game["you"]["move_url"], body_of(game)
        first, again = ana.send("POST", url, body), ana.send("POST", url, body)
        assert (first.status, again.status, again.body) == (201, 200, first.body)
        assert first.body["events"] == ana.events(game)[game["version"] :]
        made.append((url, body, game["version"]))
        game = first.body["game"]
        assert first.body["events"][-1].get("turn") == game.get("turn")
    events = ana.events(game)
    for url, body, version in made:
        assert ana.post(url, body) == {"game": game, "events": events[version:]}


def test_a_late_repeat_gets_the_first_thousand_events(ana):
    first = ana.create("me", *["easy"] * 5, rules={"schedule": [8] * 17})
    game = ana.skip_to_end(ana.move(first))
    events = ana.post(first["you"]["move_url"], body_of(first))["events"]
    assert game["version"] > first["version"] + 1000
    assert events == ana.events(game)[first["version"] :][:1000]


def test_a_stored_game_reads_as_the_answer_to_each_move_showed_it(ana):
    game = ana.create(rules={"schedule": [2, 3, 1, 2]})
    while game["status"] == "active":
        game = ana.move(game)
        assert ana.read(game) == game


def test_the_last_trick_outlives_its_round(ana):
    game = ana.move(ana.create("me", "easy", first_dealer=1))
    assert "last_trick" not in game
    game = ana.move(game)
    assert game["current_round"]["number"] == 2
    assert game["last_trick"] == ana.get(path_of(game, "rounds/1/tricks/1"))
    assert ana.read(game)["last_trick"] == game["last_trick"]


def test_eight_copies_of_a_move_store_one(server, other_server, ana):
    game = ana.create(rules={"schedule": [3]})
    while game["status"] == "active":
        request = ("POST", game["you"]["move_url"], body_of(game))
        replies = at_once(partial(ana.at(s).send, *request) for s in [server, other_server] * 4)
        assert sorted(reply.status for reply in replies) == [200] * 7 + [201]
        assert all(reply.body == replies[0].body for reply in replies)
        game = replies[0].body["game"]
    query = "SELECT sum(cardinality(cards)) FROM tricks WHERE game_id = %s"
    assert server.sql(query, game["id"]) == [(12,)]


def test_of_two_different_moves_at_once_one_is_stored(other_server, ana):
    for _ in range(10):
        game = ana.create(first_dealer=3)
        devices = [ana, ana.at(other_server)]
        url = game["you"]["move_url"]
        replies = at_once(partial(devices[n].send, "POST", url, {"tricks": n}) for n in (0, 1))
        outcomes = [reply.outcome for reply in replies]
        assert set(outcomes) == {201, (409, "already_moved")}
        assert ana.read(game)["current_round"]["bids"][0]["tricks"] == outcomes.index(201)
