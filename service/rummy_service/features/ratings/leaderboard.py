"""Who is listed, and at what rank. No query here grows with the number of players."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, tuple_

from rummy_service.accounts.queries import PlayerRow, find_players
from rummy_service.features.ratings import queries
from rummy_service.features.ratings.model import Rating
from rummy_service.features.ratings.queries import Key, Standing
from rummy_service.features.ratings.tables import LISTED, ratings
from rummy_service.features.ratings.tables import rating_counts as counts
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now, add_to, database_time

ACTIVE_MS = 30 * 24 * 3600 * 1000

_BATCH = 100
_INACTIVE = ratings.c.played_at < Now() - ACTIVE_MS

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
    order = ratings.c.points, ratings.c.player_id
    query = (
        select(*order, *ratings.c["rating", "deviation", "matches"])
        .where(ratings.c.pool == pool, ratings.c.game == game, LISTED)
        .order_by(*(column.desc() for column in order))
        .limit(limit + 1)
    )
    found = db.read(query.where(tuple_(*order) < after) if after else query)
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


def entry_of(db: Database, key: Key) -> Entry | None:
    for standing in queries.standings(db, *key.of(ratings)):
        points = standing.points
        rank = None if points is None else 1 + _above(db, key.pool, key.game, points)
        return Entry(rank, find_players(db, [key.player_id])[0], standing.rating)
    return None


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
        [account], since = find_players(tx, [player]), database_time(tx) - ACTIVE_MS
        moves = []
        for each in found:
            points = points_listed(account, each.key, each.rating)
            moves.append((each, each._replace(points=points if each.played_at >= since else None)))
        move(tx, moves)


def unlist_inactive(db: Database) -> bool:
    """True if there may be more."""
    found = db.read(select(*ratings.primary_key).where(LISTED, _INACTIVE).limit(_BATCH))
    for row in found:
        _unlist(db, *Key(*row).of(ratings), _INACTIVE)
    return len(found) == _BATCH


def _unlist(db: Database, *where: ColumnElement[bool]) -> None:
    with db.transaction() as tx:
        found = queries.standings(tx, *where, lock=True)
        move(tx, [(each, each._replace(points=None)) for each in found])


def _above(db: Database, pool: str, game: str, points: int) -> int:
    higher = counts.c.pool == pool, counts.c.game == game, counts.c.points > points
    return int(db.read(select(func.sum(counts.c.players)).where(*higher))[0][0] or 0)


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
