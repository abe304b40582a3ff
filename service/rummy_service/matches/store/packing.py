"""Packing one finished match, and dropping what only play needed."""

from collections.abc import Iterator

import orjson
from sqlalchemy import Connection, bindparam, or_, text

from rummy_core.match import NO_HASH, Match
from rummy_service.matches.store import encryption, events, log, pack_format, packs, rows, snapshots
from rummy_service.matches.store.locks import try_lock
from rummy_service.matches.store.pack_format import BadPack, Pack
from rummy_service.matches.store.records import StoredMatch
from rummy_service.matches.store.tables import matches, seats
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Locked
from rummy_service.platform.db.sql import Now

NUDGES_KEPT_MS = 120_000
"""A process that missed a notice looks its nudges up well within this time."""

_THIS = matches.update().where(matches.c.id == bindparam("match"))
_AGAIN = _THIS.where(matches.c.in_ledger == 2, matches.c.pack_from.is_(None))
# SQLite never fills up a page whose row has shrunk, so the row moves to the end of its table.
_MOVE_ROW = text(
    "UPDATE matches SET rowid = (SELECT max(rowid) + 1 FROM matches) WHERE id = :match"
)


class NotProven(Exception):
    """A sound log whose packed form would not give it back. It keeps its rows."""


def pack(db: Database, stored: StoredMatch, match: Match) -> bool:
    """Takes the opened row, and the match as its log gives it. False if it was packed before.

    The long work comes before the lock, since the log of a finished match cannot change.
    """
    try:
        proven = list(_proven(db, match))
    except events.Packed:
        proven = []
    with db.transaction() as tx:
        if not try_lock(tx, match.id):
            raise Locked("the match is locked")
        found = rows.read(tx, match.id)
        if found is None or found[0].room.quarantine:
            return False
        is_new = bool(proven) and not events.is_packed(tx, match.id)
        if is_new:
            packs.replace_rows(tx, match.id, proven)
        _slim(tx, found[0]._replace(head=stored.head), match)
    return is_new


def queue_again(tx: Connection, match_id: str) -> None:
    """For a change after the end, whose nudges are to go in their turn."""
    tx.execute(_AGAIN.values(pack_from=Now()), {"match": match_id})


def _proven(db: Database, match: Match) -> Iterator[Pack]:
    previous, seqs = bytes.fromhex(NO_HASH), range(1, match.seq + 1)
    for start in range(0, match.seq, pack_format.EVENTS):
        log.give_way()
        part = seqs[start : start + pack_format.EVENTS]
        found = [row for page in events.pages(db, match.id, part) for row in page]
        made = pack_format.pack(previous, found)
        try:
            given_back = pack_format.unpack(made).rows
        except BadPack:
            raise NotProven from None
        if len(found) != len(part) or log.as_served(given_back) != log.as_served(found):
            raise NotProven
        yield made
        previous = made.hash
    if previous.hex() != match.hash:
        raise NotProven


def _slim(tx: Connection, stored: StoredMatch, match: Match) -> None:
    assert stored.head is not None
    nudges = stored.state.nudges
    latest = max((nudge[3] for nudge in orjson.loads(nudges).values()), default=0)
    is_news = abs(stored.now - latest) < NUDGES_KEPT_MS
    kept = snapshots.dump(snapshots.cleared(match))
    slim = _THIS.values(
        snapshot=encryption.snapshot_to_store(tx, match.id, stored.head, kept, ended=True),
        due_at=None,
        due_for=None,
        nudges=nudges if is_news else "{}",
        pack_from=latest + NUDGES_KEPT_MS if is_news else None,
    )
    tx.execute(slim, {"match": match.id})
    if tx.dialect.name == "sqlite" and not is_news:
        tx.execute(_MOVE_ROW, {"match": match.id})
    if match.deals:
        # Who was seen in the room, or had a seat kept and took it, showed only until the deal.
        seated = [seat.player for seat in match.seats if seat.player]
        was_taken = or_(seats.c.kept_for.is_(None), seats.c.kept_for.in_(seated))
        unremarkable = seats.c.resigned_by.is_(None), seats.c.declined_by.is_(None), was_taken
        tx.execute(seats.delete().where(seats.c.match_id == match.id, *unremarkable))
