"""`whist` processes that start quickly, as forks of `tests.support.launcher`."""

import atexit
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_until_exit = ExitStack()
atexit.register(_until_exit.close)


def environment(**settings):
    """Ours, less any settings of the person who runs the tests."""
    # Without bytecode, each process that a test starts would compile the project again.
    dropped = ("WHIST_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(dropped)}
    return kept | {name: str(value) for name, value in settings.items()}


@cache
def _launcher(kind):
    """The socket of a launcher, which ends when the socket closes."""
    # prometheus-client must find a folder as it is imported. Each server then names its own.
    metrics = _until_exit.enter_context(TemporaryDirectory())
    ours, theirs = socket.socketpair()
    with theirs:
        launcher = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("launcher.py"), kind],
            env=environment(PROMETHEUS_MULTIPROC_DIR=metrics),
            stdin=theirs,
            stdout=subprocess.DEVNULL,
        )
    _until_exit.enter_context(launcher)
    return _until_exit.enter_context(ours)


class Fork:
    """As much of `subprocess.Popen` as the tests use, with pipes for the input and the output."""

    def __init__(self, arguments, env, stderr):
        self.args, self.returncode = arguments, None
        launcher = _launcher("serve" if arguments[0] == "serve" else "commands")
        (their_input, our_input), (our_output, their_output) = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(our_input, "w"), os.fdopen(our_output)
        self._line, theirs = socket.socketpair()
        with theirs:
            descriptors = [theirs.fileno(), their_input, their_output, stderr.fileno()]
            socket.send_fds(launcher, [b"."], descriptors)
        os.close(their_input)
        os.close(their_output)
        self._line.sendall(json.dumps([arguments, env, str(Path.cwd())]).encode() + b"\n")
        self.pid = int(self._line.recv(8))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdin.close()
        self.stdout.close()
        self.wait()

    def wait(self, timeout=None):
        if self.returncode is None:
            self._line.settimeout(timeout)
            self.returncode = int(self._line.recv(8))
            self._line.close()
        return self.returncode

    def poll(self):
        with suppress(BlockingIOError):
            self.wait(0)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
