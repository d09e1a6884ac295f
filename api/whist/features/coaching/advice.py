"""Hints and reviews: what `expert` makes of a seat's view."""

from marshmallow import fields

from whist.bots import Option, rate_moves
from whist.errors import Refusal
from whist.features.games import sample
from whist.rules.round import Round
from whist.rules.view import decisions, seat_view
from whist.table.access import current_turn, not_your_turn, own_seat
from whist.table.table import Table
from whist.web import outputs as out
from whist.web.problems import ACTION

_SAMPLE = [Option(1, 3.9), Option(0, 0.4), Option(2, -0.6)]


def hint(table: Table, player_id: str) -> out.Json:
    seat = own_seat(table, player_id)
    if not table.hints:
        raise Refusal("hints_off", "This game has no hints. Create one with `hints: true`.")
    if current_turn(table).seat != seat:
        raise not_your_turn(table)
    assert table.game is not None
    return _show_hint(table, rate_moves(seat_view(table.game.round, seat)))


def review(round_: Round, seat: int) -> list[out.Json]:
    if round_.phase != "finished":
        raise Refusal("round_not_finished", "Ask for a review once the round is finished.")
    judged = []
    for view, move in decisions(round_, seat):
        options = rate_moves(view)
        made = next(option for option in options if option.move == move)
        judged.append(_show_decision(len(view.tricks) or None, made, options[0]))
    return judged


def _show_hint(table: Table, options: list[Option]) -> out.Json:
    shown = [_show_option(option) for option in options]
    return {"version": table.version, "action": current_turn(table).action, "options": shown}


def _show_decision(trick: int | None, made: Option, best: Option) -> out.Json:
    return out.given(
        action="bid" if trick is None else "play",
        trick=trick,
        made=_show_option(made),
        best=_show_option(best),
        points_lost=round(round(best.expected_points, 2) - round(made.expected_points, 2), 2),
    )


def _show_option(option: Option) -> out.Json:
    field = "tricks" if isinstance(option.move, int) else "card"
    return {field: option.move, "expected_points": round(option.expected_points, 2)}


class RatedMove(out.Output):
    tricks = out.optional(out.integer("The bid, if it is one."))
    card = out.optional(out.text("The card, if it is one."))
    expected_points = out.always(fields.Float, "What the round is likely to bring after this move.")


class Hint(out.Output):
    version = out.integer("The version of the game that the hint is for.")
    action = out.choice(ACTION, "What you must do.")
    options = out.many(RatedMove, "Every legal move, best first.")

    example = _show_hint(sample.PLAYING, _SAMPLE)


class Decision(out.Output):
    action = out.choice(ACTION, "What you had to do.")
    trick = out.optional(out.integer("The trick. Absent for the bid."))
    made = out.one(RatedMove)
    best = out.one(RatedMove)
    points_lost = out.always(fields.Float, "How many expected points the best move had over yours.")


DecisionList = out.list_of(Decision, [_show_decision(None, _SAMPLE[1], _SAMPLE[0])])
