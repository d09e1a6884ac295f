"""The score sheet."""

from collections.abc import Sequence

from whist.features.games import sample
from whist.features.games.round_schemas import ScoredRound, seat_number, show_results
from whist.features.games.schemas import seat_forfeit, seat_place
from whist.rules.round import Round
from whist.table.table import Table
from whist.web import outputs as out


def show_scoresheet(table: Table, rounds: Sequence[Round]) -> out.Json:
    lines = [
        out.given(
            number=each.number,
            hand_size=each.hand_size,
            dealer=each.dealer,
            trump=each.trump,
            results=show_results(each),
        )
        for each in rounds
        if each.phase == "finished"
    ]
    scores = table.scores
    standings = [
        out.given(seat=seat, score=scores[seat], place=place, forfeit=table.seats[seat].forfeit)
        for seat, place in sorted(enumerate(table.places), key=lambda pair: pair[1])
    ]
    return {"rounds": lines, "standings": standings}


class Standing(out.Output):
    seat = seat_number()
    score = out.integer("The total of the finished rounds.")
    place = seat_place()
    forfeit = seat_forfeit()


class Scoresheet(out.Output):
    rounds = out.many(ScoredRound, "The finished rounds.")
    standings = out.many(Standing, "Best first.")

    example = show_scoresheet(sample.PLAYING, [sample.FIRST_ROUND])
