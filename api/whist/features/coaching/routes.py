"""Hints, reviews and analyses."""

from flask import Response

from whist.db.callers import Caller
from whist.features.coaching import advice, analyses
from whist.features.games.routes import GAME
from whist.features.rounds.routes import ROUND
from whist.store.changes import read_game
from whist.store.history import read_round
from whist.table.access import own_seat
from whist.web.context import backend, limits
from whist.web.operations import Answer, Blueprint
from whist.web.responses import answer

blueprint = Blueprint("coaching", tag="rounds")


@blueprint.operation(
    f"GET {GAME}/hint",
    {200: Answer("Your moves, rated.", advice.Hint)},
    ["not_seated", "hints_off", "game_not_active", "not_your_turn"],
)
def get_hint(caller: Caller, game_id: str) -> Response:
    """Ask for a hint

    On your turn: each legal move with its odds, judged on what you can see.
    """
    limits().spend("advice", caller.player_id)
    table = read_game(backend(), caller, game_id)
    return answer(advice.hint(table, caller.player_id))


@blueprint.operation(
    f"GET {ROUND}/review",
    {200: Answer("Your bid, then each of your cards.", advice.DecisionList)},
    ["not_seated", "round_not_finished"],
)
def get_review(caller: Caller, game_id: str, round: int) -> Response:
    """Review a finished round

    Each of your moves beside the best one, judged on what you could see at the time. It
    works in games without hints too.
    """
    limits().spend("advice", caller.player_id)
    table = read_game(backend(), caller, game_id)
    seat = own_seat(table, caller.player_id)
    return answer({"items": advice.review(table, read_round(backend(), table, round), seat)})


@blueprint.operation(
    f"GET {GAME}/analysis",
    {200: Answer("What your choices cost.", analyses.Analysis)},
    ["not_seated", "game_not_over"],
)
def get_analysis(caller: Caller, game_id: str) -> Response:
    """Analyse a game that is over

    The expected points that your choices gave away, which say more of your skill than the score
    does. Each move is judged on what you could see at the time, and moves that the server made for
    you do not count. It works in games without hints too, and in games that you left.
    """
    limits().spend("analyses", caller.player_id)
    table = read_game(backend(), caller, game_id)
    return answer(analyses.analyse(backend(), table, caller.player_id))
