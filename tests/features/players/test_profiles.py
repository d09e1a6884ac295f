"""A player's avatar and settings."""

import json

import pytest

from tests.support.clients import Client, path_of, seat_together

ME = "/v1/players/me"


def test_an_avatar_shows_wherever_the_name_does(server, operator, ana, bogdan, carmen):
    game = seat_together(ana, bogdan, carmen)
    assert ana.ok("PATCH", ME, {"avatar": "red-fox_2"})["name"] == "Ana"
    assert bogdan.get(path_of(game, f"events?after={game['version']}"))["items"][0]["seat"] == 0
    server.sql("INSERT INTO ratings VALUES (%s, 1600, 80, 9)", ana.id)
    board = bogdan.get(f"/v1/leaderboard?limit=1&around={ana.id}")["items"]
    shown = [
        ana.get(ME),
        ana.create()["seats"][0],
        bogdan.create("me", "open", invite=[ana.id])["seats"][1],
        bogdan.read(game)["seats"][0],
        bogdan.get(f"/v1/players/{ana.id}"),
        bogdan.post(f"{ME}/blocks", {"player_id": ana.id}),
        *bogdan.get(f"{ME}/blocks")["items"],
        *board,
        operator.get(f"/v1/admin/players/{ana.id}"),
    ]
    assert [each["avatar"] for each in shown] == ["red-fox_2"] * 9
    ana.leave(game)
    assert bogdan.read(game)["seats"][0]["former_avatar"] == "red-fox_2"
    assert "avatar" not in ana.ok("PATCH", ME, {"avatar": ""})


def test_settings_are_replaced_whole_and_shown_only_to_their_owner(operator, ana, bogdan):
    odd = {"limba": "română\0", "big": 10**30, "none": None, "deep": [{"x": 0.1}]}
    assert "settings" not in ana.get(ME)
    ana.ok("PATCH", ME, {"settings": {"old": 1}})
    ana.ok("PATCH", ME, {"settings": odd})
    assert ana.ok("PATCH", ME, {"name": "Anca"})["settings"] == odd
    assert "settings" not in bogdan.get(f"/v1/players/{ana.id}")
    assert "settings" not in operator.get(f"/v1/admin/players/{ana.id}")
    assert ana.ok("PATCH", ME, {"settings": {}})["settings"] == {}
    full = {"k": "ș" * 2044}
    laid_out = json.dumps({"settings": full}, indent=8).encode()
    assert ana.send("PATCH", ME, data=laid_out).body["settings"] == full


def test_a_new_player_can_bring_a_profile(server):
    made = Client(server.url).post(
        "/v1/players", {"name": "A", "avatar": "x", "settings": {"y": 1}}
    )
    me = Client(server.url, made["token"]).get(ME)
    assert (me["avatar"], me["settings"]) == ("x", {"y": 1})


@pytest.mark.parametrize(
    ("data", "field", "code", "most"),
    [
        ("{}", "name", "required", None),
        ('{"nme": "A"}', "nme", "unknown_field", None),
        ('{"name": " "}', "name", "too_short", 40),
        (f'{{"name": "{"a" * 41}"}}', "name", "too_long", 40),
        (f'{{"avatar": "{"a" * 41}"}}', "avatar", "too_long", 40),
        ('{"avatar": "../Fox"}', "avatar", "invalid", None),
        (r'{"avatar": "fox\n"}', "avatar", "invalid", None),
        ('{"settings": []}', "settings", "invalid", None),
        ('{"settings": {"x": 1e999}}', "settings", "invalid", None),
        (r'{"settings": {"x": "\ud800"}}', "settings", "invalid", None),
        (f'{{"settings": {{"k": "{"ș" * 2044}!"}}}}', "settings", "too_long", 4096),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_has_a_code_and_changes_nothing(ana, data, field, code, most):
    before = ana.get(ME)
    (error,) = ana.send("PATCH", ME, data=data.encode()).body["errors"]
    assert (error["field"], error["code"], error.get("maximum")) == (field, code, most)
    assert ana.get(ME) == before


def test_a_name_on_the_denylist_is_not_allowed(member):
    refused = member("ana").send("PATCH", ME, {"name": "Prost"})
    assert [error["code"] for error in refused.body["errors"]] == ["not_allowed"]
