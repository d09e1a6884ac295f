"""The JavaScript client against real servers. The tests themselves are in `js/`."""

from pathlib import Path

import pytest

from tests.clients.npm import install
from tests.clients.restarts import restartable
from tests.clients.scripts import run_script
from tests.support.issuers import AUDIENCE, own_issuers
from tests.support.servers import CONTROLLED

SCRIPTS = Path(__file__).parent / "js"
SOURCE = "../../../clients/js/src/index.js"


def run_tests(node, script, url, *arguments, **actions):
    """Node.js must end by itself, which shows that a closed table leaves no timer or socket."""
    output = run_script([node, "--test-reporter=tap", script, *arguments], url, actions, 150)
    assert "# fail 0" in output, output


@pytest.mark.parametrize(
    "name", ["calls", "following", "games", "tournaments", "company", "connections"]
)
def test_the_client(server, program, name):
    run_tests(program("node"), SCRIPTS / f"{name}.mjs", server.url)


@pytest.mark.parametrize("name", ["account", "account-sequences"])
def test_the_account(serve, program, tmp_path, name):
    with own_issuers("provider") as issuers:
        issuer = issuers["provider"]
        (tmp_path / "id-tokens").write_text(" ".join(issuer.token("ec") for _ in range(200)))
        server = serve(*CONTROLLED, WHIST_OIDC_PROVIDERS=f"{issuer.url}={AUDIENCE}")
        run_tests(program("node"), SCRIPTS / f"{name}.mjs", server.url, tmp_path / "id-tokens")


def test_the_packed_client_through_a_restart_and_a_restore(serve, database_url, program, tmp_path):
    program("npm")
    app = install(tmp_path)
    for script in SCRIPTS.iterdir():
        app.write(script.name, script.read_text().replace(SOURCE, "whist-client"))
    url, actions = restartable(serve, database_url)
    run_tests(program("node"), app.folder / "restarts.mjs", url, **actions)
