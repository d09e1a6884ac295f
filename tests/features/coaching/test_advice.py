import pytest

from tests.support.clients import path_of, seat_together


def test_a_hint_rates_every_legal_move_and_the_review_agrees(ana):
    game = ana.create(seed=11, rules={"schedule": [5, 1]})
    hints = []
    while game["current_round"]["number"] == 1:
        early = ana.send("GET", path_of(game, "rounds/1/review"))
        assert early.outcome == (409, "round_not_finished")
        hint = ana.get(path_of(game, "hint"))
        assert (hint["version"], hint["action"]) == (game["version"], game["turn"]["action"])
        moves = [option.get("card", option.get("tricks")) for option in hint["options"]]
        assert sorted(moves) == sorted(game["you"]["legal_bids"] or game["you"]["legal_cards"])
        points = [option["expected_points"] for option in hint["options"]]
        assert points == sorted(points, reverse=True)
        for option in hint["options"]:
            bid = option.get("tricks", hints and hints[0][-1]["tricks"])
            assert len(option["trick_odds"]) == 6
            assert sum(option["trick_odds"]) == pytest.approx(1, abs=0.001)
            assert option["exact_chance"] == option["trick_odds"][bid]
        hints.append(hint["options"])
        game = ana.move(game, moves[-1])

    review = ana.get(path_of(game, "rounds/1/review"))["items"]
    assert [item.get("trick") for item in review] == [None, 1, 2, 3, 4, 5]
    assert [(i["best"], i["made"]) for i in review] == [(each[0], each[-1]) for each in hints]
    lost = hints[0][0]["expected_points"] - hints[0][-1]["expected_points"]
    assert review[0]["points_lost"] == pytest.approx(lost)
    assert lost > 0
    assert ana.send("GET", path_of(game, "rounds/3/review")).status == 404


def test_a_hint_is_for_the_seat_in_turn_where_hints_are_on(ana, bogdan, carmen):
    def asking(person, game):
        return person.send("GET", path_of(game, "hint")).outcome

    game = seat_together(ana, bogdan, hints=True, first_dealer=1, visibility="public")
    assert asking(ana, game) == 200
    assert asking(bogdan, game) == (409, "not_your_turn")
    assert asking(carmen, game) == (403, "not_seated")
    assert asking(ana, seat_together(ana, bogdan)) == (403, "hints_off")
    assert asking(ana, ana.create("me", "open", hints=True)) == (409, "game_not_active")


@pytest.mark.parametrize(
    ("view", "one", "other"),
    [
        (
            "normal",
            [["AS", "9H"], ["KS", "QS"], ["AH", "9C"]],
            [["AS", "9H"], ["9D", "TC"], ["JS", "AD"]],
        ),
        ("forehead", [["AS"], ["KS"], ["9H"]], [["9C"], ["KS"], ["9H"]]),
        ("hidden", [["AS"], ["KS"], ["9H"]], [["9C"], ["TD"], ["JS"]]),
    ],
)
def test_hidden_cards_change_no_hint_and_no_computer_move(ana, view, one, other):
    def table(hands, *seats):
        rules = {"schedule": [len(hands[0])], "one_card_view": view}
        deals = [{"hands": hands, "trump_card": "9S"}]
        return ana.create(*seats, seed=1, first_dealer=2, rules=rules, deals=deals)

    hints = [ana.get(path_of(table(h, "me", "easy", "easy"), "hint")) for h in (one, other)]
    assert hints[0] == hints[1]
    for level in ("easy", "medium", "expert"):
        bids = [table(h, level, "me", "easy")["current_round"]["bids"] for h in (one, other)]
        assert bids[0] == bids[1] != []
