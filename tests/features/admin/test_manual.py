import json
import re
import subprocess

from tests.support.clients import seat_together
from tests.support.servers import ROOT, environment


def test_the_operator_s_curl_lines_do_what_they_say(program, empty, operator, ana, bogdan):
    program("curl")
    game = seat_together(ana, bogdan)
    report = ana.post("/v1/reports", {"game_id": game["id"], "seat": 1, "reason": "name"})
    section = (ROOT / "docs/hosting.md").read_text().partition("\n## The operator\n")[2]
    script = re.search("```sh\n(.*?)```", section, re.S)[1]
    script = script.replace("http://127.0.0.1:8000", empty.url).replace(
        "\nadmin ", "\necho; admin "
    )
    ids = {"PLAYER": bogdan.id, "GAME": game["id"], "REPORT": report["id"]}
    settings = environment(WHIST_ADMIN_TOKEN=operator.token, **ids)
    printed = subprocess.check_output(["sh", "-ec", script], env=settings, timeout=120)

    *lists, abandoned, banned, resolved, session = map(
        json.loads, filter(None, printed.splitlines())
    )
    assert [page["items"][0]["id"] for page in lists] == [report["id"], bogdan.id, game["id"]]
    assert (abandoned["status"], banned["banned"], resolved["resolved"]) == (
        "abandoned",
        True,
        True,
    )
    assert bogdan.send("GET", "/v1/players/me").status == 401
    assert operator.get(f"/v1/admin/players/{session['id']}")["external_id"] == "user-42"
