"""From rows to a match that a caller may use."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from rummy_core.match import Match
from rummy_service.matches import permissions
from rummy_service.matches.errors import match_not_found
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.permissions import Permission, key_matches
from rummy_service.matches.store import encryption, rows, snapshots
from rummy_service.matches.store.quarantine import GIVEN_UP, Quarantined, on_damage
from rummy_service.matches.store.records import ProtectedHead, Room, SeatRecord, StoredMatch
from rummy_service.platform.db.database import Database, Reader
from rummy_service.platform.identity import AUDITOR, Credentials, Principal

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
    stored, known_people = found
    try:
        opened = open_match(db, stored)
    except Quarantined:
        if _may_know_of(_with_keys(db, stored), known_people, credentials):
            raise
        raise match_not_found() from None
    [loaded] = assemble(db, [opened], credentials.principal, known_people)
    permissions.check(loaded, credentials, needed)
    return loaded


def load_stored(
    db: Reader, stored: Sequence[StoredMatch], principal: Principal | None
) -> list[LoadedMatch]:
    """For rows that a query has already chosen for this caller. It checks no permission.

    A match that cannot be served is left out.
    """
    sound = []
    for each in stored:
        with suppress(Quarantined):
            sound.append(open_match(db, each))
    return assemble(db, sound, principal)


def assemble(
    db: Reader,
    found: Sequence[tuple[StoredMatch, Match]],
    principal: Principal | None,
    known_people: rows.People | None = None,
) -> list[LoadedMatch]:
    """Adds the seats' records and the people."""
    records = rows.seat_records(db, [match.id for _, match in found if _has_seat_records(match)])
    people = known_people or {}
    loaded = [
        LoadedMatch(
            room,
            state,
            match,
            seats_of(match, records[room.id], head),
            people,
            principal,
            now,
        )
        for (room, state, now, head), match in found
    ]
    add_people(db, loaded, people)
    return loaded


def add_people(db: Reader, loaded: Sequence[LoadedMatch], known: rows.People) -> None:
    """Looks up everybody whom these matches show and `known` lacks."""
    shown = {seat.player for each in loaded for seat in each.match.seats}
    shown |= {
        p for each in loaded for seat in each.seats for p in (seat.kept_for, seat.declined_by)
    }
    shown |= {each.room.owner.player for each in loaded}
    known.update(rows.people(db, [player for player in shown if player and player not in known]))


def seats_of(
    match: Match, records: dict[int, SeatRecord], head: ProtectedHead | None = None
) -> tuple[SeatRecord, ...]:
    seats = [records.get(number, _NO_RECORD) for number in range(len(match.seats))]
    if head and (records or not match.deals):
        return encryption.with_claims(head, seats)
    return tuple(seats)


def _has_seat_records(match: Match) -> bool:
    """From the deal on only a resignation is recorded, so a move need not look."""
    return not match.deals or any(seat.resigned for seat in match.seats)


def open_match(db: Reader, stored: StoredMatch) -> tuple[StoredMatch, Match]:
    """The row in plain text, and its match."""
    room = stored.room
    if room.quarantine:
        raise Quarantined(room.id, room.quarantine)
    with on_damage(db):
        stored = encryption.opened(db, stored)
        cached = snapshots.load(stored)
        match = cached or snapshots.from_log(db, stored, stored.state.seq)
    if stored.room.seed == encryption.LOST_SEED and not match.reason:
        # A recovery was stopped before it cancelled this room. Anybody could work out its deal.
        raise Quarantined(room.id, GIVEN_UP)
    # A transaction is about to write one of its own.
    if not cached and isinstance(db, Database):
        snapshots.save(db, stored, match)
    return stored, match


def _with_keys(db: Reader, stored: StoredMatch) -> Room:
    """The room with its invite and watch keys, if they can still be read."""
    with suppress(Quarantined):
        return encryption.opened_room(db, stored.room)
    return stored.room


def _may_know_of(room: Room, members: Collection[str], credentials: Credentials) -> bool:
    """Who may learn that a match is in quarantine, judged without its log."""
    principal = credentials.principal
    return (
        credentials.system
        or room.visibility == "public"
        or (principal is not None and principal.id in (room.pool, *members))
        or (principal is not None and principal.role == AUDITOR)
        or key_matches(credentials.watch, room.watch)
        or key_matches(credentials.invite, room.invite)
    )
