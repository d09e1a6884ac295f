"""Real `whist serve` processes."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from whist.hosting.postgres.cluster import Cluster
from whist.pytest_plugin import WhistServer

ROOT = Path(__file__).parents[2]
WHIST = [sys.executable, "-m", "whist"]
CONTROLLED = ("--ephemeral", "--test-controls")
ADMIN_TOKEN = "the-operator-s-token-in-all-these-tests"


def environment(**settings):
    """Ours, less any settings of the person who runs the tests."""
    # Without bytecode, each server that a test starts would compile the project again.
    dropped = ("WHIST_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(dropped)}
    return kept | {name: str(value) for name, value in settings.items()}


def whist(*arguments, **settings):
    """Run a command that ends by itself."""
    command = [*WHIST, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, timeout=120
    )


def eventually(condition, seconds=30):
    """The first true value of a condition. The limit only keeps a failing test from hanging."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "The condition never came true."
        time.sleep(0.05)
    return value


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Server:
    has_jumped = False

    def __init__(self, log_path, *arguments, **settings):
        defaults = {"WHIST_PORT": 0, "WHIST_WORKERS": 1, "WHIST_RATE_LIMITS": "off"}
        self.log_path, self.database_url = log_path, settings.get("DATABASE_URL")
        with log_path.open("w") as log:
            self.process = subprocess.Popen(
                [*WHIST, "serve", "--exit-with-stdin", *map(str, arguments)],
                env=environment(**defaults | settings),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def wait_until_ready(self):
        line = self.process.stdout.readline()
        assert line.startswith("Listening on http://"), self.log()
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        if "--test-controls" in self.process.args:
            postgres = next(child for child in self.descendants() if child.name() == "postgres")
            self.data_dir = Path(postgres.cwd()).parent
            self.database_url = Cluster(self.data_dir).url()
        return self

    def advance(self, seconds=0, **more):
        self.has_jumped = True
        return WhistServer(self.url).advance(seconds, **more)

    def reset(self):
        self.has_jumped = False
        WhistServer(self.url).reset()

    def log(self):
        return self.log_path.read_text()

    def postgres_log(self):
        return (self.data_dir / "postgres.log").read_text()

    def log_lines(self):
        return [json.loads(line) for line in self.log().split("\n")[:-1]]

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def workers(self):
        master = psutil.Process(self.process.pid)
        with suppress(psutil.NoSuchProcess):
            children = filter(is_running, master.children())
            return [child for child in children if child.cmdline() == master.cmdline()]
        return []

    def sql(self, query, *values):
        with psycopg.connect(self.database_url, autocommit=True) as connection:
            cursor = connection.execute(query, values or None)
            return cursor.fetchall() if cursor.description else None

    def stop(self):
        """SIGTERM, and the exit code."""
        with self.process:
            self.process.terminate()
            return self.process.wait(60)

    def kill(self):
        """`kill -9` for the server and all that it started, a private Postgres included."""
        everyone = [psutil.Process(self.process.pid), *self.descendants()]
        with self.process:
            for process in everyone:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        eventually(lambda: not any(map(is_running, everyone)))
