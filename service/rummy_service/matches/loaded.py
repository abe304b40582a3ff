"""A match as one caller finds it: its room, its state of play, and the caller's place in it."""

from typing import NamedTuple

from rummy_core import shuffle
from rummy_core.match import Match
from rummy_service.matches.store.records import MatchState, Room, SeatRecord
from rummy_service.platform.identity import Principal

PRESENCE_MS = 30_000
"""For how long after they were last seen a person counts as being in the room."""
SET_BACK_MS = 5000
"""A clock that goes back by less only delays what is due by as much."""


class Person(NamedTuple):
    id: str
    name: str | None
    program: bool | None
    app_id: str | None
    is_active: bool


class LoadedMatch(NamedTuple):
    room: Room
    state: MatchState
    match: Match
    seats: tuple[SeatRecord, ...]
    people: dict[str, Person]
    """By id: at least everybody whom the match shows."""
    principal: Principal | None
    now: int

    def secret(self, hand: int) -> str:
        if hand > self.match.hand_number:
            return shuffle.secret_of(self.room.seed, hand)
        # The chain leads back from the latest secret, which outlasts a seed whose key was lost.
        secret = self.match.secret
        for _ in range(self.match.hand_number - hand):
            secret = shuffle.previous_secret(secret)
        return secret

    @property
    def caller(self) -> str | None:
        return self.principal.id if self.principal else None

    @property
    def members(self) -> frozenset[str]:
        """Its creator, its players, and those for whom a seat is kept."""
        seated = [seat.player for seat in self.match.seats]
        kept = [seat.kept_for for seat in self.seats]
        return frozenset(filter(None, (self.room.owner.member, *seated, *kept)))

    @property
    def offered(self) -> frozenset[str]:
        """Those for whom a seat is kept, and who do not sit in it. The host needs no offer."""
        pairs = zip(self.match.seats, self.seats, strict=True)
        kept = {record.kept_for for seat, record in pairs if seat.empty}
        return frozenset(filter(None, kept - {self.room.host}))

    @property
    def followers(self) -> set[str]:
        """The app of its pool, and the apps of its members."""
        apps = (self.people[each].app_id for each in self.members if each in self.people)
        return set(filter(None, (self.room.pool, *apps)))

    @property
    def may_be_followed(self) -> bool:
        """Quicker than `followers`, for the many moves that concern no app."""
        return bool(self.room.pool) or any(each.app_id for each in self.people.values())

    @property
    def seat(self) -> int | None:
        return self.match.seat_of(self.caller)

    @property
    def viewing_seat(self) -> int | None:
        """Whose cards the caller may see: a seat that has resigned is no longer theirs."""
        seat = self.seat
        return None if seat is None or self.match.seats[seat].resigned else seat

    @property
    def is_creator(self) -> bool:
        return self.caller is not None and self.caller == self.room.owner.member

    @property
    def is_member(self) -> bool:
        return self.caller in self.members

    @property
    def is_callers_turn(self) -> bool:
        turn = self.match.turn
        return turn is not None and turn.seat == self.viewing_seat

    @property
    def timed(self) -> Match:
        """The match with its turn's clock as it really runs, after any pause or outage."""
        match, start = self.match, self.state.clock_from
        if start and self.is_ahead(match.turn_began):
            return match._replace(turn_began=start)
        return with_clock_from(match, start)

    def is_ahead(self, time: int) -> bool:
        """Whether the clock has been set back since this time. A log's times stay ahead of it."""
        return time > self.now + SET_BACK_MS

    @property
    def waiting_since(self) -> int:
        """When the room's or the turn's time began to run, less any outage."""
        if self.match.deals:
            return self.timed.turn_began
        return self.state.clock_from or self.room.created_at

    @property
    def sees_metadata(self) -> bool:
        """Its creator does. That of a queue or a tournament is the app's."""
        return self.caller == (self.room.owner.member or self.room.pool)

    def seat_kept_for(self, player: str | None) -> int | None:
        kept = (n for n, seat in enumerate(self.seats) if player and seat.kept_for == player)
        return next(kept, None)

    def open_seats(self) -> list[int]:
        """Those that anybody may take."""
        pairs = enumerate(zip(self.match.seats, self.seats, strict=True))
        return [number for number, (seat, record) in pairs if seat.empty and not record.kept_for]

    def is_present(self, number: int) -> bool:
        seen_at = self.seats[number].seen_at
        return seen_at is not None and abs(self.now - seen_at) <= PRESENCE_MS

    def awaited(self) -> list[str]:
        """The seated people for whom a room with `deal_when` is still waiting."""
        wants_presence = self.room.deal_when == "present"
        wants_entropy = self.match.deal == shuffle.SHUFFLED
        return [
            seat.player
            for number, seat in enumerate(self.match.seats)
            if seat.player
            and (
                (wants_entropy and not seat.entropy)
                or (wants_presence and not self.is_present(number))
            )
        ]


def newly_on_turn(was: Match, match: Match) -> str | None:
    """The player whose turn began between these two states. None for a bot, or the same turn."""
    turn = match.turn
    if turn is None or (was.turn and (was.turn.seat, was.deals) == (turn.seat, match.deals)):
        return None
    seat = match.seats[turn.seat]
    return None if seat.resigned else seat.player


def with_clock_from(match: Match, start: int | None) -> Match:
    return match._replace(turn_began=start) if start and start > match.turn_began else match
