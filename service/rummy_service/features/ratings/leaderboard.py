"""Who is listed, and at what rank. No query here grows with the number of players."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, func, select, tuple_

from rummy_service.accounts.queries import PlayerRow, find_players
from rummy_service.features.ratings import queries
from rummy_service.features.ratings.model import Rating
from rummy_service.features.ratings.queries import RATING, Key, Standing
from rummy_service.features.ratings.tables import LISTED, ratings
from rummy_service.features.ratings.tables import rating_counts as counts
from rummy_service.platform.db.clock import settled_time
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.sql import add_to

ACTIVE_MS = 30 * 24 * 3600 * 1000

_BATCH = 100
_SHOWN_ABOVE = 2
_ORDER = ratings.c.points, ratings.c.player_id

Cursor = tuple[int, str]
"""The points and the id of a page's last player."""


class Entry(NamedTuple):
    rank: int | None
    player: PlayerRow
    rating: Rating


def points_listed(player: PlayerRow, key: Key, rating: Rating) -> int | None:
    """None for a player who has no place on that leaderboard."""
    shows = player.is_active and player.name is not None and player.pool == key.pool
    return rating.points if shows and not rating.provisional else None


def page(
    db: Database, pool: str, game: str, after: Cursor | None, limit: int
) -> tuple[list[Entry], Cursor | None]:
    query = _listed(pool, game).order_by(*(column.desc() for column in _ORDER)).limit(limit + 1)
    found = db.read(query.where(tuple_(*_ORDER) < after) if after else query)
    shown = found[:limit]
    if not shown:
        return [], None
    ranks = _ranks(db, pool, game, {row.points for row in shown})
    players = {each.id: each for each in find_players(db, [row.player_id for row in shown])}
    entries = [Entry(ranks[row[0]], players[row[1]], Rating(*row[2:])) for row in shown]
    # The job that unlists a player may still be on its way.
    entries = [
        e
        for e in entries
        if points_listed(e.player, Key(e.player.id, pool, game), e.rating) is not None
    ]
    return entries, (shown[-1].points, shown[-1].player_id) if len(found) > limit else None


def cursor_above(db: Database, player: PlayerRow, game: str, limit: int) -> Cursor | None:
    """For a page that starts just above a player, or where they would be if they were listed."""
    key = Key(player.id, player.pool, game)
    rating = Rating() if player.is_erased else queries.rating_of(db, key)
    higher = _listed(player.pool, game).where(tuple_(*_ORDER) > (rating.points, player.id))
    shown = min(_SHOWN_ABOVE, limit // 2)
    found = db.read(higher.order_by(*_ORDER).offset(shown).limit(1))
    return (found[0].points, found[0].player_id) if found else None


def entry_of(db: Database, key: Key) -> Entry | None:
    if standing := queries.of_player(db, key.player_id, key.pool).get(key.game):
        return Entry(rank_of(db, standing), find_players(db, [key.player_id])[0], standing.rating)
    return None


def rank_of(db: Reader, standing: Standing) -> int | None:
    key, points = standing.key, standing.points
    return None if points is None else 1 + _above(db, key.pool, key.game, points)


def move(tx: Connection, moves: Sequence[tuple[Standing, Standing]]) -> None:
    """Saves locked rows, each given as it was and as it is, and keeps the counts in step."""
    steps: Counter[tuple[str, str, int]] = Counter()
    for old, new in moves:
        queries.save(tx, new)
        for standing, step in ((old, -1), (new, 1)):
            if standing.points is not None:
                steps[standing.key.pool, standing.key.game, standing.points] += step
    added = [(*key, step) for key, step in steps.items() if step]
    add_to(tx, counts, [dict(zip(counts.c.keys(), row, strict=True)) for row in added])


def relist(db: Database, player: str) -> None:
    """Lists or unlists a player whose account has changed."""
    with db.transaction() as tx:
        found = queries.standings(tx, ratings.c.player_id == player, lock=True)
        [account], since = find_players(tx, [player]), settled_time(tx) - ACTIVE_MS
        moves = []
        for each in found:
            points = points_listed(account, each.key, each.rating)
            moves.append((each, each._replace(points=points if each.played_at >= since else None)))
        move(tx, moves)


def unlist_inactive(db: Database) -> bool:
    """True if there may be more."""
    inactive = ratings.c.played_at < settled_time(db) - ACTIVE_MS
    found = db.read(select(*ratings.primary_key).where(LISTED, inactive).limit(_BATCH))
    for row in found:
        _unlist(db, *Key(*row).of(ratings), inactive)
    return len(found) == _BATCH


def _unlist(db: Database, *where: ColumnElement[bool]) -> None:
    with db.transaction() as tx:
        found = queries.standings(tx, *where, lock=True)
        move(tx, [(each, each._replace(points=None)) for each in found])


def _listed(pool: str, game: str) -> Select[*tuple[Any, ...]]:
    return select(*_ORDER, *RATING).where(ratings.c.pool == pool, ratings.c.game == game, LISTED)


def _above(db: Reader, pool: str, game: str, points: int) -> int:
    higher = counts.c.pool == pool, counts.c.game == game, counts.c.points > points
    return int(rows(db, select(func.sum(counts.c.players)).where(*higher))[0][0] or 0)


def _ranks(db: Database, pool: str, game: str, wanted: set[int]) -> dict[int, int]:
    """By points. Equal ratings share a rank."""
    between = select(*counts.c["points", "players"]).where(
        counts.c.pool == pool,
        counts.c.game == game,
        counts.c.points.between(min(wanted), max(wanted)),
    )
    players = {row.points: row.players for row in db.read(between)}
    ranks, rank = {}, 1 + _above(db, pool, game, max(wanted))
    for points in sorted(wanted | players.keys(), reverse=True):
        ranks[points] = rank
        rank += players.get(points, 0)
    return ranks
