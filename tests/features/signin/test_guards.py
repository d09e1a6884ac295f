"""Closed sign-up, the denylist, the limits, and the settings of them all."""

import pytest

from tests.support.clients import Client, pages, seat_together
from tests.support.servers import ADMIN_TOKEN
from whist.app import create_app
from whist.backend import Backend
from whist.errors import StartupError
from whist.settings import Settings, read_settings

LIMITED = (429, "rate_limited")


def test_closed_sign_up_takes_nobody_by_name_alone(store):
    reply = Client(store.url).send("POST", "/v1/players", {"name": "Ana"})
    assert reply.outcome == (403, "signup_closed")


def test_with_no_operator_token_there_are_no_operator_routes():
    app = create_app(Backend(Settings())).test_client()
    for token in ("", ADMIN_TOKEN):
        reply = app.get("/v1/admin/players", headers={"Authorization": f"Bearer {token}"})
        assert (reply.status_code, reply.json["code"]) == (404, "not_found")


def test_a_denied_word_is_refused_however_it_is_written(member):
    ana = member("ana")
    denied = ["ass", "Big ASS!", "ａｓｓ", "𝐚𝐬𝐬", "xX_ass_Xx", "ass99", "a\u200bss", "Ion\u3164ass"]
    denied += ["Proșt", "NAUC", "na\u0306uc", "Bad-Apple", "bad  apple", "a$$", "Ion88", "大笨蛋"]
    allowed = ["Cassandra", "Assunta", "Prostănac", "bad", "a", "Ion 1988", "蛋糕"]
    for name in denied + allowed:
        reply = ana.send("PATCH", "/v1/players/me", {"name": name})
        assert reply.status == (422 if name in denied else 200), name


def test_every_way_of_giving_a_name_meets_the_denylist(store, member, issuers):
    ana, operator = member("ana"), Client(store.url, ADMIN_TOKEN)
    for method, path, body in [
        ("POST", "/v1/players", {}),
        ("POST", "/v1/sessions", {"id_token": issuers["steady"].token()}),
        ("POST", "/v1/admin/sessions", {"external_id": "new"}),
        ("PATCH", f"/v1/admin/players/{ana.id}", {}),
    ]:
        (error,) = operator.send(method, path, body | {"name": "Prost"}).body["errors"]
        assert (error["field"], "not allow" in error["message"]) == ("name", True)


def test_only_wrong_codes_and_id_tokens_count_against_an_address(store, member, issuers):
    code, anyone = member("ana").post("/v1/players/me/recovery-code")["code"], Client(store.url)
    for field, right, allowed in [
        ("recovery_code", code, 2),
        ("id_token", issuers["steady"].token(), 3),
    ]:
        replies = [anyone.send("POST", "/v1/sessions", {field: "x"}) for _ in range(allowed + 1)]
        assert [reply.status for reply in replies] == [401] * allowed + [429]
        assert anyone.post("/v1/sessions", {field: right})["token"]
    assert anyone.send("GET", "/v1/admin/players").outcome == LIMITED
    assert member("the operator still gets in").token


def test_only_new_players_count_against_an_address_and_the_operator_s_never(store, member, issuers):
    bodies = [{"id_token": issuers["steady"].token()} for _ in range(5)]
    replies = [Client(store.url).send("POST", "/v1/sessions", body) for body in bodies * 2]
    assert [reply.status for reply in replies] == [201] * 4 + [429] + [200] * 4 + [429]
    assert len({member(str(number)).id for number in range(6)}) == 6


@pytest.mark.parametrize("others_are_used", [False, True])
def test_a_device_in_use_outlasts_any_number_of_sign_ins(member, others_are_used):
    phone, others = member("ana"), []
    phone.get("/v1/players/me")
    for _ in range(20):
        others.append(member("ana"))
        if others_are_used:
            for device in (phone, others[-1]):
                device.get("/v1/players/me")
    assert len(pages(phone, "/v1/players/me/tokens?")) == 8
    assert others[0].send("GET", "/v1/players/me").status == 401


def test_a_token_on_its_way_to_a_device_outlasts_old_ones_that_were_used(member):
    for _ in range(8):
        member("ana").get("/v1/players/me")
    for device in [member("ana"), member("ana")]:
        assert device.send("GET", "/v1/players/me").status == 200


def test_a_token_s_use_is_written_down_once_an_hour(store, member):
    ana = member("ana")

    def used_at():
        return ana.get("/v1/players/me/tokens")["items"][0]["used_at"]

    first = used_at()
    store.advance(3000)
    assert used_at() == first
    store.advance(700)
    assert used_at() > first


def test_repeated_sign_ins_revoke_the_oldest_tokens_and_have_a_rate(member):
    devices = [member("ana") for _ in range(12)]
    assert [device.send("GET", "/v1/players/me").status for device in devices[3:5]] == [401, 200]
    ana = devices[-1]
    assert len(pages(ana, "/v1/players/me/tokens?")) == 8
    code = {"recovery_code": ana.post("/v1/players/me/recovery-code")["code"]}
    assert [ana.send("POST", "/v1/sessions", code).status for _ in range(11)] == [200] * 10 + [429]


def test_blocks_reports_and_exports_have_limits_that_repeats_do_not_use_up(member):
    ana, *others = map(member, "abcd")
    replies = [ana.send("POST", "/v1/players/me/blocks", {"player_id": o.id}) for o in others * 2]
    assert [reply.status for reply in replies] == [201, 201, 422, 200, 200, 422]

    about = {"game_id": seat_together(ana, others[2])["id"], "seat": 1}
    reasons = ["name", "name", "other", "cheating", "name"]
    replies = [ana.send("POST", "/v1/reports", about | {"reason": reason}) for reason in reasons]
    assert [reply.status for reply in replies] == [201, 200, 201, 429, 200]

    assert [ana.send("GET", "/v1/players/me/export").outcome for _ in range(3)] == [
        200,
        200,
        LIMITED,
    ]


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("WHIST_ADMIN_TOKEN", "secret" * 5),
        ("WHIST_ADMIN_TOKEN", "secret é" * 5),
        ("WHIST_SIGNUP", "shut"),
        ("WHIST_NAME_DENYLIST", "/no/such/file"),
        ("WHIST_NAME_DENYLIST", "/"),
        *(
            ("WHIST_OIDC_PROVIDERS", text)
            for text in (
                *("https://a.example", "https://a.example=", "=app", "a.example=app", ","),
                *("http://a.example=app", "http://127.0.0.1.example=app", "https://[=app"),
                *("https://a.example:x=app", "https://a.example?x=app", "https://a.example=1,2"),
                "https://a.example=one https://b.example=two",
                "https://a.example=one;https://b.example=two",
                "https://a.example/.well-known/openid-configuration=app",
            )
        ),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(StartupError, match=f"^{variable} is not valid") as refusal:
        read_settings()
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    "content", ["năuc".encode("cp1250"), "ass".encode("utf-16"), b"ass, prost", b"ass\t3"]
)
def test_a_word_list_that_would_be_misread_is_refused(monkeypatch, tmp_path, content):
    (tmp_path / "words").write_bytes(content)
    monkeypatch.setenv("WHIST_NAME_DENYLIST", str(tmp_path / "words"))
    with pytest.raises(StartupError, match=r"WHIST_NAME_DENYLIST.*UTF-8"):
        read_settings()
