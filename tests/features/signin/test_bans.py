"""What a banned player can still do, and what is left of a ban once they are deleted."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.parse import urlencode

import psycopg
import pytest

from tests.support.clients import Client, pages
from tests.support.servers import ADMIN_TOKEN, eventually
from tests.support.spec import OPERATIONS

ME, BANS, IDENTITIES = "/v1/players/me", "/v1/admin/bans", "/v1/players/me/identities"
BANNED = (403, "banned")


@pytest.fixture
def operator(store):
    return Client(store.url, ADMIN_TOKEN)


@pytest.fixture
def troll(store, member, operator, issuers):
    """A banned player, with a call for each way in which they can sign in."""
    troll = member("the-troll-s-id")
    troll.ok("PATCH", ME, {"name": "Troll"})
    troll.identity = {"id_token": issuers["slashed"].token(sub="the-troll-s-subject")}
    troll.post(IDENTITIES, troll.identity)
    code = {"recovery_code": troll.post(f"{ME}/recovery-code")["code"]}
    sign_in = partial(Client(store.url).send, "POST", "/v1/sessions")
    troll.ways = {
        "recovery_code": partial(sign_in, code),
        "id_token": partial(sign_in, troll.identity),
        "external_id": partial(
            operator.send, "POST", "/v1/admin/sessions", {"external_id": "the-troll-s-id"}
        ),
    }
    operator.ok("PATCH", f"/v1/admin/players/{troll.id}", {"banned": True})
    return troll


@pytest.mark.parametrize("way", ["recovery_code", "id_token", "external_id"])
def test_a_banned_player_on_a_new_phone_exports_and_deletes_their_account(store, troll, way):
    reply = troll.ways[way]()
    assert (reply.outcome, reply.body["player_id"], reply.body["name"]) == (
        BANNED,
        troll.id,
        "Troll",
    )
    phone = Client(store.url, reply.body["token"])
    assert phone.get(f"{ME}/export")["player"]["id"] == troll.id
    assert phone.send("DELETE", ME).status == 204
    assert store.sql("SELECT 1 FROM players") == []
    assert phone.token not in store.log()


def test_every_other_operation_refuses_their_token_and_names_them(store, troll):
    phone, allowed = Client(store.url, troll.ways["id_token"]().body["token"]), set()
    for (method, path), operation in OPERATIONS.items():
        if {"bearer": []} not in operation["security"]:
            continue
        if "`banned`" not in operation["responses"].get("403", {}).get("description", ""):
            allowed.add(operation["operationId"])
            continue
        path = re.sub(r"{\w+}", "1", re.sub(r"{\w+_id}", troll.id, path))
        problem = phone.send(method, path).body
        assert (problem["code"], problem["player_id"], problem["name"], "token" in problem) == (
            *("banned", troll.id, "Troll", False),
        ), path
    assert allowed == {"exportMe", "deleteMe"}


def test_a_banned_player_s_sign_ins_stay_under_the_limits_on_tokens(store, troll):
    assert [troll.ways["recovery_code"]().status for _ in range(11)] == [403] * 10 + [429]
    assert store.sql("SELECT count(*) FROM tokens") == [(8,)]


@pytest.mark.parametrize("by_operator", [False, True])
def test_a_ban_outlives_the_account_until_it_is_lifted(store, member, operator, troll, by_operator):
    ana = member("ana")
    if by_operator:
        operator.ok("DELETE", f"/v1/admin/players/{troll.id}")
    else:
        troll.ok("DELETE", ME)
    link = partial(ana.send, "POST", IDENTITIES, troll.identity)
    for attempt in (troll.ways["id_token"], troll.ways["external_id"], link):
        reply = attempt()
        assert (reply.outcome, {"player_id", "token"} & reply.body.keys()) == (BANNED, set())
    assert store.sql("SELECT id::text FROM players") == [(ana.id,)]
    kept = str(store.sql("SELECT * FROM bans"))
    assert ("troll" in kept, troll.id in kept) == (False, False)

    (ban,) = operator.get(BANS)["items"]
    assert [operator.send("DELETE", f"{BANS}/{ban['id']}").status for _ in range(2)] == [204, 404]
    assert [troll.ways[way]().status for way in ("id_token", "external_id")] == [201, 201]


def test_the_operator_finds_a_ban_by_any_way_of_signing_in(member, operator, troll, issuers):
    troll.ok("DELETE", ME)
    (ban,) = operator.get(BANS)["items"]
    for name, banned in [("a", True), ("b", True), ("innocent", False)]:
        person = member(name)
        operator.ok("PATCH", f"/v1/admin/players/{person.id}", {"banned": banned})
        person.ok("DELETE", ME)
    assert pages(operator, f"{BANS}?")[2:] == [ban]

    def find(**query):
        return operator.send("GET", f"{BANS}?{urlencode(query)}").body

    issuer, subject = issuers["slashed"].url, "the-troll-s-subject"
    assert find(external_id="the-troll-s-id")["items"] == [ban]
    for spelling in (issuer, issuer.rstrip("/")):
        assert find(issuer=spelling, subject=subject)["items"] == [ban]
    assert find(external_id="innocent")["items"] == find(external_id=subject)["items"] == []
    assert find(issuer=issuers["steady"].url, subject=subject)["items"] == []
    for query, field in [
        ({"issuer": issuer}, "subject"),
        ({"subject": subject}, "issuer"),
        ({"issuer": issuer, "subject": subject, "external_id": "a"}, "external_id"),
    ]:
        assert [error["field"] for error in find(**query)["errors"]] == [field]


def test_a_sign_in_during_the_deletion_meets_the_ban(store, troll):
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with ThreadPoolExecutor() as pool, psycopg.connect(store.database_url) as holder:
        holder.execute("SELECT FROM identities FOR UPDATE")  # The deletion stops half done.
        deletion = pool.submit(troll.send, "DELETE", ME)
        eventually(lambda: store.sql(waiting) == [(1,)])
        sign_ins = [pool.submit(troll.ways[way]) for way in ("id_token", "external_id")]
        eventually(lambda: store.sql(waiting) == [(3,)])
        holder.rollback()
    assert [each.result().outcome for each in (deletion, *sign_ins)] == [204, BANNED, BANNED]
    assert store.sql("SELECT 1 FROM players") == []
