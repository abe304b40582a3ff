"""Whose tournament is whose: an index, which decides nothing that the log says."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, func, select, tuple_

from rummy_service.features.tournaments.rules.state import OPEN, PLAYING
from rummy_service.features.tournaments.tables import tournament_members as members
from rummy_service.features.tournaments.tables import tournaments
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import upsert
from rummy_service.platform.feature import Cursor

UNFINISHED = (OPEN, PLAYING)
_JOINED = tournaments.join(members, members.c.tournament_id == tournaments.c.id)
_PAGE = 100


class Filters(NamedTuple):
    player: str | None = None
    pool: str | None = None
    visibility: str | None = None
    status: tuple[str, ...] = ()


def put(tx: Connection, player: str, tournament_id: str, *, has_withdrawn: bool = False) -> None:
    mark = {"has_withdrawn": has_withdrawn}
    insert = upsert(tx, members).values(player_id=player, tournament_id=tournament_id, **mark)
    tx.execute(insert.on_conflict_do_update(index_elements=members.primary_key, set_=mark))


def remove(tx: Connection, player: str, tournament_id: str) -> None:
    theirs = members.c.player_id == player, members.c.tournament_id == tournament_id
    tx.execute(members.delete().where(*theirs))


def count_unfinished(db: Reader, player: str) -> tuple[int, int]:
    """How many the player is part of, and how many of those they own."""
    owned = func.count().filter(tournaments.c.owner_id == player)
    query = select(func.count(), owned).select_from(_JOINED).where(members.c.player_id == player)
    query = query.where(tournaments.c.status.in_(UNFINISHED), ~members.c.has_withdrawn)
    [(in_all, own)] = rows(db, query)
    return in_all, own


def page(db: Reader, filters: Filters, limit: int, after: Cursor | None) -> list[Cursor]:
    """Newest first."""
    age = tournaments.c.created_at, tournaments.c.id
    query = select(*age).order_by(*(column.desc() for column in age)).limit(limit)
    if filters.player:
        query = query.select_from(_JOINED).where(members.c.player_id == filters.player)
    if filters.pool is not None:
        query = query.where(tournaments.c.pool == filters.pool)
    if filters.visibility:
        query = query.where(tournaments.c.visibility == filters.visibility)
    if filters.status:
        query = query.where(tournaments.c.status.in_(filters.status))
    if after:
        query = query.where(tuple_(*age) < after)
    return [(created_at, id_) for created_at, id_ in rows(db, query)]


def every(db: Reader, filters: Filters) -> Iterator[str]:
    after = None
    while found := page(db, filters, _PAGE, after):
        yield from (id_ for _, id_ in found)
        after = found[-1]
