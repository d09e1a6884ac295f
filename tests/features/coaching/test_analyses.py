import pytest

from tests.support.clients import path_of, play_out, register, seat_together, step


def analysis_of(person, game):
    return person.get(path_of(game, "analysis"))


def move_by_hint(person, game, place):
    """Make the hint's move at this place. Returns the game, and the points that it gave away."""
    options = person.get(path_of(game, "hint"))["options"]
    made = options[place]
    game = person.move(person.read(game), made.get("card", made.get("tricks")))
    return game, options[0]["expected_points"] - made["expected_points"]


def test_an_analysis_sums_the_reviews_and_survives_packing(server, ana):
    game = ana.create("me", "easy", "expert", seed=3, hints=False, rules={"schedule": [8] * 5})
    found = analysis_of(ana, game := ana.finish(game))
    moves = [
        {"round": number, **move}
        for number in range(1, 6)
        for move in ana.get(path_of(game, f"rounds/{number}/review"))["items"]
    ]

    def lost(**where):
        return pytest.approx(sum(m["points_lost"] for m in moves if where.items() <= m.items()))

    assert found == {
        "points_lost": lost(),
        "lost_in_bidding": lost(action="bid"),
        "lost_in_play": lost(action="play"),
        "plays_like": "easy",
        "rounds": [{"number": n, "points_lost": lost(round=n)} for n in range(1, 6)],
        "mistakes": sorted(moves, key=lambda move: -move["points_lost"])[:5],
    }
    server.advance(60)
    assert server.sql("SELECT 1 FROM packs WHERE game_id = %s", game["id"])
    assert analysis_of(ana, game) == found


def test_someone_who_follows_the_hints_loses_nothing(ana):
    game = ana.create("me", "expert", seed=1, rules={"schedule": [5, 1]})
    while game["status"] == "active":
        game, _ = move_by_hint(ana, game, 0)
    assert analysis_of(ana, game) == {
        **dict.fromkeys(["points_lost", "lost_in_bidding", "lost_in_play"], 0),
        "rounds": [{"number": 1, "points_lost": 0}, {"number": 2, "points_lost": 0}],
        "mistakes": [],
    }


@pytest.mark.parametrize("going", ["leaves", "turns on autopilot"])
def test_moves_that_were_made_for_someone_do_not_count(server, ana, bogdan, going):
    rules = {"schedule": [7, 7, 7]}
    game = seat_together(
        ana, bogdan, bots=["easy"], seed=2, first_dealer=2, hints=True, rules=rules
    )
    game, lost = move_by_hint(ana, game, -1)
    if going == "leaves":
        ana.leave(game)
    else:
        ana.ok("PATCH", path_of(game, "seats/me"), {"autopilot": True})
    found = analysis_of(ana, play_out(bogdan.read(game), bogdan))
    assert found["points_lost"] == pytest.approx(lost)
    assert [(each["round"], each["action"]) for each in found["mistakes"]] == [(1, "bid")]
    assert "plays_like" not in found
    server.advance(60)
    assert server.sql("SELECT 1 FROM packs WHERE game_id = %s", game["id"])
    assert analysis_of(ana, game) == found


def test_an_abandoned_game_counts_its_unfinished_round(ana):
    game, lost = move_by_hint(ana, ana.create(seed=1, rules={"schedule": [4, 4]}), -1)
    ana.leave(game)
    assert ana.read(game)["status"] == "abandoned"
    assert analysis_of(ana, game)["rounds"] == [{"number": 1, "points_lost": pytest.approx(lost)}]


def test_an_analysis_is_for_those_who_played_once_the_game_is_over(ana, bogdan, carmen):
    def asking(person, game):
        return person.send("GET", path_of(game, "analysis")).outcome

    public = seat_together(ana, bogdan, visibility="public", rules={"schedule": [1]})
    assert asking(ana, step(public, ana, bogdan)) == (409, "game_not_over")
    assert asking(ana, ana.create("me", "open")) == (409, "game_not_over")
    play_out(ana.read(public), ana, bogdan)
    assert asking(bogdan, public) == 200
    assert asking(carmen, public) == (403, "not_seated")
    private = ana.finish(ana.create(rules={"schedule": [1]}))
    assert asking(carmen, private) == (404, "not_found")


def test_analyses_have_a_rate_limit(serve, database_url):
    limits = {"WHIST_RATE_LIMITS": "on", "WHIST_RATE_ANALYSES": "1/hour"}
    ana = register(serve(DATABASE_URL=database_url, **limits))
    game = ana.finish(ana.create(rules={"schedule": [1]}))
    assert [ana.send("GET", path_of(game, "analysis")).status for _ in range(2)] == [200, 429]
