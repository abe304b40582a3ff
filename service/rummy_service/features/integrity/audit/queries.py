"""What an audit reads. Every query is short, so play goes on beside it."""

from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select

from rummy_service.matches.store import log
from rummy_service.matches.store.records import StoredMatch
from rummy_service.matches.store.rows import COLUMNS, people, stored_match
from rummy_service.matches.store.tables import NOT_ENDED, matches, members, seats
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now


class Record(NamedTuple):
    """All that is kept beside a match's log, as of one instant."""

    stored: StoredMatch
    game: str
    last_seq: int | None
    """Of the log itself, whatever the match's row says."""
    kept_for: set[str]
    members: set[str]
    open_members: set[str]
    """Those for whom the match is listed as not yet ended."""
    players: set[str]
    """The members who have a row in `players`."""
    misdated_members: set[str]
    """Those whose row gives another time of creation than the match's."""
    offers: set[str]
    in_ledger: object


_COUNT = select(func.count()).select_from(matches)

_ITS_MEMBERS = members.c.match_id == matches.c.id
_IF_OPEN = case((members.c.ended_at == NOT_ENDED, members.c.player_id))
_IF_OFFER = case((members.c.is_offer, members.c.player_id))
_IF_MISDATED = case((members.c.created_at != matches.c.created_at, members.c.player_id))
_RECORD = select(
    *COLUMNS,
    Now(),
    matches.c.in_ledger,
    matches.c.game,
    log.LAST_SEQ,
    select(func.aggregate_strings(seats.c.kept_for, " "))
    .where(seats.c.match_id == matches.c.id)
    .scalar_subquery(),
    *(
        select(func.aggregate_strings(ids, " ")).where(_ITS_MEMBERS).scalar_subquery()
        for ids in (members.c.player_id, _IF_OPEN, _IF_MISDATED, _IF_OFFER)
    ),
).where(matches.c.id == bindparam("match_id"))


def count_matches(db: Database) -> int:
    return int(db.read(_COUNT)[0][0])


def record(db: Database, match_id: str) -> Record | None:
    """One statement, so that a move committed meanwhile is seen whole or not at all."""
    for row in db.read(_RECORD, {"match_id": match_id}):
        in_ledger, game, last_seq, *lists = row[len(COLUMNS) + 1 :]
        kept, everyone, still_open, misdated, offers = (set((ids or "").split()) for ids in lists)
        stored, known = stored_match(row), set(people(db, everyone))
        return Record(
            stored, game, last_seq, kept, everyone, still_open, known, misdated, offers, in_ledger
        )
    return None


def has_match(db: Database, match_id: str) -> bool:
    return bool(db.read(select(matches.c.id).where(matches.c.id == match_id)))
