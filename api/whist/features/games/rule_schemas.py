"""House rules and scripted deals, as requests give them and answers show them."""

from typing import Any, get_args

from marshmallow import fields, post_load

from whist.rules import options
from whist.rules.cards import MAX_HAND_SIZE
from whist.rules.deals import Deal
from whist.rules.options import MAX_ROUNDS, PRESETS
from whist.web import outputs as out
from whist.web.inputs import Choice, StrictBoolean, card, documented, enum, sized_list, whole_number
from whist.web.parsing import Input

ONE_CARD_VIEW = enum("OneCardView", get_args(options.OneCardView))
PATTERN = enum("Pattern", get_args(options.Pattern))
PRESET_NAME = enum("PresetName", PRESETS)
SCORING = enum("Scoring", get_args(options.Scoring))
STREAK_ONE_CARD = enum("StreakOneCard", get_args(options.StreakOneCard))


class PresetRules(out.Output):
    preset = out.open_set("The preset that the rules started from.", PRESETS)
    pattern = out.choice(PATTERN, "How the hand size changes from round to round.")
    hook = out.flag("Whether the dealer may not make the bids add up to the cards dealt.")
    streak_bonus = out.integer("Points for a streak of exact bids.")
    streak_penalty = out.integer("Points off for a streak of misses.")
    streak_length = out.integer("How many rounds in a row make a streak.")
    streak_one_card = out.choice(STREAK_ONE_CARD, "What a 1-card round does to a streak.")
    one_card_view = out.choice(ONE_CARD_VIEW, "What a player sees while bidding in a 1-card round.")
    one_card_trump = out.flag("Whether a trump is turned in 1-card rounds.")
    scoring = out.choice(SCORING, "How bids are scored.")
    exact_bid_points = out.integer("What an exact bid earns beside its tricks.")
    blind_finale = out.flag("Whether the last two rounds are played `forehead`, then `hidden`.")


class Rules(PresetRules):
    schedule = out.many(fields.Integer, "The hand size of each round.")


def _as_in(shape: str) -> dict[str, Any]:
    """An option's description, from the shape that shows it."""
    return {"metadata": Rules().fields[shape].metadata}


class RulesRequest(Input):
    preset = Choice(PRESET_NAME, **documented("Sets every option not given. Default: `basic`."))
    pattern = Choice(PATTERN, **_as_in("pattern"))
    schedule = sized_list(whole_number(1, MAX_HAND_SIZE), 1, MAX_ROUNDS, **_as_in("schedule"))
    hook = StrictBoolean(**_as_in("hook"))
    streak_bonus = whole_number(0, 100, **_as_in("streak_bonus"))
    streak_penalty = whole_number(0, 100, **_as_in("streak_penalty"))
    streak_length = whole_number(2, 20, **_as_in("streak_length"))
    streak_one_card = Choice(STREAK_ONE_CARD, **_as_in("streak_one_card"))
    one_card_view = Choice(ONE_CARD_VIEW, **_as_in("one_card_view"))
    one_card_trump = StrictBoolean(**_as_in("one_card_trump"))
    scoring = Choice(SCORING, **_as_in("scoring"))
    exact_bid_points = whole_number(1, 20, **_as_in("exact_bid_points"))
    blind_finale = StrictBoolean(**_as_in("blind_finale"))


class DealRequest(Input):
    hands = fields.List(
        fields.List(card("A card from this table's deck.")),
        **documented("One for each seat, of the size that the schedule gives.", required=True),
    )
    trump_card = card("The card turned up. Without one, the round has no trump.")

    @post_load
    def _as_deal(self, data: dict[str, Any], **_: Any) -> Deal:
        return Deal(tuple(map(tuple, data["hands"])), data.get("trump_card"))
