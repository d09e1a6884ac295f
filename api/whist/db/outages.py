"""The known reasons why the database cannot store anything, and telling the log of them."""

import mmap
from time import monotonic

from whist.errors import Unavailable
from whist.hosting.logs import log

DISK_FULL = "The database's disk is full."
STANDBY_DOWN = "The database's synchronous standby is down, so nothing can be stored."


class Outages:
    """Make it before the workers are forked: a full disk that one of them meets is known to all."""

    def __init__(self) -> None:
        self._disk_full_at = memoryview(mmap.mmap(-1, 8)).cast("d")  # 0 while it has room
        self.standby_is_down = False

    def current(self) -> Unavailable | None:
        if self._disk_full_at[0]:
            return Unavailable("DiskFull", DISK_FULL)
        return Unavailable("StandbyDown", STANDBY_DOWN) if self.standby_is_down else None

    def disk_was_full(self, seconds_ago: float) -> bool:
        """Whether it is taken to be full, but was last seen so at least that long ago."""
        return 0 < self._disk_full_at[0] < monotonic() - seconds_ago

    def note_disk(self, *, is_full: bool) -> None:
        if is_full != bool(self._disk_full_at[0]):
            log.warning(DISK_FULL if is_full else "The database's disk has room again.")
        self._disk_full_at[0] = monotonic() if is_full else 0

    def note_standby(self, *, is_down: bool) -> None:
        if is_down != self.standby_is_down:
            log.warning(STANDBY_DOWN if is_down else "The database stores changes again.")
        self.standby_is_down = is_down
