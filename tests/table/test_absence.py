"""What a table does about people who are slow, away or gone."""

from contextlib import contextmanager
from datetime import timedelta

import pytest

from tests.table.tables import (
    ANA,
    BOGDAN,
    CARMEN,
    do,
    events,
    move,
    notices,
    opened,
    playing,
    wait,
)
from whist.errors import Refusal
from whist.features.players.statistics import gained
from whist.rules.deals import Deal
from whist.table import seating
from whist.table.deadlines import hurry


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code


def test_two_timeouts_turn_autopilot_on_and_a_move_turns_it_off():
    table = playing(BOGDAN, turn_seconds=30)
    wait(table, seconds=29)
    assert events(table, "bid_made") == []
    wait(table, seconds=1)
    move(table)
    assert not table.seats[0].autopilot
    wait(table, seconds=30)
    assert (table.seats[0].autopilot, table.turn.seat) == (True, 1)
    do(table, seating.set_autopilot, BOGDAN.id, True)
    assert table.deadline is None
    move(table)
    assert [seat.autopilot for seat in table.seats] == [True, False]


def test_a_leaver_s_seat_goes_to_a_computer_and_the_last_one_out_ends_the_game():
    table = playing(BOGDAN)
    do(table, seating.leave, ANA.id)
    assert [(seat.kind, seat.host) for seat in table.seats] == [("bot", False), ("human", True)]
    assert (table.seats[0].leaver_id, gained(table)[ANA.id]["games_finished"]) == (ANA.id, 1)
    do(table, seating.leave, BOGDAN.id)
    assert (table.status, len(notices(table, "game.over"))) == ("abandoned", 1)


def test_a_drawn_game_names_every_winner():
    deal = Deal((("AH",), ("KH",), ("QH",)))
    table = playing(BOGDAN, CARMEN, rules={"schedule": [1]}, deals=[deal])
    while table.turn:
        move(table)
    (finished,) = events(table, "game_finished")
    assert (table.scores, finished["winners"], finished["places"]) == (
        (-1, 5, 5),
        [1, 2],
        [3, 1, 1],
    )


def test_a_guest_may_start_a_table_that_its_host_has_left_waiting():
    table = opened("me", "open", "open")
    do(table, seating.join, BOGDAN)
    wait(table, seconds=599)
    with refused("not_host"):
        seating.start(table, BOGDAN.id, "easy")
    wait(table, seconds=1)
    with refused("not_host"):
        seating.start(table, CARMEN.id, "easy")
    do(table, seating.start, BOGDAN.id, "easy")
    assert table.status == "active"


def test_hurrying_gives_an_old_turn_a_deadline_once():
    table = playing(BOGDAN, CARMEN)
    wait(table, seconds=59.5)
    with refused("too_soon") as caught:
        hurry(table, BOGDAN.id)
    assert caught.value.seconds == 1
    wait(table, seconds=0.5)
    with refused("own_turn"):
        hurry(table, ANA.id)
    deadline = table.now + timedelta(seconds=30)
    for person in (BOGDAN, CARMEN):
        do(table, hurry, person.id)
        wait(table, seconds=10)
    (hurried,) = events(table, "turn_hurried")
    assert (hurried["seat"], hurried["turn"]["seat"], table.deadline) == (1, 0, deadline)
    wait(table, seconds=10)
    assert (events(table, "bid_made")[0]["auto"], table.turn.seat, table.deadline) == (
        True,
        1,
        None,
    )


def test_a_game_with_a_clock_is_not_hurried():
    with refused("has_clock"):
        hurry(playing(BOGDAN, turn_seconds=86_400), BOGDAN.id)


def test_a_person_is_reminded_once_a_turn_and_again_when_hurried():
    table = playing(BOGDAN)
    for seconds, count in [(14, 0), (1, 1), (100, 1)]:
        wait(table, seconds=seconds)
        assert len(notices(table, "player.your_turn")) == count
    do(table, hurry, BOGDAN.id)
    move(table)
    wait(table, seconds=15)
    reminded = [data["player_id"] for data in notices(table, "player.your_turn")]
    assert reminded == [ANA.id, ANA.id, BOGDAN.id]


def test_a_person_alone_with_computer_players_is_not_reminded():
    wait(table := playing(bots=["easy"]), hours=1)
    assert table.unsaved.notices == []


def test_a_person_left_alone_is_reminded_while_their_clock_runs():
    table = playing(BOGDAN, turn_seconds=86_400)
    do(table, seating.leave, BOGDAN.id)
    wait(table, seconds=15)
    assert [data["player_id"] for data in notices(table, "player.your_turn")] == [ANA.id]


@pytest.mark.parametrize(("wish", "taps"), [("never", 3), ("last_card", 2), ("forced", 1)])
def test_auto_play_spares_the_taps_that_it_names(wish, taps):
    # Bogdan leads: Ana must follow the spade, has a choice of hearts, and then has one card.
    deal = Deal((("JS", "QH", "JH"), ("AS", "AH", "KH")))
    table = playing(BOGDAN, rules={"schedule": [3]}, deals=[deal], first_dealer=0)
    do(table, seating.set_auto_play, ANA.id, wish)
    made = 0
    while turn := table.turn:
        made += turn.seat == 0 and turn.action == "play"
        move(table)
    assert (made, {event["auto"] for event in events(table, "card_played")}) == (taps, {False})


def test_auto_play_does_not_make_an_absent_person_look_present():
    table = playing(BOGDAN, turn_seconds=30)
    do(table, seating.set_auto_play, ANA.id, "forced")
    while table.turn.round < 3:
        move(table) if table.turn.seat == 1 else wait(table, seconds=30)
    assert table.seats[0].autopilot
