import hashlib
import re

import pytest

from tests.support.clients import Client

CODE = "/v1/players/me/recovery-code"


def recover(server, code):
    return Client(server.url).send("POST", "/v1/sessions", {"recovery_code": code})


def test_a_code_brings_a_player_back_to_their_games_however_it_is_typed(server, ana):
    game, code = ana.create(), ana.post(CODE)["code"]
    assert re.fullmatch(r"([2-9A-HJKMNP-Z]{4}-){4}[2-9A-HJKMNP-Z]{4}", code)
    wide = "".join(chr(ord(character) + 0xFEE0) for character in code)
    typed = [code, code.lower(), code.replace("-", ""), code.replace("-", " – "), wide]
    tokens = {ana.token}
    for text in [*typed, f"\u2068“{code}”.\u200b\r\n"]:
        reply = recover(server, text)
        assert (reply.status, reply.body["id"], reply.body["name"]) == (200, ana.id, "Ana")
        assert Client(server.url, reply.body["token"]).read(game) == game
        tokens.add(reply.body["token"])
    assert len(tokens) == 7
    assert ana.read(game) == game


def test_a_new_code_replaces_the_old_and_only_its_hash_is_kept(server, ana):
    old, new = ana.post(CODE)["code"], ana.post(CODE)["code"]
    assert recover(server, old).outcome == (401, "invalid_credentials")
    assert recover(server, new).status == 200
    stored = server.sql("SELECT recovery_hash FROM players WHERE id = %s", ana.id)
    assert stored == [(hashlib.sha256(new.replace("-", "").encode()).digest(),)]
    assert not re.search(new.replace("-", "-?"), server.log())


def test_the_owner_sees_when_the_code_was_made_and_can_delete_it(server, ana, bogdan):
    def shown():
        views = ana.get("/v1/players/me"), ana.get("/v1/players/me/export")["player"]
        return {(v["has_recovery_code"], v.get("recovery_code_created_at")) for v in views}

    assert (ana.send("GET", CODE).outcome, shown()) == ((404, "not_found"), {(False, None)})
    first = ana.post(CODE)
    server.advance(60)
    made = ana.post(CODE)
    assert made["created_at"] > first["created_at"]
    assert ana.get(CODE) == {"created_at": made["created_at"]}
    assert shown() == {(True, made["created_at"])}
    assert "recovery" not in str(bogdan.get(f"/v1/players/{ana.id}"))

    server.sql("UPDATE players SET recovery_created_at = NULL WHERE id = %s", ana.id)
    assert (ana.get(CODE), shown()) == ({}, {(True, None)}), "An upgraded database has no date."

    assert [ana.send("DELETE", CODE).status for _ in range(2)] == [204, 204]
    assert recover(server, made["code"]).outcome == (401, "invalid_credentials")
    assert (ana.send("GET", CODE).status, shown()) == (404, {(False, None)})


@pytest.mark.parametrize("code", ["", "-", "\0", "\ud800", "ș" * 9000], ids=lambda c: ascii(c[:3]))
def test_nonsense_is_no_code(server, ana, code):
    assert recover(server, code).outcome == (401, "invalid_credentials")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "body"),
        ({"nonce": "n"}, "body"),
        ({"recovery_code": 7}, "recovery_code"),
        ({"recovery_code": "x", "id_token": "y"}, "id_token"),
        ({"recovery_code": "x", "name": "Ana"}, "name"),
        ({"id_token": "y", "nonce": ""}, "nonce"),
    ],
)
def test_a_session_takes_exactly_one_way_in(server, body, field):
    reply = Client(server.url).send("POST", "/v1/sessions", body)
    assert [error["field"] for error in reply.body["errors"]] == [field]


def test_a_server_with_no_providers_takes_no_id_token(server):
    unsigned = "eyJhbGciOiJSUzI1NiJ9.eyJpc3MiOiJ4In0.AAAA"
    reply = Client(server.url).send("POST", "/v1/sessions", {"id_token": unsigned})
    assert reply.outcome == (401, "invalid_credentials")
    assert "issuer" in reply.body["detail"]
