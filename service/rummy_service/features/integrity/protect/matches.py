"""Converting matches, each under its own lock."""

import secrets
from collections import Counter
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from rummy_core.match import Match
from rummy_service.matches import repair
from rummy_service.matches.store import encryption, log, quarantine, rows, snapshots
from rummy_service.matches.store.loading import seats_of
from rummy_service.matches.store.quarantine import GIVEN_UP, Damaged, Quarantined
from rummy_service.matches.store.records import ProtectedHead, Room, StoredMatch
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database
from rummy_service.platform.keys import protection

_PAGE = 1000
_VALUES = matches.c["seed", "protected_head", "snapshot"]
_NOT_GIVEN_UP = matches.c.quarantine.is_distinct_from(GIVEN_UP)


def pending(db: Database, prefix: str) -> Iterator[str]:
    """The id of each match that has a value which does not start with `prefix`."""
    starts = (func.substr(value, 1, len(prefix)) for value in _VALUES)
    query = select(matches.c.id, *starts).where(matches.c.id > bindparam("after"), _NOT_GIVEN_UP)
    after = ""
    while page := db.read(query.order_by(matches.c.id).limit(_PAGE), {"after": after}):
        for match_id, seed, head, snapshot in page:
            if (seed, head, snapshot or prefix) != (prefix.encode(), prefix, prefix):
                yield match_id
        after = page[-1].id


def convert(db: Database, match_id: str, trusted: Counter[str]) -> None:
    """Raises `Quarantined` for a damaged match. A row that is not authentic is left as it is."""
    keys = protection.of(db)
    with quarantine.on_damage(db), db.transaction() as tx:
        found = rows.read(tx, match_id, lock=True)
        if found is None:
            return
        stored, its_row = found[0], matches.update().where(matches.c.id == match_id)
        if _is_plain(stored) and keys.accepts_plain:
            stored = _with_head(tx, stored)
        elif lost := {name: text for name, text in _values(stored).items() if keys.is_lost(text)}:
            if stored.state.status == "playing":
                repair.give_up(tx, stored)
                return
            for name, text in lost.items():
                protection.set_aside(tx, match_id, name, text)
            stored = _with_head(tx, _without_secrets(stored))
            trusted[matches.name] += 1
        else:
            stored = _opened(tx, stored)
        assert stored.head is not None
        room = encryption.room_to_store(tx, stored.room)
        state = encryption.state_to_store(tx, stored.room, stored.state, stored.head)
        new = {name: getattr(room, name) for name in ("seed", "invite", "watch", "quarantine")}
        tx.execute(
            its_row.values(**new, protected_head=state.protected_head, snapshot=state.snapshot)
        )
    if room.quarantine and not found[0].room.quarantine:
        raise Quarantined(match_id, room.quarantine)


def _is_plain(stored: StoredMatch) -> bool:
    seed = stored.room.seed
    is_bare = isinstance(seed, bytes) and len(seed) == encryption.SEED_BYTES
    return is_bare and stored.state.protected_head is None


def _values(stored: StoredMatch) -> dict[str, Any]:
    room, state = stored.room, stored.state
    seed = room.seed.decode("ascii", "replace") if isinstance(room.seed, bytes) else None
    return {"seed": seed, "protected_head": state.protected_head, "snapshot": state.snapshot}


def _without_secrets(stored: StoredMatch) -> StoredMatch:
    """Its invite and watch keys were lost with its seed."""
    invite, watch = secrets.token_hex(16), secrets.token_hex(16)
    room = stored.room._replace(seed=encryption.LOST_SEED, invite=invite, watch=watch)
    return stored._replace(room=room, state=stored.state._replace(snapshot=None))


def _opened(tx: Connection, stored: StoredMatch) -> StoredMatch:
    """A false snapshot must not leave the seed under the old key, or nothing could mend it."""
    try:
        return encryption.opened(tx, stored)
    except Damaged as damage:
        rest = encryption.opened(tx, stored._replace(state=stored.state._replace(snapshot=None)))
        return rest._replace(room=rest.room._replace(quarantine=rest.room.quarantine or damage.why))


def _with_head(tx: Connection, stored: StoredMatch) -> StoredMatch:
    """An open match is taken from its log, so that a false snapshot is not authenticated."""
    room, state, match = stored.room, stored.state, snapshots.load(stored)
    try:
        if match is None or match.reason is None or state.status != "finished":
            match = snapshots.from_log(tx, stored, state.seq)
    except Damaged as damage:
        # Its seed must not stay readable. Once its log is restored, it can still be rebuilt.
        head = (
            _head(tx, room, match)
            if match
            else ProtectedHead(log.hash_at(tx, room.id, state.seq), [])
        )
        room = room._replace(quarantine=room.quarantine or damage.why)
        return StoredMatch(room, state._replace(snapshot=None), stored.now, head)
    state = state._replace(snapshot=snapshots.dump(match))
    return StoredMatch(room, state, stored.now, _head(tx, room, match))


def _head(tx: Connection, room: Room, match: Match) -> ProtectedHead:
    records = {} if match.deals else rows.seat_records(tx, [room.id])[room.id]
    return encryption.head_of(match, seats_of(match, records))
