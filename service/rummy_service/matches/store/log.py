"""The log store. Every reader gets its events here, so how they are kept is the store's affair."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import orjson
from sqlalchemy import Connection

from rummy_core.events import LOG_FORMAT, Event, chain_hash, write_time
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_service.matches.store import events, packs
from rummy_service.matches.store.events import LAST_SEQ as LAST_SEQ
from rummy_service.matches.store.events import EventRow
from rummy_service.matches.store.events import column_of as column_of
from rummy_service.matches.store.events import is_packed as is_packed
from rummy_service.matches.store.events import last_seq as last_seq
from rummy_service.matches.store.events import match_ids as match_ids
from rummy_service.matches.store.quarantine import Damaged, on_damage
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.database import Reader, any_node
from rummy_service.platform.keys.signing import SigningKey

NOT_AS_WRITTEN = "Its log does not lead to the head that the service wrote."

_LONG_WORK = pacing.Throttle()
_SHORT_LOG = 1000
_EVERY_SEQ = range(1, 2**31)
_CATCHING_UP = 100
"""A reader that gets this many events at once is not following play, and can wait."""


def to_row(event: Event, at: int) -> EventRow:
    data = orjson.dumps(event["data"]).decode()
    return EventRow(event["seq"], at, event["type"], data, bytes.fromhex(event["hash"]))


def _from_row(row: EventRow) -> Event:
    seq, at, kind, data, digest = row
    return {
        "seq": seq,
        "at": write_time(at),
        "type": kind,
        "data": orjson.loads(data),
        "hash": digest.hex(),
    }


def as_served(rows: Iterable[EventRow]) -> bytes:
    return orjson.dumps(list(map(_from_row, rows)))


def read(db: Reader, match_id: str, seqs: range) -> Iterator[Event]:
    """Events that the match is known to have. If one is lost, the match goes into quarantine."""
    with on_damage(db):
        expected = seqs.start
        for row in _rows(db, match_id, seqs):
            yield _checked(match_id, row, expected)
            expected += 1
        if expected in seqs:
            raise Damaged(match_id, f"Event {expected} is missing.")


def authentic(db: Reader, match: Match, seqs: range) -> Iterator[Event]:
    """As `read`, for events that are to be played again with the secret of a hand in play.

    A forged draw would turn up a hidden card, so they must lead to the head.
    """
    if match.reason or seqs.start < match.deals[-1]:
        return read(db, match.id, seqs)
    before, *since = read(db, match.id, range(seqs.start - 1, match.seq + 1))
    digest = before["hash"]
    with on_damage(db):
        for event in since:
            try:
                digest = chain_hash(digest, event["seq"], event["at"], event["type"], event["data"])
            except (ValueError, TypeError):
                raise Damaged(match.id, NOT_AS_WRITTEN) from None
        if digest != match.hash:
            raise Damaged(match.id, NOT_AS_WRITTEN)
    return iter(since[: len(seqs)])


def of_types(db: Reader, match_id: str, *types: str) -> list[Event]:
    """Raises `Damaged` for a damaged pack, and leaves it to the caller to record that."""
    try:
        rows = events.of_types(db, match_id, *types)
    except events.Packed:
        packed = _paced(db, packs.pages(db, match_id, _EVERY_SEQ))
        rows = [row for row in packed if row.type in types]
    return list(map(_from_row, rows))


def first(db: Reader, match_id: str) -> Event | None:
    return next(iter(as_stored(db, match_id, 1)), None)


def as_stored(db: Reader, match_id: str, last: int) -> list[Event | None]:
    """For an audit, which judges damage itself: any gap is left in, and None cannot be read."""
    is_packed, rows = events.up_to(db, match_id, last)
    packed = packs.as_stored(db, match_id, range(1, last + 1)) if is_packed else ()
    return [row and _readable(row) for row in (*packed, *rows)]


def hash_at(db: Reader, match_id: str, seq: int) -> str:
    """As stored. Empty if there is no such event."""
    found: Iterable[EventRow | None]
    try:
        [found] = events.pages(db, match_id, range(seq, seq + 1))
    except events.Packed:
        found = packs.as_stored(db, match_id, range(seq, seq + 1))
    return next((row.hash.hex() for row in found if row and isinstance(row.hash, bytes)), "")


def following(db: Reader, match_id: str, after: int, limit: int) -> list[Event]:
    """As many as there are yet, up to `limit`."""
    with on_damage(db):
        rows = list(_rows(any_node(db), match_id, range(after + 1, after + 1 + limit)))
        if len(rows) >= _CATCHING_UP:
            give_way()
        return [_checked(match_id, row, seq) for seq, row in enumerate(rows, after + 1)]


def whole(db: Reader, match: Match) -> Sequence[Event]:
    """A short log comes as a list, with any gap left in for an auditor to find."""
    if match.seq > _SHORT_LOG:
        return LongLog(db, match)
    with on_damage(db):
        if not (rows := list(_rows(db, match.id, range(1, match.seq + 1)))):
            raise Damaged(match.id, "Its log is missing.")
        return [_checked(match.id, row, row.seq) for row in rows]


class LongLog(Sequence[Event]):
    """Reads its events when they are asked for, and so takes little memory."""

    def __init__(self, db: Reader, match: Match) -> None:
        self._db = db
        self._match_id = match.id
        self._seqs = range(1, match.seq + 1)

    def __len__(self) -> int:
        return len(self._seqs)

    def __iter__(self) -> Iterator[Event]:
        return read(self._db, self._match_id, self._seqs)

    def __getitem__(self, index: Any) -> Any:
        seqs = self._seqs[index]
        if isinstance(seqs, int):
            return next(read(self._db, self._match_id, range(seqs, seqs + 1)))
        give_way()
        return list(read(self._db, self._match_id, seqs))


def export(db: Reader, key: SigningKey, match: Match) -> Json:
    """Encode it with `export_parts`, since its events may not have been read yet."""
    seal = key.head(match.id, match.seq, match.hash)
    return {"format": LOG_FORMAT, "events": whole(db, match), "seal": seal}


def export_parts(sealed: Json) -> Iterator[bytes]:
    """One line of JSON, a page of events at a time."""
    before, _, after = orjson.dumps(sealed | {"events": []}).partition(b'"events":[]')
    logged, separator = iter(sealed["events"]), b""
    yield before + b'"events":['
    while page := b",".join(map(orjson.dumps, islice(logged, events.PAGE))):
        yield separator + page
        separator = b","
    yield b"]" + after + b"\n"


def give_way() -> None:
    """Long work calls this between its parts, outside any transaction."""
    _LONG_WORK.wait()


def pace(event: Event) -> None:
    """Gives way now and then, for work that is done event by event."""
    if event["seq"] % 100 == 0:
        give_way()


def _rows(db: Reader, match_id: str, seqs: range) -> Iterator[EventRow]:
    return _paced(db, _pages(db, match_id, seqs))


def _pages(db: Reader, match_id: str, seqs: range) -> Iterator[Sequence[EventRow]]:
    """The match may be packed between any two of them."""
    try:
        for page in events.pages(db, match_id, seqs):
            yield page
            seqs = seqs[events.PAGE :]
    except events.Packed:
        yield from packs.pages(db, match_id, seqs)


def _paced(db: Reader, pages: Iterable[Sequence[EventRow]]) -> Iterator[EventRow]:
    for number, page in enumerate(pages):
        if number and isinstance(db, Connection):
            # It may hold a lock, and so must not queue.
            pacing.breathe()
        elif number:
            give_way()
        yield from page


def _checked(match_id: str, row: EventRow, seq: int) -> Event:
    if row.seq != seq:
        raise Damaged(match_id, f"Event {seq} is missing.")
    if event := _readable(row):
        return event
    raise Damaged(match_id, f"Event {seq} cannot be read.")


def _readable(row: EventRow) -> Event | None:
    try:
        return _from_row(row)
    except (ValueError, TypeError, AttributeError, OverflowError):
        return None
