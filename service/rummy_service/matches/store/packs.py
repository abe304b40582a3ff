"""The packs of a finished match, which take the place of its rows. Read them through `log`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from sqlalchemy import Connection, bindparam, select

from rummy_service.matches.store import encryption
from rummy_service.matches.store.events import EventRow, events
from rummy_service.matches.store.pack_format import EVENTS, BadPack, Pack, unpack
from rummy_service.matches.store.quarantine import Damaged
from rummy_service.matches.store.tables import matches, packs
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.keys.cipher import NotAuthentic
from rummy_service.platform.keys.protection import WrongKeys

_MATCH_ID = bindparam("match_id", type_=packs.c.match_id.type)
_ALL = select(*packs.c[Pack._fields]).where(packs.c.match_id == _MATCH_ID)
_HOLDING = _ALL.where(
    packs.c.first_seq <= bindparam("last"), packs.c.last_seq >= bindparam("first")
).order_by(packs.c.first_seq)
_WITH_HEAD = (
    _ALL.add_columns(*matches.c["seq", "protected_head", "rematch", "clock_from"])
    .outerjoin_from(packs, matches, matches.c.id == packs.c.match_id)
    .where(packs.c.first_seq == bindparam("first"))
)
_DELETE_ROWS = events.delete().where(events.c.match_id == _MATCH_ID)


def pages(db: Reader, match_id: str, seqs: range) -> Iterator[Sequence[EventRow]]:
    """The events of these numbers, a pack at a time. Raises `Damaged`."""
    packed_on, before = db.last_server if isinstance(db, Database) else None, None
    for first in range(seqs.start - (seqs.start - 1) % EVENTS, seqs.stop, EVENTS):
        found = rows(db, _WITH_HEAD, {"match_id": match_id, "first": first})
        if not found:
            if isinstance(db, Database):
                # A failover may have undone the packing since it was seen.
                db.check_server(packed_on)
            if before:
                raise Damaged(match_id, f"Its pack from event {first} on is missing.")
            return
        *stored, seq, head, rematch, clock_from = found[0]
        try:
            previous, page = unpack(pack := Pack(*stored))
        except BadPack:
            raise Damaged(match_id, f"Its pack from event {first} on is damaged.") from None
        is_sound, is_last = before in (None, previous), len(page) < EVENTS or pack.last_seq == seq
        # An auditor has no key, and a head that is not authentic stops the match from loading.
        with suppress(NotAuthentic, WrongKeys):
            if is_sound and is_last:
                written = encryption.opened_head(db, head, match_id, rematch, clock_from)
                is_sound = written.hash == pack.hash.hex()
        if not is_sound:
            raise Damaged(match_id, "Its packs do not lead to the head that the service wrote.")
        yield page[max(seqs.start - first, 0) : seqs.stop - first]
        if is_last:
            return
        before = pack.hash


def as_stored(db: Reader, match_id: str, seqs: range) -> Iterator[EventRow | None]:
    """For an audit. None stands for a pack that is damaged."""
    for stored in _stored(db, match_id, seqs):
        try:
            yield from (row for row in unpack(stored).rows if row.seq in seqs)
        except BadPack:
            yield None


def replace_rows(tx: Connection, match_id: str, proven: Sequence[Pack]) -> None:
    """Deletes no row unless the database gives back the very packs that were proven."""
    tx.execute(packs.insert(), [{"match_id": match_id, **each._asdict()} for each in proven])
    seqs, params = range(1, proven[-1].last_seq + 1), {"match_id": match_id}
    is_stored = _stored(tx, match_id, seqs) == list(proven)
    if not is_stored or tx.execute(_DELETE_ROWS, params).rowcount != len(seqs):
        raise Damaged(match_id, "Its log changed while it was being packed.")


def _stored(db: Reader, match_id: str, seqs: range) -> list[Pack]:
    params = {"match_id": match_id, "first": seqs.start, "last": seqs.stop - 1}
    return [Pack(*row) for row in rows(db, _HOLDING, params)]
