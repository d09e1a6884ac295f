import pytest

from whist.rules.cards import PACK, deck, parse_card, sort_hand


@pytest.mark.parametrize(("seat_count", "lowest"), list(enumerate("J9753", 2)))
def test_the_deck_keeps_the_eight_highest_cards_a_seat(seat_count, lowest):
    ranks = "AKQJT9876543".partition(lowest)[0] + lowest
    assert sorted(deck(seat_count)) == sorted(rank + suit for rank in ranks for suit in "SHDC")
    assert len(deck(seat_count)) == 8 * seat_count


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("10h", "TH"),
        ("th", "TH"),
        (" qs ", "QS"),
        ("\tKd\r\n", "KD"),
        ("\u00a09c", "9C"),
        ("A♠", "AS"),
        ("10♥\ufe0f", "TH"),
        ("j♦", "JD"),
        ("7♣", "7C"),
        ("K♡", "KH"),
        ("10 H", "TH"),
        ("１０Ｈ", "TH"),
        ("ｑ\u3000ｓ", "QS"),
        ("10❤\ufe0f", "TH"),
        ("q\u00a0◆", "QD"),
        ("\u2068A ♠\u2069\u200b", "AS"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, card):
    assert parse_card(typed) == card


def test_a_canonical_card_reads_as_itself():
    assert tuple(map(parse_card, PACK)) == PACK


@pytest.mark.parametrize(
    "typed",
    ["", "A", "♠", "1S", "11S", "1 0S", "010S", "SA", "AX", "AS KS", "A\u017f", "AS\0"],
)
def test_anything_else_is_no_card(typed):
    assert parse_card(typed) is None


def test_a_hand_is_sorted_by_suit_then_high_to_low():
    assert sort_hand(["AC", "9H", "7S", "TH", "KD", "AH"]) == ("7S", "AH", "TH", "9H", "KD", "AC")
