"""Charging the CPU that a request uses to its caller, and keeping heavy callers out of the way.

A worker runs one greenlet at a time, so the CPU used between two switches belongs to one request.
Each caller's account drains at their share of the worker. A caller who is a little ahead of that is
heavy: their work runs one slice at a time and, while others are being served, rests between slices.
One who is far ahead is refused.
"""

from contextlib import AbstractContextManager
from functools import lru_cache
from math import ceil
from time import monotonic, thread_time
from typing import Any

from gevent import getcurrent, sleep
from gevent.lock import Semaphore
from greenlet import settrace

from whist.errors import TryLater
from whist.settings import Settings

SLICE_SECONDS = 0.002  # the CPU after which a request lets others run
HEAVY_SECONDS = 0.05
MOST_DEFERRALS = 3
BUSY_SECONDS = 2  # For so long after a request, its caller is taken to be about to send another.
MOST_DEBT_SECONDS = 1  # Refusals cost CPU too, but they dig no deeper than this past the budget.


class Account:
    def __init__(self, share: float, burst: float) -> None:
        self.share, self.burst, self.turn = share, burst, Semaphore()
        self._used = self._used_at = self.rested_at = 0.0
        self.is_heavy = False  # as of the last charge

    def used(self, now: float) -> float:
        """Return the seconds of CPU by which the caller is ahead of their share."""
        return max(self._used - (now - self._used_at) * self.share, 0)

    def charge(self, seconds: float, now: float) -> None:
        self._used = min(self.used(now) + seconds, self.burst + MOST_DEBT_SECONDS)
        self._used_at, self.is_heavy = now, self._used > HEAVY_SECONDS

    def rest_after(self, seconds: float, now: float) -> None:
        # This leaves them a little more than their share, so that a flood still ends in refusals.
        self.rested_at = max(self.rested_at, now) + seconds * (1 / self.share - 1) * 2 / 3


class _Meter:
    """What one greenlet has used, and whom it works for."""

    __slots__ = ("accounts", "holds", "unbilled")

    def __init__(self) -> None:
        self.accounts: tuple[Account, ...] = ()  # The last one sets its pace.
        self.unbilled, self.holds = 0.0, 0

    def __enter__(self) -> None:
        self.holds += 1

    def __exit__(self, error: object, *_: object) -> None:
        self.holds -= 1
        if not error and self.is_paced():
            take_turn()

    def is_paced(self) -> bool:
        return bool(self.accounts) and self.accounts[-1].is_heavy and not self.holds

    def bill(self) -> None:
        now, seconds, self.unbilled = monotonic(), self.unbilled, 0
        for account in self.accounts:
            account.charge(seconds, now)
        _worker.note(account, now)
        if account.is_heavy and now - _worker.other_at < BUSY_SECONDS:
            account.rest_after(seconds, now)


class _Worker:
    def __init__(self) -> None:
        self.switched_at = self._lap_at = self._cpu_read_at = self._cpu = 0.0
        # The caller who was served last, when that was, and when another caller was before them.
        self.latest: Account | None = None
        self.latest_at = self.other_at = 0.0
        self.next_slice = Semaphore()

    def lap(self, now: float) -> float:
        """Return the CPU used since the last lap, or at most one slice more than that.

        Reading the CPU clock for every lap would add 4% to a move, so a short lap is timed by the
        wall clock. A long one cannot be, since the worker may have been kept from running.
        """
        seconds, self._lap_at = now - self._lap_at, now
        if now - self._cpu_read_at > SLICE_SECONDS:
            earlier, self._cpu, self._cpu_read_at = self._cpu, thread_time(), now
            return min(seconds, self._cpu - earlier)
        return seconds

    def note(self, account: Account, now: float) -> None:
        if account is not self.latest:
            self.latest, self.other_at = account, self.latest_at
        self.latest_at = now


_worker = _Worker()


class Budgets:
    """One worker's accounts, by caller."""

    def __init__(self, settings: Settings) -> None:
        self._is_on = settings.rate_limits
        share, burst = settings.cpu_share, settings.cpu_burst_seconds
        self._account = lru_cache(maxsize=10_000)(lambda _: Account(share, burst))

    def admit(self, caller: str, paced_with: str | None = None, may_refuse: bool = True) -> None:
        """Charge this request to a caller, and wait for their turn. Raises `TryLater`.

        A caller whose name may be forged is paced with all who could have forged it.
        """
        if not self._is_on:
            return
        account = self._account(caller)
        own = _meter()
        own.accounts = (account, self._account(paced_with)) if paced_with else (account,)
        if own.is_paced():
            take_turn()
        else:
            _worker.note(own.accounts[-1], monotonic())  # so that heavy callers defer to it
        if may_refuse and (debt := account.used(monotonic()) - account.burst) > 0:
            cause = "You have used more than your share of the server's time."
            raise TryLater("rate_limited", cause, ceil(debt / account.share))

    def forget(self) -> None:
        self._account.cache_clear()


def start_metering() -> None:
    """Call it once in each worker."""
    _worker.lap(monotonic())
    settrace(_on_switch)


def _on_switch(_: str, greenlets: Any) -> None:
    """This runs many times a request, so it bills only what is large, or a heavy caller's."""
    _worker.switched_at = now = monotonic()
    seconds = _worker.lap(now)
    if leaving := greenlets[0].__dict__.get("meter"):
        leaving.unbilled += seconds
        if (owed := leaving.accounts) and (leaving.unbilled > SLICE_SECONDS or owed[-1].is_heavy):
            leaving.bill()


def begin_request() -> None:
    """Stop charging the last request's caller, since a connection serves one after another."""
    own = _meter()
    own.accounts, own.unbilled = (), 0
    _worker.lap(monotonic())


def settle() -> None:
    """Bill all that this greenlet has used so far. Call it as its answer starts."""
    own = _meter()
    own.unbilled += _worker.lap(monotonic())
    if own.accounts:
        own.bill()


def is_admitted() -> bool:
    return bool(_meter().accounts)


def give_way() -> None:
    """Let others run if this request has had its slice. Call it often in any long computation."""
    if monotonic() - _worker.switched_at > SLICE_SECONDS:
        with _worker.next_slice:  # A move then waits for one slice, and not for one of each.
            _let_others_run()
        take_turn()


def take_turn() -> None:
    """Call it before a piece of work. A heavy caller's pieces wait here for each other."""
    if not (own := _meter()).is_paced():
        return
    settle()
    if not (pace := own.accounts[-1]).is_heavy:
        return
    with pace.turn:
        _let_others_run()
        while (rest := pace.rested_at - monotonic()) > 0:
            sleep(rest)
        # Another caller who has just run is most likely about to run again, and would then wait for
        # us. On a busy worker there always is one, so we do not wait long.
        for _ in range(MOST_DEFERRALS):
            if _worker.latest is pace or monotonic() - _worker.latest_at > SLICE_SECONDS:
                break
            sleep(SLICE_SECONDS)


def holding() -> AbstractContextManager[None]:
    """Mark work that others may be waiting for, such as a transaction. It rests only afterwards."""
    return _meter()


def _let_others_run() -> None:
    sleep(1e-9)  # Unlike a sleep of 0, this has gevent look at the sockets.
    _worker.switched_at = monotonic()


def _meter() -> _Meter:
    attributes = getcurrent().__dict__
    own: _Meter = attributes.get("meter") or attributes.setdefault("meter", _Meter())
    return own
