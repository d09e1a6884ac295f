"""A program that loads the project once, and forks a `whist` process for each request.

Loading takes most of a start's CPU time, and the tests start over a hundred processes.
`tests.support.forks` is the other end. The argument is `serve` or `commands`, since only a server
runs with gevent's patches.
"""

import gc
import json
import os
import socket
import sys
from contextlib import suppress
from importlib import import_module

from whist.cli import main


def load_server():
    from whist.hosting.server import prepare_process

    prepare_process()
    import_module("whist.hosting.server.master").warm_up()


def load_commands():
    import_module("whist.db.backups")


def fork_on_request(requests):
    """Returns only in a new process, with the request that it was made for."""
    while descriptors := socket.recv_fds(requests, 1, 4)[1]:
        if os.fork() == 0:
            requests.close()
            return start(*descriptors)
        for descriptor in descriptors:
            os.close(descriptor)
        with suppress(ChildProcessError):  # Collect the children that have ended since.
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    sys.exit()


def start(line, *standard_streams):
    """Fork again. The parent stays behind, to report the child's id and then its exit code."""
    with open(line, closefd=False) as lines:
        request = json.loads(lines.readline())
    if pid := os.fork():
        for descriptor in standard_streams:
            os.close(descriptor)
        try:
            os.write(line, b"%8d" % pid)
            os.write(line, b"%8d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        finally:
            os._exit(0)
    os.close(line)
    for number, descriptor in enumerate(standard_streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    return request


if __name__ == "__main__":
    requests = socket.socket(fileno=os.dup(0))  # made before gevent patches the class
    {"serve": load_server, "commands": load_commands}[sys.argv[1]]()
    gc.freeze()
    arguments, environment, folder = fork_on_request(requests)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    try:
        main(arguments, prog_name="whist")
    except SystemExit as ending:
        sys.stdout.flush()
        os._exit(ending.code or 0)  # Unloading the modules would cost as much as the start did.
