"""The one way in which a game ends."""

from whist.rules.events import Event
from whist.table.result import Result, SeatResult, winners
from whist.table.seats import Seat
from whist.table.table import Table

MOST_MISSED = 1 / 4  # of a person's moves, before they count as absent


def end(table: Table, stalled_by: int | None = None, annulled: bool = False) -> None:
    """The game is abandoned unless its last card has been played.

    `stalled_by` is the seat that let it lie idle. An annulled game changes no rating.
    """
    if table.rated or table.tournament_id:
        _mark_absent(table, stalled_by)
    for number, seat in enumerate(table.seats):
        if seat.declined_id:
            table.seats[number] = Seat("open")

    finished, places = bool(table.game and table.game.finished), table.places
    table.status = "finished" if finished else "abandoned"
    table.ended_at, table.hurried_until = table.now, None
    if finished:
        table.record(Event({"type": "game_finished", "winners": winners(places), "places": places}))
    else:
        table.record(Event({"type": "game_abandoned", "places": places}))

    seats = [
        SeatResult(number, seat.player_id, score, place, seat.forfeit, _share(table, number))
        for number, (seat, score, place) in enumerate(
            zip(table.seats, table.scores, places, strict=True)
        )
    ]
    rated = table.rated and table.game is not None and not annulled
    table.unsaved.result = Result(finished, rated, seats)
    standings = [seat._asdict() for seat in seats]
    table.notify("game.over", status=table.status, practice=table.practice, seats=standings)


def _mark_absent(table: Table, stalled_by: int | None) -> None:
    for number, seat in enumerate(table.seats):
        if table.game and seat.kind == "human":
            # A single timeout is forgiven even in a game that was abandoned after a few moves.
            allowed = max(1, MOST_MISSED * table.game.round.moves_made_by(number))
            if seat.missed_moves > allowed or number == stalled_by:
                gone_seq = seat.gone_seq or table.version
                table.seats[number] = seat._replace(forfeit="absent", gone_seq=gone_seq)


def _share(table: Table, number: int) -> float:
    if table.game is None:
        return 0
    seat, whole = table.seats[number], table.setup.rules.moves_a_seat
    moves = whole if seat.forfeit == "left" else table.game.round.moves_made_by(number)
    return (moves - seat.missed_moves) / whole
