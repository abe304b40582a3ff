"""A match's log, between its rows and the events that the core and clients read."""

import time
from collections.abc import Iterator

import orjson

from rummy_core.events import LOG_FORMAT, Event, write_time
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_service.db.database import Reader
from rummy_service.matches.quarantine import Damaged, on_damage
from rummy_service.matches.queries import events
from rummy_service.matches.queries.events import EventRow
from rummy_service.signing import SigningKey


def to_row(event: Event, at: int) -> EventRow:
    data = orjson.dumps(event["data"]).decode()
    return EventRow(event["seq"], at, event["type"], data, bytes.fromhex(event["hash"]))


def from_row(row: EventRow) -> Event:
    seq, at, kind, data, digest = row
    return {
        "seq": seq,
        "at": write_time(at),
        "type": kind,
        "data": orjson.loads(data),
        "hash": digest.hex(),
    }


def read(db: Reader, match_id: str, seqs: range) -> Iterator[Event]:
    """Events that the match is known to have. If one is lost, the match goes into quarantine."""
    with on_damage(db):
        expected = seqs.start
        for row in _rows(db, match_id, seqs):
            yield _checked(match_id, row, expected)
            expected += 1
        if expected in seqs:
            raise Damaged(match_id, f"Event {expected} is missing.")


def following(db: Reader, match_id: str, after: int, limit: int) -> list[Event]:
    """As many as there are yet, up to `limit`."""
    rows = _rows(db, match_id, range(after + 1, after + 1 + limit))
    with on_damage(db):
        return [_checked(match_id, row, seq) for seq, row in enumerate(rows, after + 1)]


def whole(db: Reader, match: Match) -> Iterator[Event]:
    """With any gap left in, for an auditor to find."""
    with on_damage(db):
        for row in _rows(db, match.id, range(1, match.seq + 1)):
            yield _checked(match.id, row, row.seq)


def export(db: Reader, key: SigningKey, match: Match) -> Json:
    logged = list(whole(db, match))
    seal = key.head(match.id, match.seq, match.hash)
    return {"format": LOG_FORMAT, "events": logged, "seal": seal}


def give_way() -> None:
    """Lets the worker's other requests run. Long work calls this between its parts."""
    time.sleep(0.001)


def pace(event: Event) -> None:
    """Gives way now and then, for work that is done event by event."""
    if event["seq"] % 100 == 0:
        give_way()


def _rows(db: Reader, match_id: str, seqs: range) -> Iterator[EventRow]:
    for number, page in enumerate(events.pages(db, match_id, seqs)):
        if number:
            give_way()
        yield from page


def _checked(match_id: str, row: EventRow, seq: int) -> Event:
    if row.seq != seq:
        raise Damaged(match_id, f"Event {seq} is missing.")
    try:
        return from_row(row)
    except (ValueError, TypeError, AttributeError, OverflowError):
        raise Damaged(match_id, f"Event {seq} cannot be read.") from None
