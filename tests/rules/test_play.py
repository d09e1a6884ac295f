import pytest

from tests.rules.positions import deal, play, position, scripted
from whist.rules.round import IllegalMove, Turn
from whist.rules.view import seat_view


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.after(move)
    return caught.value.code, caught.value.extra


@pytest.mark.parametrize(
    ("cards", "trump_card", "winner"),
    [
        pytest.param("9H TH QD", None, 1, id="a ten beats a nine"),
        pytest.param("9H AS AD", None, 0, id="another suit never wins"),
        pytest.param("AH 9C KH", "TC", 1, id="the lowest trump beats an ace"),
        pytest.param("AH 9C JC", "TC", 2, id="the higher trump wins"),
        pytest.param("9C AH AS", "TC", 0, id="a trump that is led holds"),
        pytest.param("KH AH AS", "TC", 1, id="ace is high"),
    ],
)
def test_who_takes_a_trick(cards, trump_card, winner):
    game = position(*cards.split(), trump_card=trump_card, moves=f"0 0 0 {cards}")
    assert game.last_trick.winner == winner


def test_a_player_must_follow_suit_but_need_not_beat():
    game = position("KH QS JS", "AH JH AC", trump_card="JC", moves="0 0 KH")
    assert refusal(game, "AC") == ("must_follow_suit", {"legal_cards": ("AH", "JH")})
    assert play(game, "JH")[0].last_trick.winner == 0


def test_a_player_who_cannot_follow_must_trump_even_in_vain():
    game = position("KH QH", "AC AD", "9C AS", trump_card="TC", moves="0 0 0 KH AC")
    assert refusal(game, "AS") == ("must_trump", {"legal_cards": ("9C",)})


def test_with_neither_the_suit_nor_a_trump_any_card_will_do():
    game = position("KH QH", "AS AD", trump_card="JC", moves="0 0 KH")
    assert seat_view(game.round, 1).legal_cards == ("AS", "AD")


def test_a_card_cannot_be_borrowed_or_played_twice():
    game = position("AH QH", "KH JH", moves="0 0 AH KH")
    for card in ("AH", "JH", "2C"):
        assert refusal(game, card) == ("card_not_in_hand", {"legal_cards": ("QH",)})


def test_the_winner_of_a_trick_leads_the_next():
    game = position("9H 9S", "TH TS", "AH AS", moves="0 0 0 9H TH AH")
    assert game.round.turn == Turn(seat=2, round=1, trick=2)


def test_a_bid_runs_from_zero_to_the_cards_in_hand():
    for bid in (-1, 3):
        assert refusal(position("AH QH", "KH JH"), bid) == (
            "illegal_bid",
            {"legal_bids": (0, 1, 2)},
        )


@pytest.mark.parametrize(
    ("hook", "bids", "legal"),
    [
        (False, "1 0", (0, 1, 2)),
        (True, "1", (0, 1, 2)),
        (True, "1 0", (0, 2)),
        (True, "1 1", (1, 2)),
        (True, "2 1", (0, 1, 2)),
    ],
)
def test_the_hook_stops_only_the_dealer_from_making_the_bids_add_up(hook, bids, legal):
    assert position("9H 9S", "TH TS", "AH AS", hook=hook, moves=bids).round.legal_bids() == legal


def test_the_hook_holds_in_a_one_card_round():
    game = position("AH", "KH", hook=True, moves="0")
    assert refusal(game, 1) == ("illegal_bid", {"legal_bids": (0,)})


@pytest.mark.parametrize(
    ("moves", "move"), [("", "AH"), ("1 0", 1), ("1 0 AH KH", 0), ("1 0 AH KH", "AH")]
)
def test_a_move_outside_its_phase_is_refused(moves, move):
    assert refusal(position("AH", "KH", moves=moves), move)[0] == "not_your_turn"


def test_the_last_trick_outlives_its_round():
    game, _ = scripted(deal("AH", "KH"), deal("QS", "JS"))
    game, events = play(game, "1 0 AH KH")
    assert game.round.number == 2
    assert (game.last_trick.plays(2), game.last_trick.winner) == ([(0, "AH"), (1, "KH")], 0)
    assert [event.public for event in events[-4:-2]] == [
        {"type": "card_played", "round": 1, "trick": 1, "seat": 1, "card": "KH"},
        {"type": "trick_won", "round": 1, "trick": 1, "seat": 0},
    ]
    assert play(game, "0 0 JS")[0].last_trick == game.last_trick
