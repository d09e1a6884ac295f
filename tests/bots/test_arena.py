import json
import subprocess
import sys
from collections import Counter
from math import log, sqrt

import pytest

from benchmarks.ratings import fit
from benchmarks.strength import cautious
from whist.bots import LEVELS, Level
from whist.bots.arena import play_game, play_rotations, standing
from whist.rules.options import resolve_rules


def arena(*arguments):
    """In a process of its own, since it forks."""
    command = [sys.executable, "-c", "from whist.bots.arena import arena; arena()", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_table_has_a_row_for_each_level_best_first():
    output = arena("easy", "medium", "easy", "--shuffles", "2", "--jobs", "1").stdout
    for text in ["6 games, 3 seats", "Mean score", "Margin (95%)", "Exact bids", "p99 ms", "±"]:
        assert text in output
    assert output.index("medium") < output.index("easy")


def test_json_is_the_same_match_on_any_number_of_cores():
    match = ["medium", "easy", "--shuffles", "2", "--seed", "5", "--preset", "basic", "--json"]
    one, two = (json.loads(arena(*match, "--jobs", jobs).stdout) for jobs in "12")
    for row in one["levels"] + two["levels"]:
        assert row.pop("mean_ms") >= 0
        assert row.pop("p99_ms") >= 0
    assert one == two
    winner, loser = one.pop("levels")
    assert one == {"seats": ["medium", "easy"], "preset": "basic", "seed": 5, "games": 4}
    assert winner["margin"] == pytest.approx(winner["mean_score"] - loser["mean_score"])
    assert winner["margin_error"] > 0
    assert 0 < winner["exact_bids"] < 1


def test_one_seat_is_refused():
    answer = arena("expert")
    assert answer.returncode == 2
    assert "Name 2 to 6 levels" in answer.stderr


def test_rotation_cancels_the_luck_of_the_cards(monkeypatch):
    monkeypatch.setitem(LEVELS, "twin", LEVELS["easy"])
    rules = resolve_rules(3, "premiere")
    shuffles = [play_rotations(["twin", "easy", "easy"], rules, seed) for seed in range(2)]
    row = standing("twin", shuffles)
    assert (row.margin, row.margin_error) == pytest.approx((0, 0))


@pytest.mark.parametrize(
    ("level", "opponent", "games", "least", "most"),
    [
        ("easy", "cautious", 20, -30, -5),
        ("medium", "cautious", 20, 12, 45),
        ("expert", "medium", 24, 8, 100),
    ],
)
def test_each_level_keeps_its_strength(level, opponent, games, least, most):
    players, rules = {**LEVELS, "cautious": Level("", cautious, 0)}, resolve_rules(4, "premiere")
    played = [play_game([opponent] * 3 + [level], rules, seed, players) for seed in range(games)]
    assert least < standing(level, played).margin < most


def test_ratings_are_fitted_to_the_odds_of_finishing_ahead():
    wins = Counter(
        {("a", "medium"): 30, ("medium", "a"): 10, ("medium", "b"): 9, ("b", "medium"): 1}
    )
    above, below = (round(200 * sqrt(2) * log(odds)) for odds in (3, 9))
    assert fit(wins) == {"a": 1500 + above, "medium": 1500, "b": 1500 - below}
