"""The small game, really played, that the spec's examples are taken from."""

from copy import deepcopy
from datetime import UTC, datetime

from whist.rules.view import seat_view
from whist.table.access import event_seen_from
from whist.table.opening import Draw, GameRequest, open_table
from whist.table.play import move_as_person
from whist.table.seating import join
from whist.table.seats import Person
from whist.table.table import Table
from whist.web.operations import EXAMPLE_CODE, EXAMPLE_GAME_ID

NOW = datetime(2027, 1, 5, 10, tzinfo=UTC)
HOST = Person("5e0f3c1a-8d27-4b69-a3f5-1c7e9b2d6a48", "Ana")
GUEST = Person("9a4d6b83-2c1f-47e5-b8d0-3f5a7c9e1d26", "Ștefan")


def _move(table: Table) -> None:
    assert table.game
    assert table.turn
    view = seat_view(table.game.round, table.turn.seat)
    move_as_person(table, view.seat, view.legal_bids[0] if view.legal_bids else view.legal_cards[0])


SEED = 2  # It deals the host the same card in both rounds, so one example fits both.
_RULES = {"preset": "traditional", "schedule": [1, 2]}
_REQUEST = GameRequest(("me", "open"), _RULES, seed=SEED, first_dealer=0)
WAITING = open_table(_REQUEST, HOST, {}, Draw(NOW, EXAMPLE_GAME_ID, "", EXAMPLE_CODE, {}))

PLAYING = deepcopy(WAITING)
join(PLAYING, GUEST)
for _ in range(3):
    _move(PLAYING)
assert PLAYING.game
FIRST_ROUND = PLAYING.game.round.after(seat_view(PLAYING.game.round, 0).legal_cards[0])
PLAYING.unsaved.steps.clear()
_move(PLAYING)
EVENTS = [event_seen_from(PLAYING, 0, event) for event, _ in PLAYING.unsaved.steps]
