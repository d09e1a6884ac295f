"""What the controls have set, in memory that all of a server's workers share."""

import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing import get_context
from typing import Any

import orjson

MOST_FAULTS = 1000
_SIZE = 400 * MOST_FAULTS


@dataclass
class State:
    offset: int = 0  # of the clock, in seconds
    clock_changes: int = 0  # Each is counted after its commit, when other workers can read it.
    resets: int = 0
    faults: list[dict[str, Any]] = field(default_factory=list)


class SharedState:
    """Make it before the workers are forked."""

    def __init__(self) -> None:
        self._memory, self._lock = mmap.mmap(-1, _SIZE), get_context("fork").Lock()
        self._memory.write(b"{}\n")

    @contextmanager
    def open(self) -> Iterator[State]:
        """To read or change. It holds up every worker, so wait for nothing in it."""
        with self._lock:
            self._memory.seek(0)
            state = State(**orjson.loads(self._memory.readline()))
            yield state
            self._memory.seek(0)
            self._memory.write(orjson.dumps(state) + b"\n")
