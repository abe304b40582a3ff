"""Which matches the ledger has yet to enter.

A column of the match says so, and not the outbox, so that the move writes nothing for the ledger.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Integer, Select, TextClause, bindparam, select

from rummy_service.features import installed
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.matches.store import log
from rummy_service.matches.store.tables import ENDING_NOT_IN_LEDGER, NOT_IN_LEDGER, matches
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.scans import scan
from rummy_service.platform.identity import ID
from rummy_service.platform.jobs.loop import Work


class Pending(NamedTuple):
    match_id: str
    entered: int
    """What `in_ledger` is to say afterwards."""
    entries: list[Entry]
    mark: Callable[[], None] | None = None
    """For a feature's own log, which has no row in `matches`."""
    ended_at: int | None = None


def _newest(condition: TextClause) -> Select[*tuple[Any, ...]]:
    """Newest first, so that a backlog of old matches never delays today's."""
    first, last = log.column_of("hash", 1), log.column_of("hash", matches.c.seq)
    last_at = log.column_of("at", matches.c.seq)
    return (
        select(matches.c.id, matches.c.status, first, matches.c.seq, last, last_at)
        .where(condition)
        .order_by(matches.c.created_at.desc())
        .limit(bindparam("limit", type_=Integer))
    )


_CONDITIONS = ENDING_NOT_IN_LEDGER, NOT_IN_LEDGER
_LANES = [_newest(condition) for condition in _CONDITIONS]
_THE_MATCH = matches.c.id == bindparam("match")
_IF_FREE = (
    select(matches.c.id).where(_THE_MATCH).with_for_update(skip_locked=True, key_share=True)
).correlate(None)
_MARK = (
    matches.update()
    .where(_THE_MATCH, matches.c.id.in_(_IF_FREE))
    .values(in_ledger=bindparam("entered"), pack_from=bindparam("ended_at"))
)
_ENTERED = select(matches.c.in_ledger).where(_THE_MATCH)
_ENDED_AFTER = select(matches.c.id).where(
    _THE_MATCH, matches.c.status == "finished", matches.c.seq > bindparam("seq")
)


def work() -> list[Work]:
    own = [select(matches.c.id).where(condition) for condition in _CONDITIONS]
    return own + [each for feature in installed() for each in feature.ledger_work]


def find(db: Database, limit: int) -> list[Pending]:
    found = []
    for lane in _LANES:
        for match_id, status, first, seq, last, at in reversed(scan(db, lane, {"limit": limit})):
            if first is None and status == "finished":
                # It may have been rebuilt since it was packed.
                first, last = (bytes.fromhex(log.hash_at(db, match_id, n)) for n in (1, seq))
            heads = [(1, first), (seq, last)] if status == "finished" else [(1, first)]
            is_whole = all(_is_hash(digest) for _, digest in heads) and len(dict(heads)) == len(
                heads
            )
            if ID.fullmatch(match_id) and is_whole:
                entries = [Entry(match_id, seq, digest.hex()) for seq, digest in heads]
                ended_at = (at if isinstance(at, int) else 0) if status == "finished" else None
                found.append(Pending(match_id, len(entries), entries, ended_at=ended_at))
            else:
                # Set aside for the audit to report, until `rummy matches rebuild` clears the mark.
                found.append(Pending(match_id, 0, []))
    return found


def of_features(db: Database, limit: int) -> list[Pending]:
    return [
        Pending(id_, len(hashes), [Entry(id_, *each) for each in sorted(hashes.items())], mark)
        for feature in installed()
        for id_, hashes, mark in feature.ledger_pending(db, limit)
    ]


def mark(db: Database, done: Sequence[Pending]) -> None:
    """Skips a match that is locked: it is found again, and nothing is entered twice."""
    params = [
        {"match": each.match_id, "entered": each.entered, "ended_at": each.ended_at}
        for each in done
        if not each.mark
    ]
    for each in done:
        if each.mark:
            each.mark()
    for batch in db.batches(params):
        with db.transaction() as tx:
            tx.execute(_MARK, batch)


def entered(db: Reader, match_id: str) -> int:
    """How many entries a match's row says that it has. Read this before the index."""
    found = rows(db, _ENTERED, {"match": match_id})
    return found[0][0] if found and isinstance(found[0][0], int) else 0


def has_ended_after(db: Reader, head: Entry) -> bool:
    return bool(rows(db, _ENDED_AFTER, {"match": head.match_id, "seq": head.seq}))


def _is_hash(stored: object) -> bool:
    return isinstance(stored, bytes) and len(stored) == 32
