"""What a feature adds to the server."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.backend import Exit, Loop, Writer
from whist.db.jobs import JobKind
from whist.web.operations import Blueprint


class Feature(NamedTuple):
    blueprints: Sequence[Blueprint] = ()
    writers: Sequence[Writer] = ()
    jobs: Sequence[JobKind] = ()
    loops: Sequence[Loop] = ()
    exits: Sequence[Exit] = ()
