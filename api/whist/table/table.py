"""A table's state, and the steps that every change to it is made of."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal, cast

from whist.rules.events import Event, Prompt, Public, ShownTurn
from whist.rules.game import Game, Setup
from whist.rules.round import Turn
from whist.table.result import Result, places
from whist.table.seats import Departure, Seat, Skill
from whist.times import timestamp

Status = Literal["waiting", "active", "finished", "abandoned"]
Visibility = Literal["private", "public"]

OVER: tuple[Status, ...] = ("finished", "abandoned")


@dataclass(slots=True)
class Unsaved:
    """What has happened at a table since it was loaded."""

    stored_status: Status | None = None  # None for a new table
    stored_seats: tuple[Seat, ...] = ()
    changed: bool = False
    # Each new event, with the game as its move left it.
    steps: list[tuple[Event, Game | None]] = field(default_factory=list)
    departures: list[Departure] = field(default_factory=list)
    notices: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    result: Result | None = None  # if the game has just ended


@dataclass(slots=True)
class Table:
    """A game with its people and clocks, as read at `now`."""

    id: str
    now: datetime  # by the database's clock
    created_at: datetime
    updated_at: datetime
    setup: Setup
    seats: list[Seat]
    visibility: Visibility
    practice: bool
    hints: bool
    turn_seconds: int | None
    level_ratings: Mapping[str, int]
    rated: bool = False
    invite_code: str | None = None
    starts_at: datetime | None = None
    status: Status = "waiting"
    version: int = 0  # the `seq` of the latest event
    revision: int = 0  # how often it has been stored
    game: Game | None = None  # None until it starts
    turn_started_at: datetime | None = None
    idle_since: datetime | None = None  # when a person last moved, but see `excuse_wait`
    hurried_until: datetime | None = None
    reminded: bool = False  # whether the person in turn has been told of it
    due_at: datetime | None = None
    ended_at: datetime | None = None
    rematch_id: str | None = None
    rematch_of: str | None = None
    tournament_id: str | None = None
    heat: int | None = None
    ends_at: datetime | None = None  # With one, the game never pauses, and is played out by then.
    sealed: bool = False  # while others have yet to play the same deals
    audience: Collection[str] = ()  # who may watch it though it is private, where they were loaded
    unsaved: Unsaved = field(default_factory=Unsaved)

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def turn(self) -> Turn | None:
        return self.game.round.turn if self.game and self.status == "active" else None

    @property
    def turn_age(self) -> timedelta:
        return self.now - (self.turn_started_at or self.now)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.scores if self.game else (0,) * len(self.seats)

    @property
    def places(self) -> list[int]:
        return places(self.seats, self.scores)

    @property
    def deadline(self) -> datetime | None:
        """The clock runs only for a person who plays for themselves, unless they are hurried."""
        if self.hurried_until:
            return self.hurried_until
        if self.turn_seconds and self.turn_started_at and (turn := self.turn):
            seat = self.seats[turn.seat]
            if seat.kind == "human" and not seat.autopilot:
                return self.turn_started_at + timedelta(seconds=self.turn_seconds)
        return None

    def seat_with(self, player_id: str) -> int | None:
        """The seat that a player holds, is invited to, or has left in play."""
        for number, seat in enumerate(self.seats):
            if seat.player_id == player_id:
                return number
        return None

    def seat_for(self, player_id: str) -> int | None:
        """The seat that a player holds, or is invited to."""
        number = self.seat_with(player_id)
        return number if number is not None and self.seats[number].kind != "bot" else None

    def seat_of(self, player_id: str) -> int | None:
        """The seat that a player holds."""
        number = self.seat_with(player_id)
        return number if number is not None and self.seats[number].kind == "human" else None

    def anyone_present(self, but: int | None = None) -> bool:
        """Whether a person plays for themselves, other than at the seat `but`."""
        return any(
            seat.kind == "human" and not seat.autopilot and number != but
            for number, seat in enumerate(self.seats)
        )

    def skill_at(self, seat: Seat) -> Skill | None:
        """In a rated game: as it was at the start, or until then as it stands."""
        if seat.rating is not None:
            return Skill(seat.rating, seat.rating_sigma or 0)
        if not self.rated or self.status != "waiting" or seat.kind == "open":
            return None
        if seat.bot_level:
            return Skill(self.level_ratings[seat.bot_level], 0)
        return seat.skill or Skill()

    def shown_turn(self) -> ShownTurn | None:
        """The turn as games, events and errors show it."""
        if not (turn := self.turn):
            return None
        shown = ShownTurn(seat=turn.seat, action=turn.action, round=turn.round)
        if turn.trick:
            shown["trick"] = turn.trick
        if deadline := self.deadline:
            shown["deadline"] = timestamp(deadline)
        return shown

    def record(self, *events: Event) -> None:
        """Number the events of a change that has just been made. The last one gets the turn."""
        at, steps = timestamp(self.now), self.unsaved.steps
        for event in events:
            self.version += 1
            public = cast(Public, {"seq": self.version, **event.public, "at": at})
            steps.append((Event(public, event.hands), self.game))
        if self.game and (turn := self.shown_turn()):
            public["turn"] = turn
            if self.seats[turn["seat"]].kind == "human":
                steps[-1] = Event(public, event.hands, self._prompt(self.game)), self.game
        self.updated_at, self.unsaved.changed = self.now, True

    def _prompt(self, game: Game) -> Prompt:
        started = self.turn_started_at or self.now
        waited = int(self.now.timestamp()) - int(started.timestamp())
        return Prompt(game.round.legal_moves(), waited)

    def start_turn(self) -> None:
        self.turn_started_at, self.hurried_until, self.reminded = self.now, None, False

    def excuse_wait(self, number: int) -> None:
        """The time that others have spent waiting for this seat does not make the game idle."""
        if self.idle_since and self.anyone_present(but=number):
            self.idle_since += self.turn_age

    def notify(self, type_: str, **data: Any) -> None:
        """Leave a notice for the features that subscribe to its type."""
        self.unsaved.notices.append((type_, {"game_id": self.id, **data}))

    def set_seat(self, number: int, seat: Seat) -> None:
        self.seats[number] = seat
        event = seat.announced(number)
        if seat.forfeit and event.public["type"] == "seat_changed":
            event.public.update({"forfeit": seat.forfeit, "places": self.places})
        self.record(event)
