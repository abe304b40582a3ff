"""Pages of matches, newest first: a player's own, the lobby, and an auditor's."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import BigInteger, func, literal, select, tuple_

from rummy_service.matches.store.records import StoredMatch
from rummy_service.matches.store.rows import COLUMNS, stored_match
from rummy_service.matches.store.tables import NOT_ENDED, matches, members, seats
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.scans import scan
from rummy_service.platform.db.sql import Now, database_time


class Filters(NamedTuple):
    player: str | None = None
    visibility: str | None = None
    status: Collection[str] = ()
    game: str | None = None
    since: int | None = None
    """Created at this time or later."""
    until: int | None = None
    """Created before this time."""
    pool: str | None = None


Cursor = tuple[int, str]
"""The `created_at` and id of the last match of the page before."""

_IS_OFFER = members.c.is_offer.is_(True)
_DEAD_OFFER = _IS_OFFER & (members.c.ended_at != NOT_ENDED) & (matches.c.owner_kind == "player")
_HOST = func.coalesce(matches.c.offered_by, matches.c.owner_id)


class Offer(NamedTuple):
    match_id: str
    to: str
    by: str
    is_open: bool


def page(db: Database, filters: Filters, after: Cursor | None, limit: int) -> list[StoredMatch]:
    query = select(*COLUMNS).select_from(matches)
    created_at, match_id = matches.c.created_at, matches.c.id
    if filters.player is not None:
        created_at, match_id = members.c.created_at, members.c.match_id
        query = query.join(members, match_id == matches.c.id)
        query = query.where(members.c.player_id == filters.player)
        query = query.where(~_DEAD_OFFER)
        if filters.status and "finished" not in filters.status:
            query = query.where(members.c.ended_at == NOT_ENDED)
    # These two are spelt out in the SQL, so that the planner can choose a partial index.
    if filters.visibility:
        query = query.where(
            matches.c.visibility == literal(filters.visibility, literal_execute=True)
        )
    if filters.status:
        statuses = [literal(status, literal_execute=True) for status in filters.status]
        query = query.where(matches.c.status.in_(statuses))
    if filters.pool is not None:
        query = query.where(matches.c.pool == filters.pool)
    if filters.game:
        query = query.where(matches.c.game == filters.game)
    # The cursor and `until` are one bound: both say "older than this".
    until = (NOT_ENDED if filters.until is None else filters.until, "")
    before_at, before_id = min(after or until, until)
    query = query.where(
        created_at >= (filters.since or 0),
        tuple_(created_at, match_id) < tuple_(literal(before_at, BigInteger), literal(before_id)),
    )
    found = db.nodes.read(query.order_by(created_at.desc(), match_id.desc()).limit(limit))
    now = database_time(db) if found else None
    return [stored_match((*row, now)) for row in found]


def pages(
    db: Database, filters: Filters, size: int, after: Cursor | None = None
) -> Iterator[list[StoredMatch]]:
    while found := page(db, filters, after, size):
        yield found
        if len(found) < size:
            return
        after = found[-1].room.created_at, found[-1].room.id


def offers(db: Reader, to: Collection[str], within_ms: int) -> list[Offer]:
    """Other players' challenges and rematches that are open, or closed lately with no answer."""
    query = (
        select(matches.c.id, members.c.player_id, _HOST, members.c.ended_at == NOT_ENDED)
        .join_from(members, matches, members.c.match_id == matches.c.id)
        .where(members.c.player_id.in_(to), members.c.ended_at > Now() - within_ms)
        .where(_IS_OFFER, matches.c.owner_kind == "player")
    )
    return [Offer(*row) for row in rows(db, query)]


def freed_offers(db: Reader, by: str, to: Collection[str], within_ms: int) -> list[Offer]:
    """Those made lately whose seat is no longer kept, and so whose recipient is not a member."""
    query = (
        select(matches.c.id, seats.c.declined_by)
        .join_from(members, matches, members.c.match_id == matches.c.id)
        .join(seats, seats.c.match_id == matches.c.id)
        .where(members.c.player_id == by, members.c.created_at > Now() - within_ms)
        .where(members.c.player_id == _HOST, seats.c.kept_for.is_(None))
        .where(seats.c.declined_by.in_(to))
    )
    return [Offer(match_id, other, by, False) for match_id, other in rows(db, query)]


def count_unfinished(db: Database) -> Counter[str]:
    """By status. Every such match is due at some time, and so is in that index."""
    query = select(matches.c.status, func.count()).where(matches.c.due_at.is_not(None))
    counts: Counter[str] = Counter(waiting=0, playing=0)
    for status, count in scan(db, query.group_by(matches.c.status)):
        counts[status] += count
    return counts


def count_live(db: Reader, player: str, *, but: str, most: int) -> int:
    """Up to `most`. A seat that is only kept does not count, since anybody can offer one."""
    live = (
        select(matches.c.id)
        .join_from(members, matches, members.c.match_id == matches.c.id)
        .where(members.c.player_id == player, members.c.ended_at == NOT_ENDED)
        .where(matches.c.id != but, matches.c.quarantine.is_(None), ~_IS_OFFER)
        .limit(most)
    )
    return int(rows(db, select(func.count()).select_from(live.subquery()))[0][0])
