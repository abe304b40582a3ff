"""A match as one caller finds it: its room, its state of play, and what that caller may do."""

from hmac import compare_digest
from typing import NamedTuple

import orjson

from rummy_core import shuffle
from rummy_core.match import Match
from rummy_core.refusals import ALREADY_RESIGNED, Refusal
from rummy_core.replay import rebuild
from rummy_core.snapshot import from_snapshot
from rummy_service.play import log
from rummy_service.play.callers import AUDITOR, Asker, identify, invalid_token, note_use, player_of
from rummy_service.refusals import MATCH_NOT_FOUND, NOT_SEATED, NOT_THE_CREATOR
from rummy_service.storage import matches, players
from rummy_service.storage.database import Database, Reader
from rummy_service.storage.matches import Room, Standing, Stored
from rummy_service.storage.players import Caller


class Table(NamedTuple):
    room: Room
    standing: Standing
    match: Match
    names: dict[str, str | None]
    caller: Caller | None
    now: int

    def secret(self, hand: int) -> str:
        return shuffle.secret_of(self.room.seed, hand)

    @property
    def kept_seats(self) -> list[str]:
        """By seat, the player for whom it is kept, or an empty string."""
        kept = self.room.kept_seats
        return kept.split(",") if kept else [""] * len(self.match.seats)

    @property
    def members(self) -> frozenset[str]:
        seated = [seat.player for seat in self.match.seats]
        return frozenset(filter(None, (self.room.creator, *seated, *self.kept_seats)))

    @property
    def seat(self) -> int | None:
        return self.match.seat_of(self.caller.id) if self.caller else None

    @property
    def viewing_seat(self) -> int | None:
        """Whose cards the caller may see: a seat that has resigned is no longer theirs."""
        seat = self.seat
        return None if seat is None or self.match.seats[seat].resigned else seat

    @property
    def is_creator(self) -> bool:
        return self.caller is not None and self.caller.id == self.room.creator

    @property
    def is_member(self) -> bool:
        if self.is_creator or self.seat is not None:
            return True
        return self.caller is not None and self.caller.id in self.kept_seats

    def check_readable(self, asker: Asker) -> None:
        if not (
            self.is_member
            or self.room.visibility == "public"
            or (self.caller and self.caller.role == AUDITOR)
            or opens(asker.watch, self.room.watch)
            or (opens(asker.invite, self.room.invite) and not self.match.deals)
        ):
            raise match_not_found()

    def own_seat(self) -> int:
        player_of(self.caller)
        seat = self.seat
        if seat is None:
            raise Refusal(NOT_SEATED, "You have no seat in this match.")
        if self.match.seats[seat].resigned:
            raise Refusal(ALREADY_RESIGNED, "You have resigned your seat in this match.")
        return seat

    def check_creator(self, deed: str) -> None:
        player_of(self.caller)
        if not self.is_creator:
            raise Refusal(NOT_THE_CREATOR, f"Only the match's creator can {deed}.")


def opens(given: str | None, key: str) -> bool:
    """Keys are hex, so letter case and stray spaces from a pasted link do not matter."""
    return given is not None and compare_digest(
        given.strip().lower().encode(errors="replace"), key.encode()
    )


def match_not_found() -> Refusal:
    """One answer for a match that does not exist and for one that the caller may not see."""
    return Refusal(
        MATCH_NOT_FOUND,
        "There is no such match, or it is private and needs a player's token, invite or watch key.",
    )


def laid(db: Reader, stored: Stored, caller: Caller | None) -> Table:
    room, standing, names, now = stored
    match = _snapshot(standing)
    if match is None:
        events = log.read(db, room.id, range(1, standing.seq + 1))
        match = rebuild(events, lambda hand: shuffle.secret_of(room.seed, hand))
    return named(db, Table(room, standing, match, names, caller, now))


def named(db: Reader, table: Table) -> Table:
    """Adds the name of anybody who sat down after the names were read."""
    seated = [seat.player for seat in table.match.seats]
    if missing := [player for player in seated if player and player not in table.names]:
        return table._replace(names=table.names | players.names(db, missing))
    return table


def fetch(db: Reader, asker: Asker, match_id: str, *, lock: bool = False) -> Table | None:
    found = matches.read(db, match_id, asker.token_hash, lock=lock)
    if found is None:
        return None
    stored, caller = found
    if caller is None and asker.token_hash is not None:
        raise invalid_token()
    return laid(db, stored, caller)


def read_table(db: Database, asker: Asker, match_id: str) -> Table:
    """The match, if the asker may read it."""
    table = fetch(db, asker, match_id)
    if table is None:
        identify(db, asker)
        raise match_not_found()
    note_use(db, asker, table.caller)
    table.check_readable(asker)
    return table


def _snapshot(standing: Standing) -> Match | None:
    """None unless the cache is there, readable and up to date."""
    if standing.snapshot is None:
        return None
    try:
        match = from_snapshot(orjson.loads(standing.snapshot))
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return match if match and match.seq == standing.seq else None
