"""Converting matches, each under its own lock."""

from collections.abc import Iterator

from sqlalchemy import Connection, bindparam, func, select

from rummy_core.match import Match
from rummy_service.matches.store import encryption, log, quarantine, rows, snapshots
from rummy_service.matches.store.loading import seats_of
from rummy_service.matches.store.quarantine import Damaged, Quarantined
from rummy_service.matches.store.records import ProtectedHead, Room, StoredMatch
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database

_PAGE = 1000
_VALUES = matches.c["seed", "protected_head", "snapshot"]


def pending(db: Database, prefix: str) -> Iterator[str]:
    """The id of each match that has a value which does not start with `prefix`."""
    starts = (func.substr(value, 1, len(prefix)) for value in _VALUES)
    query = select(matches.c.id, *starts).where(matches.c.id > bindparam("after"))
    after = ""
    while page := db.read(query.order_by(matches.c.id).limit(_PAGE), {"after": after}):
        for match_id, seed, head, snapshot in page:
            if (seed, head, snapshot or prefix) != (prefix.encode(), prefix, prefix):
                yield match_id
        after = page[-1].id


def convert(db: Database, match_id: str) -> None:
    """Raises `Quarantined` for a damaged match. A row that is not authentic is left as it is."""
    with quarantine.on_damage(db), db.transaction() as tx:
        found = rows.read(tx, match_id, lock=True)
        if found is None:
            return
        stored = encryption.opened(tx, found[0])
        if stored.head is None:
            stored = _with_head(tx, stored)
        assert stored.head is not None
        room = encryption.room_to_store(tx, stored.room)
        state = encryption.state_to_store(tx, stored.room, stored.state, stored.head)
        new = {name: getattr(room, name) for name in ("seed", "invite", "watch", "quarantine")}
        new |= {"protected_head": state.protected_head, "snapshot": state.snapshot}
        tx.execute(matches.update().where(matches.c.id == match_id).values(new))
    if room.quarantine and not found[0].room.quarantine:
        raise Quarantined(match_id, room.quarantine)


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
