import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest

root_only = pytest.mark.skipif(os.geteuid() != 0, reason="only root has to change its user")


def query(url, statement, *parameters):
    """The first value of the answer, if there is one."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchone()[0] if cursor.description else None


def postgres_processes(url):
    """The postmaster, then its children."""
    pid = query(url, "SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1)")
    postmaster = psutil.Process(int(pid))
    return [postmaster, *postmaster.children()]


def socket_dir(url):
    return Path(psycopg.conninfo.conninfo_to_dict(url)["host"])


def alive(processes):
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


@contextmanager
def holder(data_dir, *user):
    command = [sys.executable, Path(__file__).with_name("holder.py"), data_dir or "-", *user]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, start_new_session=True) as process:
        yield process


def url_of(process):
    url = process.stdout.readline().strip()
    assert url.startswith("postgresql://")
    return url
