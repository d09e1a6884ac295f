"""What a new game can choose from."""

from flask import Response

from whist.bots import LEVELS
from whist.features.games.rule_schemas import PresetRules
from whist.features.games.schemas import bot_level
from whist.rules.options import PRESETS
from whist.web import outputs as out
from whist.web.auth import ANYONE
from whist.web.operations import Answer, Blueprint
from whist.web.responses import answer

blueprint = Blueprint("catalog", "What a new game can choose from.")


def show_presets() -> list[out.Json]:
    """They have no schedule, since that depends on the number of seats."""
    return [
        {"name": name, "description": about, "rules": out.given(**vars(rules) | {"schedule": None})}
        for name, (about, rules) in PRESETS.items()
    ]


class Preset(out.Output):
    name = out.open_set("Pass it as `rules.preset`.", PRESETS)
    description = out.text("What sets it apart, in English.")
    rules = out.one(PresetRules)


class Bot(out.Output):
    level = bot_level()
    description = out.text("How it plays, in English.")
    rating = out.integer("What it counts as in a rated game.")


def show_bots() -> list[out.Json]:
    return [
        {"level": name, "description": level.description, "rating": level.rating}
        for name, level in LEVELS.items()
    ]


PresetList = out.list_of(Preset, show_presets())
BotList = out.list_of(Bot, [{"level": "easy", "description": "A beginner.", "rating": 900}])


@blueprint.operation("GET /v1/presets", {200: Answer("All of them.", PresetList)}, auth=ANYONE)
def list_presets() -> Response:
    """List the presets

    The sets of house rules that a game can start from. They have no `schedule`, which depends on
    the number of seats.
    """
    return answer({"items": show_presets()})


@blueprint.operation("GET /v1/bots", {200: Answer("All of them.", BotList)}, auth=ANYONE)
def list_bots() -> Response:
    """List the computer players

    Weakest first. Name a level in a new game's `seats` to play against it.
    """
    return answer({"items": show_bots()})
