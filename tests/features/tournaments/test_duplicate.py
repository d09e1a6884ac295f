"""Duplicate heats: the same deals for all, kept secret until all have played."""

import json

from tests.features.tournaments.contests import Contest, crowd
from tests.support.clients import path_of

WAYS = ["", "scoresheet", "rounds", "rounds/1", "rounds/1/bids", "rounds/1/tricks", "events"]


def test_the_same_moves_make_the_same_score_and_a_no_show_loses(server, ana):
    *players, no_show = people = crowd(server, 3)
    contest = Contest(
        ana, people, "duplicate", heats=2, rules={"schedule": [3, 8, 1]}, opponents="expert"
    )
    secrets = set()
    for heat in (1, 2):
        contest.start(heat)
        first, second = contest.play(*players)
        assert first["you"]["seat"] == 0
        assert players[0].get(path_of(first, "rounds")) == players[1].get(path_of(second, "rounds"))
        assert {row["games"] for row in contest.standings()} == {heat - 1}
        server.advance(86_400)
        secrets |= {ana.read(game)["shuffle"]["secret"] for game in contest.games(heat)}
    assert len(secrets) == 2
    rows = contest.standings()
    assert [(row["rank"], row["points"]) for row in rows] == [(1, 3), (1, 3), (3, 0)]
    assert (rows[2]["player_id"], contest.game_of(no_show)["seats"][0]["forfeit"]) == (
        no_show.id,
        "absent",
    )


def test_nothing_shows_the_deals_until_the_heat_is_over(server, operator, ana, bogdan, carmen):
    quitter, late = crowd(server, 2)
    contest = Contest(ana, [bogdan, carmen, quitter, late], "duplicate")
    contest.start(1)
    (game,), running, left = contest.play(bogdan), contest.game_of(carmen), contest.game_of(quitter)
    quitter.leave(left)
    server.advance(60)  # which packs the games that are over
    ((secret,),) = server.sql("SELECT secret FROM games WHERE id = %s", game["id"])

    for outsider in (ana, late):
        for each in (game, running, left):
            for way in [*WAYS, "stream", "hint", "rounds/1/review"]:
                assert outsider.send("GET", path_of(each, way)).status == 404, way
            for way in ("rematch", "stream-tickets", "seats"):
                assert outsider.send("POST", path_of(each, way)).status == 404, way
            report = {"game_id": each["id"], "seat": 0, "reason": "cheating"}
            assert outsider.send("POST", "/v1/reports", report).status == 404
    assert (contest.games(1), [each["id"] for each in contest.games(1, bogdan)]) == (
        [],
        [game["id"]],
    )
    admin = f"/v1/admin/games/{game['id']}"
    assert not operator.get(admin).keys() & {"current_round", "last_trick"}
    assert [operator.send("GET", f"{admin}/{way}").status for way in ("events", "scoresheet")] == [
        404,
        404,
    ]

    rematch = bogdan.post(path_of(game, "rematch"))
    assert rematch["shuffle"] != game["shuffle"]
    assert "tournament_id" not in rematch
    seen = [bogdan.get(path_of(game, way)) for way in WAYS]
    seen += [game, quitter.read(left), operator.get(admin), bogdan.finish(rematch)]
    seen += [person.get("/v1/players/me/export") for person in (ana, bogdan, quitter)]
    assert secret not in json.dumps(seen) + server.log() + server.postgres_log()

    _, last = contest.play(carmen, late)
    assert last["shuffle"]["secret"] == secret
    for reader in (ana, late, quitter):
        assert [reader.read(each)["shuffle"]["secret"] for each in (game, left)] == [secret] * 2
        assert all(reader.send("GET", path_of(game, way)).status == 200 for way in WAYS)
    with ana.stream(game) as stream:
        assert list(stream) == ana.events(game)
