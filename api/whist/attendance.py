"""Who has been calling this worker, and about which games. Noting a request costs no query."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

ANYWHERE = "00000000-0000-0000-0000-000000000000"  # It stands for the server in place of a game.
LEASE_SECONDS = 45  # A request counts for this long.
REFRESH_SECONDS = 15
RECONNECT_SECONDS = 3  # Someone who hangs up and comes back within this has not left the game.
MOST_PLACES = 100  # for one player, since anyone can make up the ids of games


class Lease(NamedTuple):
    until: float = 0
    held: bool = False  # whether a stream or a long poll is open


@dataclass(slots=True)
class _Stay:
    until: float = 0
    holds: int = 0
    held_until: float = 0
    is_leaving: bool = False  # They have hung up, and the other workers have yet to be told.
    has_hung_up: bool = False  # whether that is how their last wait ended
    stored: Lease = field(default_factory=Lease)

    def lease(self, now: float) -> Lease:
        if self.holds:
            return Lease(now + LEASE_SECONDS, held=True)
        return Lease(self.until, now < self.held_until and not self.has_hung_up)


@dataclass(slots=True)
class _Visitor:
    stays: dict[str, _Stay] = field(default_factory=dict)
    stored_at: float = 0


class Change(NamedTuple):
    player_id: str
    place: str  # a game's id, or `ANYWHERE`
    lease: Lease
    earlier: Lease  # the one that was stored before


class Attendance:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._reviewed_at = clock, 0.0
        self._visitors: dict[str, _Visitor] = {}
        self._due: set[str] = set()

    def note(self, player_id: str, game_id: str | None) -> None:
        now = self._clock()
        for stay in self._stays(player_id, game_id):
            stay.until, stay.is_leaving = now + LEASE_SECONDS, False
            if stay.stored.until <= now:
                self._due.add(player_id)

    def hold(self, player_id: str, game_id: str | None) -> Callable[[bool], None]:
        """Note an open stream or poll. End it with the function returned: True if they hung up."""
        anywhere, *in_game = stays = list(self._stays(player_id, game_id))
        for stay in stays:
            stay.holds += 1
        if in_game and not in_game[0].stored.held:
            self._due.add(player_id)

        def release(hung_up: bool) -> None:
            now = self._clock()
            for stay in stays:
                stay.is_leaving = stay.has_hung_up = hung_up and stay is not anywhere
                stay.until = now + (RECONNECT_SECONDS if stay.is_leaving else LEASE_SECONDS)
                stay.holds, stay.held_until = stay.holds - 1, now + RECONNECT_SECONDS

        return release

    def is_holding(self, player_id: str, game_id: str) -> bool:
        stay = self._find(player_id, game_id)
        return bool(stay and stay.holds)

    def review(self) -> bool:
        """Once a second, find whose leases to renew or end. Return whether this was that time."""
        if abs((now := self._clock()) - self._reviewed_at) < 1:
            return False
        self._reviewed_at = now
        for player_id, visitor in list(self._visitors.items()):
            is_stale = now - visitor.stored_at >= REFRESH_SECONDS
            for place, stay in list(visitor.stays.items()):
                if stay.holds or stay.until > now:
                    # They are back with no wait. Left as held, it would hide a hang-up elsewhere.
                    is_back = stay.has_hung_up and not (stay.is_leaving or stay.holds)
                    is_urgent = is_back and stay.stored.held
                    if is_urgent or (is_stale and stay.lease(now) != stay.stored):
                        self._due.add(player_id)
                elif stay.is_leaving:
                    self._due.add(player_id)
                else:
                    del visitor.stays[place]
            if not visitor.stays:
                del self._visitors[player_id]
        return True

    def take_changes(self) -> list[Change]:
        """Return the leases to store now. If that fails, `give_back` those that were taken."""
        now, due, self._due = self._clock(), self._due, set()
        changes = []
        for player_id in due & self._visitors.keys():
            visitor = self._visitors[player_id]
            visitor.stored_at = now
            for place, stay in visitor.stays.items():
                lease = stay.lease(now)
                has_left = stay.is_leaving and lease.until <= now
                if has_left or (lease != stay.stored and lease.until > now):
                    changes.append(Change(player_id, place, lease, stay.stored))
                    stay.stored, stay.is_leaving = lease, stay.is_leaving and not has_left
        return changes

    def give_back(self, changes: list[Change]) -> None:
        """Have the next review find these again."""
        for change in changes:
            if stay := self._find(change.player_id, change.place):
                stay.stored, self._visitors[change.player_id].stored_at = change.earlier, 0

    def forget(self, change: Change) -> None:
        """Drop a lease that came too late, so that the player's next request is an arrival."""
        if stay := self._find(change.player_id, change.place):
            stay.stored = Lease()
            if stay.until == change.lease.until:
                stay.until = 0

    def _find(self, player_id: str, place: str) -> _Stay | None:
        visitor = self._visitors.get(player_id)
        return visitor.stays.get(place) if visitor else None

    def _stays(self, player_id: str, game_id: str | None) -> Iterator[_Stay]:
        if (visitor := self._visitors.get(player_id)) is None:
            visitor = self._visitors[player_id] = _Visitor()
        for place in (ANYWHERE, game_id) if game_id else (ANYWHERE,):
            if stay := visitor.stays.get(place):
                yield stay
            elif place is ANYWHERE or len(visitor.stays) <= MOST_PLACES:
                yield visitor.stays.setdefault(place, _Stay())
