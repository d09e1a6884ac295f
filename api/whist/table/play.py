"""Playing at a table: moves, and all that follows from them."""

from collections.abc import Callable

from whist.rules.cards import Card
from whist.rules.game import Game
from whist.rules.round import Move
from whist.rules.view import SeatView, seat_view
from whist.table.ending import end
from whist.table.seats import Seat
from whist.table.table import Table

Choose = Callable[[str, SeatView], Move]  # the move of a computer player of this level

STAND_IN = "medium"  # plays for people who are away, and for those who have left
TIMEOUTS_TO_AUTOPILOT = 2


def start_if_full(table: Table) -> None:
    if any(seat.is_free for seat in table.seats):
        return
    for number, seat in enumerate(table.seats):
        if skill := table.skill_at(seat):
            table.seats[number] = seat._replace(rating=skill.value, rating_sigma=skill.sigma)
    table.game, events = Game.start(table.setup)
    table.status, table.idle_since = "active", table.now
    table.start_turn()
    table.record(*events)


def move_as_person(table: Table, number: int, move: Move) -> None:
    """A move of their own shows that a person is back. Raises `IllegalMove`."""
    seat = table.seats[number]._replace(autopilot=False, timeouts=0, gone_seq=None)
    _make(table, number, move, seat, auto=False)
    table.idle_since = table.now


def time_out(table: Table, number: int, choose: Choose) -> None:
    timeouts = table.seats[number].timeouts + 1
    away = table.seats[number].autopilot or timeouts >= TIMEOUTS_TO_AUTOPILOT
    seat = table.seats[number]._replace(timeouts=timeouts, autopilot=away)
    table.excuse_wait(number)
    _make(table, number, _chosen(table, number, choose), seat, auto=True)


def let_server_move(table: Table, choose: Choose) -> None:
    """Play until a person must move. With everyone on autopilot, that is the next person."""
    is_late = table.ends_at is not None and table.ends_at <= table.now
    while turn := table.turn:
        seat = table.seats[turn.seat]
        if card := _auto_played(table, turn.seat):
            _make(table, turn.seat, card, seat, auto=False)  # it leaves their timeouts standing
        elif seat.kind == "bot" or is_late or (seat.autopilot and not _is_paused(table)):
            _make(table, turn.seat, _chosen(table, turn.seat, choose), seat, seat.kind == "human")
        else:
            return


def _is_paused(table: Table) -> bool:
    return table.ends_at is None and not table.anyone_present()


def _auto_played(table: Table, number: int) -> Card | None:
    wish = table.seats[number].auto_play
    if wish == "never" or table.game is None:
        return None
    view = seat_view(table.game.round, number)
    choice = view.legal_cards if wish == "forced" else view.hand
    return choice[0] if view.legal_cards and len(choice) == 1 else None


def _chosen(table: Table, number: int, choose: Choose) -> Move:
    assert table.game is not None
    view = seat_view(table.game.round, number)
    if len(view.legal_cards) == 1:
        return view.legal_cards[0]
    return choose(table.seats[number].bot_level or STAND_IN, view)


def _make(table: Table, number: int, move: Move, seat: Seat, auto: bool) -> None:
    """Make a move, which leaves the mover's seat as `seat`."""
    assert table.game is not None
    table.game, events = table.game.after(move)
    for public, _, _ in events:
        if public["type"] == "bid_made" or public["type"] == "card_played":
            public["auto"] = auto
        elif public["type"] == "round_scored":
            public["places"] = table.places
    if auto:
        gone_seq = seat.gone_seq or table.version + 1
        seat = seat._replace(missed_moves=seat.missed_moves + 1, gone_seq=gone_seq)
    before, table.seats[number] = table.seats[number], seat
    if seat.autopilot != before.autopilot:
        events.insert(1, seat.announced(number))
    table.start_turn()
    table.record(*events)
    if table.game.finished:
        end(table)
