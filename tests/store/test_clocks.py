"""Nobody can freeze a table."""

from datetime import datetime

import pytest

from tests.support.clients import body_of, path_of, register, seat_together
from tests.support.servers import eventually


def test_two_timeouts_in_a_row_turn_autopilot_on_and_the_game_pauses(server, ana):
    first = ana.create("me", "easy", turn_seconds=600, first_dealer=1)
    deadline, created = (
        datetime.fromisoformat(t) for t in (first["turn"]["deadline"], first["created_at"])
    )
    assert (deadline - created).total_seconds() == 600

    for autopilot in (False, True):
        server.advance(600)
        assert ana.read(first)["seats"][0]["autopilot"] == autopilot

    game = ana.read(first)
    assert (game["turn"]["seat"], "deadline" in game["turn"]) == (0, False)
    made = [event for event in ana.events(game) if event.get("auto")]
    assert [(event["type"], event["seat"]) for event in made] == [
        ("bid_made", 0),
        ("card_played", 0),
    ]
    assert made[0]["at"] >= first["turn"]["deadline"]
    url, bid = first["you"]["move_url"], made[0]["tricks"]
    assert ana.send("POST", url, {"tricks": bid}).status == 200
    other = ana.send("POST", url, {"tricks": 1 - bid})
    assert (other.outcome, other.body["auto"]) == ((409, "already_moved"), True)
    assert f"At {made[0]['at']} the server" in other.body["detail"]
    assert not ana.move(game)["seats"][0]["autopilot"]


def test_a_move_of_one_s_own_forgives_a_timeout(server, ana):
    game = ana.create("me", "easy", turn_seconds=600)
    for _ in range(3):
        server.advance(600)
        assert not ana.read(game)["seats"][0]["autopilot"]
        game = ana.move(ana.read(game))
    assert sum(event.get("auto", False) for event in ana.events(game)) == 3


def test_a_late_move_counts_until_the_server_has_moved(server, ana):
    game = ana.create(turn_seconds=600)
    server.sql(
        "UPDATE games SET turn_started_at = now() - interval '1 h' WHERE id = %s", game["id"]
    )
    assert ana.send("POST", game["you"]["move_url"], body_of(game)).status == 201


def test_an_early_look_at_the_clock_changes_nothing(server, ana):
    game = ana.create(turn_seconds=600)
    server.advance(300)
    game = ana.move(game)
    server.advance(310)
    put_right = "SELECT due_at = turn_started_at + interval '600 s' FROM games WHERE id = %s"
    assert server.sql(put_right, game["id"]) == [(True,)]
    assert ana.read(game) == game


def test_matchmaking_gives_the_open_seats_to_medium(ana, bogdan):
    wish = {"seat_count": 5, "preset": "premiere", "fill_after_seconds": 1}
    game = ana.post("/v1/matchmaking", wish)
    assert (game["status"], game["visibility"], "starts_at" in game) == ("waiting", "public", True)
    game = ana.get(path_of(game, "?wait=30"))  # in real time, by the workers' own loop
    assert [seat.get("bot_level") for seat in game["seats"]] == [None, *["medium"] * 4]
    assert bogdan.post("/v1/matchmaking", wish | {"fill_after_seconds": 0})["status"] == "active"


@pytest.mark.parametrize(
    ("seats", "options", "idle"),
    [
        (["me", "open"], {"visibility": "public"}, {"minutes": 15}),
        (["me", "open"], {"visibility": "public", "turn_seconds": 86_400}, {"days": 1}),
        (["me", "open"], {}, {"days": 30}),
        (["me", "easy"], {}, {"days": 30}),
    ],
)
def test_an_idle_game_is_abandoned(server, ana, seats, options, idle):
    game = ana.create(*seats, **options)
    server.advance(-60, **idle)
    assert ana.read(game) == game
    server.advance(60)
    assert ana.read(game)["status"] == "abandoned"


def test_a_game_that_falls_due_behind_a_crowd_does_not_wait_for_it(serve, database_url):
    server = serve(DATABASE_URL=database_url)
    ana = register(server)
    ids = [ana.create("me", "easy", turn_seconds=600)["id"] for _ in range(60)]
    server.sql(
        "UPDATE games SET turn_started_at = now() - interval '10 min',"
        " due_at = now() - interval '1 s' + array_position(%s::uuid[], id) * interval '1 us'",
        ids,
    )
    eventually(lambda: not server.sql("SELECT 1 FROM seats WHERE host AND timeouts = 0"))
    served = [id_ for (id_,) in server.sql("SELECT id::text FROM games ORDER BY updated_at")]
    assert served.index(ids[0]) < served.index(ids[30]) > served.index(ids[-1])


def test_a_game_that_keeps_failing_backs_off_and_blocks_no_other(serve, database_url):
    server = serve(DATABASE_URL=database_url)
    ana, bogdan = register(server), register(server)
    broken = seat_together(ana, bogdan, turn_seconds=600)
    server.sql("UPDATE games SET rules = '{}', due_at = now() WHERE id = %s", broken["id"])
    sound = ana.create(turn_seconds=1)

    eventually(lambda: ana.read(sound)["seats"][0]["autopilot"])

    backed_off = "SELECT 1 FROM games WHERE due_attempts >= 2 AND due_at > now() + interval '2 s'"
    eventually(lambda: server.sql(backed_off))
    reply = ana.open("GET", path_of(broken))
    with reply[1] as response:
        assert (response.status, b"KeyError" in response.read()) == (500, False)
    reply[0].close()
    failures = [line for line in server.log_lines() if line["level"] == "error"]
    assert (failures[0]["game_id"], failures[0]["error"]) == (broken["id"], "KeyError")
    assert failures[-1]["request_id"] == response.headers["X-Request-Id"]
