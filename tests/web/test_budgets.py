"""Each caller's CPU budget. `benchmarks/neighbours.py` has the times."""

from contextlib import ExitStack
from itertools import count, islice
from time import sleep, thread_time

import gevent
import greenlet
import orjson
import pytest

from benchmarks.costliest import score_sheet, sheet_of_unknown_names
from tests.support.clients import Client, at_once, path_of, register
from tests.support.servers import ADMIN_TOKEN, CONTROLLED, Server
from whist import cpu
from whist.errors import MOST_FAULTS, TryLater
from whist.settings import Settings

SHEET = "POST", "/v1/scoresheets", score_sheet()


@pytest.fixture(scope="module")
def _tight(tmp_path_factory):
    """A budget that refills too slowly to matter in a test."""
    server = Server(
        tmp_path_factory.mktemp("tight") / "log",
        *CONTROLLED,
        WHIST_ADMIN_TOKEN=ADMIN_TOKEN,
        WHIST_RATE_LIMITS="on",
        WHIST_CPU_SHARE=0.01,
        WHIST_CPU_BURST_SECONDS=0.1,
    )
    try:
        yield server.wait_until_ready()
    finally:
        server.stop()


@pytest.fixture
def tight(_tight):
    _tight.reset()
    return _tight


def until_refused(client, *request):
    """Returns the last of many refusals, which put the caller well over their budget."""
    refusals = (reply for _ in range(2000) if (reply := client.send(*request)).status == 429)
    return next(islice(refusals, 50, None))


def signed_in(server, name):
    made = Client(server.url, ADMIN_TOKEN).post("/v1/admin/sessions", {"external_id": name})
    return Client(server.url, made["token"], made["id"])


def test_a_caller_with_no_token_uses_up_only_their_address_s_budget(tight):
    anyone, ana = Client(tight.url), signed_in(tight, "ana")
    refusal = until_refused(anyone, *SHEET)
    assert (refusal.body["code"], int(refusal.headers["Retry-After"]) > 0) == ("rate_limited", True)
    assert anyone.send(*SHEET, {"X-Forwarded-For": "203.0.113.7"}).status == 200
    assert ana.send("GET", "/v1/players/me").status == anyone.send("GET", "/healthz").status == 200


def test_a_player_s_devices_share_a_budget_that_the_operator_and_the_controls_lack(tight):
    phone, tablet, bogdan = (signed_in(tight, name) for name in ("ana", "ana", "bogdan"))
    game = phone.create()
    for _ in range(30):
        Client(tight.url, ADMIN_TOKEN).get("/v1/admin/games")
        Client(tight.url).post(f"/v1/test/games/{game['id']}/play")
    until_refused(phone, "GET", path_of(game, "events"))
    assert [each.send("GET", "/v1/players/me").status for each in (tablet, bogdan)] == [429, 200]


def test_the_work_of_a_stream_counts(tight):
    viewer = signed_in(tight, "viewer")
    hosts = (signed_in(tight, f"host {number}") for number in range(8))
    wish = {"visibility": "public", "rules": {"schedule": [8] * 64}}
    games = [host.create("me", *["easy"] * 5, **wish) for host in hosts]
    with ExitStack() as open_streams:
        streams = [open_streams.enter_context(viewer.stream(game)) for game in games]
        for game in games:
            Client(tight.url).post(f"/v1/test/games/{game['id']}/play")
        assert {list(stream)[-1]["type"] for stream in streams} == {"game_finished"}
    assert viewer.send("GET", "/v1/players/me").status == 429


def test_honest_use_never_meets_the_default_budget(serve):
    server = serve(*CONTROLLED, WHIST_RATE_LIMITS="on")
    ana = register(server)
    games = [ana.skip_to_end(ana.create()) for _ in range(20)]
    paths = [path_of(game, rest) for game in games for rest in ("", "events", "scoresheet")]
    assert set(at_once(lambda path=path: ana.send("GET", path).status for path in paths)) == {200}

    night = ana.post("/v1/tournaments", {"name": "Club night", "format": "tables"})
    accept = f"/v1/tournament-invites/{night['invite_code']}/accept"
    for _ in range(4):
        at_once([lambda: register(server).post(accept)] * 50)
    assert ana.post(f"/v1/tournaments/{night['id']}/heats", {"number": 1})["entrant_count"] == 200


@pytest.mark.parametrize(
    "body",
    [sheet_of_unknown_names(), dict.fromkeys(map(str, range(5000)), 0), {"rounds": [[]] * 64}],
    ids=["nested", "flat", "a list"],
)
def test_a_body_full_of_faults_gets_a_short_list_of_them(server, body):
    data = orjson.dumps(body)
    errors = Client(server.url).send("POST", "/v1/scoresheets", data=data).body["errors"]
    assert 0 < len(errors) <= MOST_FAULTS
    assert not any(error["field"].startswith("rounds.1") for error in errors)


@pytest.fixture
def budgets(monkeypatch):
    monkeypatch.setattr(cpu, "_worker", cpu._Worker())  # with no earlier test's caller to defer to
    cpu.start_metering()
    yield cpu.Budgets(Settings(cpu_share=0.01, cpu_burst_seconds=0.1))
    greenlet.settrace(None)


def use_cpu(seconds):
    until = thread_time() + seconds
    while thread_time() < until:
        pass


def test_a_long_request_lets_others_through_and_pays_only_for_itself(budgets):
    turns = count()

    def compute():
        budgets.admit("heavy")
        for _ in range(400):
            use_cpu(0.001)
            cpu.give_way()
        with pytest.raises(TryLater):
            budgets.admit("heavy")

    def ask_meanwhile():
        while not long_one.dead:
            next(turns)
            gevent.sleep(0.05)
        budgets.admit("light")

    long_one = gevent.spawn(compute)
    gevent.joinall([long_one, gevent.spawn(ask_meanwhile)], raise_error=True)
    assert next(turns) > 5


def test_nobody_pays_for_the_time_in_which_the_worker_is_kept_from_running(budgets):
    def ask():
        for _ in range(3):
            cpu.begin_request()
            budgets.admit("unlucky")
            sleep(0.2)  # This holds up the whole thread, as a container's CPU quota does.
            gevent.sleep(0)
            cpu.settle()
        budgets.admit("unlucky")
        return cpu.is_admitted()

    assert gevent.spawn(ask).get()


def test_many_short_pieces_of_work_add_up(budgets):
    def compute():
        budgets.admit("busy")
        for _ in range(1000):
            use_cpu(0.0002)
            gevent.sleep(0.0005)
        cpu.settle()
        with pytest.raises(TryLater):
            budgets.admit("busy")

    gevent.spawn(compute).get()
