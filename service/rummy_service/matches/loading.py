"""From rows to a match that a caller may use."""

from collections.abc import Sequence
from functools import partial

import orjson

from rummy_core import shuffle
from rummy_core.match import Match
from rummy_core.replay import rebuild
from rummy_core.snapshot import from_snapshot
from rummy_service.accounts.queries import names
from rummy_service.db.database import Reader
from rummy_service.identity import Credentials, Principal
from rummy_service.matches import log, permissions
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.permissions import Permission
from rummy_service.matches.queries import rows
from rummy_service.matches.records import MatchState, Room, SeatRecord, StoredMatch
from rummy_service.refusals import match_not_found

_NO_RECORD = SeatRecord()


def load_match(
    db: Reader,
    credentials: Credentials,
    match_id: str,
    needed: Permission = Permission.VIEW,
    *,
    lock: bool = False,
) -> LoadedMatch:
    found = rows.read(db, match_id, lock=lock)
    if found is None:
        raise match_not_found()
    stored, known_names = found
    [loaded] = load_stored(db, [stored], credentials.principal, known_names)
    permissions.check(loaded, credentials, needed)
    return loaded


def load_stored(
    db: Reader,
    stored: Sequence[StoredMatch],
    principal: Principal | None,
    known_names: rows.Names | None = None,
) -> list[LoadedMatch]:
    """For rows that a query has already chosen for this caller. It checks no permission."""
    matches = [_snapshot(each.state) or _replayed(db, each) for each in stored]
    records = rows.seat_records(db, [match.id for match in matches if _has_seat_records(match)])
    shared_names = known_names or {}
    loaded = [
        LoadedMatch(
            room,
            state,
            match,
            seats_of(room, match, records[room.id]),
            shared_names,
            principal,
            now,
        )
        for (room, state, now), match in zip(stored, matches, strict=True)
    ]
    add_names(db, loaded, shared_names)
    return loaded


def add_names(db: Reader, loaded: Sequence[LoadedMatch], known: rows.Names) -> None:
    """Looks up everybody whom these matches show and `known` lacks."""
    shown = {seat.player for each in loaded for seat in each.match.seats}
    shown |= {
        p for each in loaded for seat in each.seats for p in (seat.kept_for, seat.declined_by)
    }
    known.update(names(db, [player for player in shown if player and player not in known]))


def seats_of(room: Room, match: Match, records: dict[int, SeatRecord]) -> tuple[SeatRecord, ...]:
    seats = [records.get(number, _NO_RECORD) for number in range(len(match.seats))]
    if room.kept_seats and not match.deals and not records:
        # A release of level 1 made this room.
        seats = [SeatRecord(kept_for=player or None) for player in room.kept_seats.split(",")]
    return tuple(seats)


def _has_seat_records(match: Match) -> bool:
    """From the deal on only a resignation is recorded, so a move need not look."""
    return not match.deals or any(seat.resigned for seat in match.seats)


def _snapshot(state: MatchState) -> Match | None:
    """None unless the cache is there, readable and up to date."""
    if state.snapshot is None:
        return None
    try:
        match = from_snapshot(orjson.loads(state.snapshot))
    except (ValueError, KeyError, TypeError, AttributeError):
        return None
    return match if match and match.seq == state.seq else None


def _replayed(db: Reader, stored: StoredMatch) -> Match:
    events = log.read(db, stored.room.id, range(1, stored.state.seq + 1))
    return rebuild(events, partial(shuffle.secret_of, stored.room.seed))
