"""The last bid of a game, held to a search of every deal and every later bid."""

from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest

from tests.bots.rounds import view_in_turn
from tests.rules.positions import deal, play, scripted
from whist.bots import LEVELS, rate_moves
from whist.bots.finale import chance_of_bidding_one, win_chances
from whist.bots.reading import position_of
from whist.rules.cards import deck
from whist.rules.game import Game, Setup
from whist.rules.options import resolve_rules
from whist.rules.scoring import extend_streak, points
from whist.rules.tricks import winning_index

expert = LEVELS["expert"].choose


def last_round(seat_count, sight, seed):
    """Under random house rules, with close scores, and with some bids made."""
    random = Random(f"{seat_count} {sight} {seed}")
    rules = resolve_rules(
        seat_count,
        schedule=[1, 1],
        **{"blind_finale": True} if sight == "blind_finale" else {"one_card_view": sight},
        hook=random.random() < 0.5,
        one_card_trump=random.random() < 0.7,
        scoring=random.choice(["standard", "triangular"]),
        exact_bid_points=random.choice([1, 5, 5, 20]),
        streak_bonus=random.choice([0, 10]),
        streak_penalty=random.choice([0, 10]),
        streak_length=2,
        streak_one_card=random.choice(["skip", "reset", "count"]),
    )
    round_ = Game.start(Setup(rules, seat_count, str(seed), seed % seat_count))[0].round._replace(
        number=2,
        totals_before=tuple(random.randint(0, 8) for _ in range(seat_count)),
        streaks_before=tuple(random.randint(-1, 1) for _ in range(seat_count)),
    )
    for _ in range(random.randrange(seat_count)):
        round_ = round_.after(random.choice(round_.legal_bids()))
    return round_


def searched(round_):
    """Each legal bid's chance of first place. Deals and bids are in the order of bidding."""
    rules, count, own = round_.rules, round_.seat_count, len(round_.bids)
    seats, sight = [round_.bidder(place) for place in range(count)], rules.view_in(round_.number)
    cards = [card for card in deck(count) if card != round_.deal.trump_card]
    deals = {dealt: winning_index(dealt, round_.trump) for dealt in permutations(cards, count)}

    def seen(dealt, place):
        others = dealt[:place] + dealt[place + 1 :]
        return place, {"normal": dealt[place], "forehead": others, "hidden": None}[sight]

    cases, wins = Counter(), Counter()
    for dealt, winner in deals.items():
        cases.update(seen(dealt, place) for place in range(count))
        wins[seen(dealt, winner)] += 1

    def likelihood(dealt, place, bid):
        key = seen(dealt, place)
        one = chance_of_bidding_one(1 / count if sight == "hidden" else wins[key] / cases[key])
        return one if bid else 1 - one

    def is_won(bids, winner):
        totals = list(round_.totals_before)
        for place, (seat, bid) in enumerate(zip(seats, bids, strict=True)):
            won = int(place == winner)
            _, bonus = extend_streak(round_.streaks_before[seat], bid == won, 1, rules)
            totals[seat] += points(bid, won, rules) + bonus
        return totals[seats[own]] == max(totals)

    def chance(dealt, bids):
        if len(bids) == count:
            return is_won(bids, deals[dealt])
        if rules.hook and len(bids) == count - 1 and sum(bids) <= 1:
            return chance(dealt, (*bids, sum(bids)))
        return sum(
            likelihood(dealt, len(bids), bid) * chance(dealt, (*bids, bid)) for bid in (0, 1)
        )

    real = tuple(round_.deal.hands[seat][0] for seat in seats)
    found, total = defaultdict(float), 0
    for dealt in deals:
        if seen(dealt, own) == seen(real, own):
            weight = 1
            for place, bid in enumerate(round_.bids):
                weight *= likelihood(dealt, place, bid)
            total += weight
            for bid in round_.legal_bids():
                found[bid] += weight * chance(dealt, (*round_.bids, bid))
    return {bid: round(share / total, 10) for bid, share in found.items()}


@pytest.mark.parametrize(
    ("sight", "seat_count", "seeds", "error"),
    [
        *[(sight, 2, 50, 1e-9) for sight in ("normal", "forehead", "hidden", "blind_finale")],
        # With several rivals, `win_chances` takes their bids to be independent.
        ("normal", 3, 5, 0.04),
        ("forehead", 3, 4, 0.04),
        ("hidden", 3, 1, 1e-9),
    ],
)
def test_expert_makes_the_bid_that_is_likeliest_to_win(sight, seat_count, seeds, error):
    for seed in range(seeds):
        round_ = last_round(seat_count, sight, seed)
        view, truth = view_in_turn(round_), searched(round_)
        for bid, (chance, _) in win_chances(view, position_of(view)).items():
            assert chance == pytest.approx(truth[bid], abs=error)
            assert (chance == 1, chance == 0) == (truth[bid] == 1, truth[bid] == 0)
        assert truth[expert(view)] >= max(truth.values()) - error
        assert truth[expert(view)] == 1 or max(truth.values()) < 1


def test_expert_gives_up_points_for_a_win_that_is_certain():
    game, _ = scripted(deal("AS", "JH", trump_card="QS"), deal("QH", "JH", trump_card="QS"))
    game, _ = play(game, "1 0 AS JH 0")
    assert game.round.totals_before == (6, 5)
    # The queen hardly ever wins, but a bid of 1 is made exactly when the rival's 0 is.
    assert rate_moves(view_in_turn(game.round))[0].move == 0
    assert expert(view_in_turn(game.round)) == 1


@pytest.mark.parametrize("seat_count", [4, 5, 6])
@pytest.mark.parametrize("sight", ["normal", "forehead", "hidden"])
def test_at_a_large_table_a_far_lead_is_safe_and_a_far_chase_is_lost(seat_count, sight):
    round_ = last_round(seat_count, sight, seed=0)
    for lead, chance in (100, 1), (-100, 0):
        totals = tuple(lead * (seat == round_.turn.seat) for seat in range(seat_count))
        view = view_in_turn(round_._replace(totals_before=totals))
        assert set(win_chances(view, position_of(view)).values()) == {(chance, chance)}
        # With nothing to play for, it bids as it would with a round still to come.
        longer = resolve_rules(seat_count, **vars(view.rules) | {"schedule": [1, 1, 1]})
        assert expert(view) == expert(view._replace(rules=longer))
