"""Events as one viewer sees them, each with its game if that was asked for."""

from dataclasses import replace

from whist.db.callers import Caller
from whist.features.games.schemas import show_game, show_seats
from whist.store.following import Events, Reading
from whist.table.seats import Seat
from whist.table.table import Table
from whist.web.outputs import Json

MOST_GAMES = 100
SPECTATOR = ""


def viewer_of(table: Table, player_id: str) -> str:
    """Return the player's id if they are one of the table's people. All others see the same."""
    return SPECTATOR if table.seat_with(player_id) is None else player_id


def shown_events(reading: Reading, caller: Caller, after: int = 0) -> Events:
    events = reading.events_for(caller, after)
    if not reading.tables:
        return events
    table = reading.seen_by(caller)
    games = show_past(reading.tables, table, viewer_of(table, caller.player_id))
    return [{**e, "game": games[e["seq"]]} if e["seq"] in games else e for e in events]


def show_past(tables: dict[int, Table], now: Table, viewer: str) -> dict[int, Json]:
    """Show a game as it once stood, with nothing that the viewer has no right to today."""
    games, seats, shown_from = {}, None, None
    for seq, then in tables.items():
        if then.status == "waiting" and now.visibility == "private":
            then = _without_forerunners(then, now, viewer)
        source = then.status, then.seats, then.scores, then.game and then.game.streaks
        if source != shown_from:
            seats, shown_from = show_seats(then), source
        game = games[seq] = show_game(then, viewer, seats)
        if now.seat_of(viewer) is None:
            game.pop("you", None)
            game.pop("invite_code", None)
    return games


def _without_forerunners(then: Table, now: Table, viewer: str) -> Table:
    """Keep someone who comes to a private table from learning who had been there and gone."""
    if then.seat_for(viewer) is not None:
        return then
    known = {None, *(seat.player_id or seat.declined_id for seat in now.seats)}
    seats = [
        seat if (seat.player_id or seat.declined_id) in known else Seat(seat.kind, host=seat.host)
        for seat in then.seats
    ]
    return replace(then, seats=seats)
