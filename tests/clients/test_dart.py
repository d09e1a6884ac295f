"""The Dart client, installed outside the checkout. The cases themselves are in `dart/`."""

import re
import shutil
from pathlib import Path

import pytest

from tests.clients.manual import Project
from tests.clients.restarts import restartable
from tests.clients.scripts import run_script
from tests.support.issuers import AUDIENCE, own_issuers
from tests.support.servers import CONTROLLED, ROOT

PACKAGE, CASES = ROOT / "clients/dart", Path(__file__).parent / "dart"
README = (PACKAGE / "README.md").read_text()
GAME, WIDGET = re.findall(r"^```dart\n(.*?)^```", README, re.M | re.S)
DART = "dart --suppress-analytics"
# Flutter is not at hand, so the README's widget is checked against these signatures of its own.
FLUTTER = """
class Widget {}
class BuildContext {}
class AsyncSnapshot<T> { T? data; }
class Text extends Widget { Text(String data); }
class Row extends Widget { Row({List<Widget> children = const []}); }
class TextButton extends Widget {
  TextButton({required void Function()? onPressed, required Widget child});
}
class StreamBuilder<T> extends Widget {
  StreamBuilder({Stream<T>? stream, required Widget Function(BuildContext, AsyncSnapshot<T>) builder});
}
"""  # noqa: E501


@pytest.fixture(scope="module")
def app(tmp_path_factory, program):
    """An app that has the client as a git dependency, as the README says, and the cases built."""
    program("dart")
    repository, folder = tmp_path_factory.mktemp("repository"), tmp_path_factory.mktemp("app")
    untracked = shutil.ignore_patterns(".dart_tool", "pubspec.lock")
    shutil.copytree(PACKAGE, repository / "clients/dart", ignore=untracked)
    git = f"{program('git')} -c user.name=Test -c user.email=test@example.com"
    Project(repository).run(f"{git} init -q && {git} add . && {git} commit -qm Release")

    shutil.copytree(CASES, folder, ignore=untracked, dirs_exist_ok=True)
    head = (CASES / "pubspec.yaml").read_text().partition("dependencies:")[0]
    (dependency,) = re.findall(r"^```yaml\n(.*?)^```", README, re.M | re.S)
    app = Project(folder)
    app.write("pubspec.yaml", head + dependency.replace("URL_OF_THIS_REPOSITORY", str(repository)))
    app.run(f"{DART} pub get", PUB_CACHE=str(folder / ".pub-cache"))
    app.run(f"{DART} compile kernel bin/cases.dart --output cases.dill")
    return app


def run_cases(app, suite, url, **actions):
    output = run_script([*DART.split(), "run", "cases.dill", suite], url, actions, 300, app.folder)
    assert "ok " in output, output


@pytest.mark.parametrize("suite", ["calls", "following", "economy"])
def test_the_client(app, server, suite):
    run_cases(app, suite, server.url)


def test_the_account(app, serve):
    with own_issuers("provider") as issuers:
        issuer = issuers["provider"]
        server = serve(*CONTROLLED, WHIST_OIDC_PROVIDERS=f"{issuer.url}={AUDIENCE}")
        for suite in ("account", "sequences"):
            app.write("id-tokens", "\n".join(issuer.token("ec") for _ in range(100)))
            run_cases(app, suite, server.url)


def test_the_client_through_a_restart_and_a_restore(app, serve, database_url):
    url, actions = restartable(serve, database_url)
    run_cases(app, "restarts", url, **actions)


def test_the_readme_plays_a_game_on_the_vm_and_as_javascript(app, server, program):
    assert len(GAME.splitlines()) <= 20
    game = GAME.replace("http://127.0.0.1:8000", server.url)
    app.write("bin/readme.dart", game + FLUTTER + WIDGET)
    app.run(f"{DART} compile js -O1 bin/readme.dart --output readme.js")
    # A browser has `self`, through which the compiled code finds `fetch`.
    in_node = f"""{program("node")} -e 'globalThis.self = globalThis; require("./readme.js")'"""
    for command in (f"{DART} run bin/readme.dart", in_node):
        *cards, winners = app.run(command).splitlines()
        assert re.fullmatch(r"Winners: \[(0|1|0, 1)\]", winners)
        assert len(cards) >= 2 * 74 - 1  # A first card can come before the table is followed.
