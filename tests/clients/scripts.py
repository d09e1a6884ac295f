"""Running a client's own tests, which are written in its language."""

import subprocess
from threading import Timer

from tests.support.servers import environment


def run_script(command, url, actions, seconds, folder=None):
    """Return the output of a script that ends well, by itself, within so many seconds.

    A line such as `@start` asks for that action, and gets an empty line once it is done.
    """
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment(WHIST_URL=url),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        limit, output = Timer(seconds, process.kill), ""
        limit.start()
        for line in process.stdout:
            output += line
            if line.startswith("@"):
                actions[line[1:].strip()]()
                print(file=process.stdin, flush=True)
            elif line.lstrip().startswith("not ok"):
                limit.cancel()  # a failed test may have left a table open
                limit = Timer(2, process.kill)
                limit.start()
        limit.cancel()
    assert process.returncode == 0, output
    return output
