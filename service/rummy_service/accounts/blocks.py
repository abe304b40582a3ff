"""Who will not play with whom."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import case, func, select

from rummy_service.accounts import queries, tokens
from rummy_service.accounts.errors import CANNOT_BLOCK_SELF, TOO_MANY_BLOCKS, player_not_found
from rummy_service.accounts.queries import PlayerRow
from rummy_service.accounts.tables import blocks, players
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.identity import Principal

MOST_BLOCKS = 1000

_YOURSELF = CANNOT_BLOCK_SELF.template("yourself", "You cannot block yourself.")
_TOO_MANY = TOO_MANY_BLOCKS.template(
    "too_many", "You can block {most} players at most; unblock one first."
)


class Block(NamedTuple):
    id: str
    name: str | None
    program: bool | None
    created_at: int


def add(db: Database, player: Principal, other: str) -> None:
    if other == player.id:
        raise _YOURSELF()
    with db.transaction() as tx:
        tokens.lock_holder(tx, player)
        if not queries.find_players(tx, [other]):
            raise player_not_found(other)
        if _between(tx, [player.id], [other]):
            return
        count = select(func.count()).where(blocks.c.player_id == player.id)
        if tx.execute(count).scalar_one() >= MOST_BLOCKS:
            raise _TOO_MANY(most=MOST_BLOCKS)
        tx.execute(blocks.insert().values(player_id=player.id, blocked_id=other, created_at=Now()))


def remove(db: Database, player: str, other: str) -> None:
    with db.transaction() as tx:
        tx.execute(blocks.delete().filter_by(player_id=player, blocked_id=other))


def remove_all(db: Database, player: str) -> None:
    with db.transaction() as tx:
        tx.execute(blocks.delete().filter_by(player_id=player))


def of_player(db: Reader, player: PlayerRow) -> list[Block]:
    """Newest first. A block is no way to learn a name in another pool."""
    name = case((players.c.app_id.is_not_distinct_from(player.app_id), players.c.name))
    query = (
        select(blocks.c.blocked_id, name, players.c.program, blocks.c.created_at)
        .join_from(blocks, players, players.c.id == blocks.c.blocked_id)
        .where(blocks.c.player_id == player.id)
        .order_by(blocks.c.created_at.desc(), blocks.c.blocked_id)
    )
    return [Block(*row) for row in rows(db, query)]


def with_player(db: Reader, player: str, others: Collection[str]) -> set[str]:
    """Those of the others who block this player, or whom this player blocks."""
    pairs = [*_between(db, [player], others), *_between(db, others, [player])] if others else []
    return {each for pair in pairs for each in pair} - {player}


def among(db: Reader, ids: Collection[str]) -> set[frozenset[str]]:
    """The pairs of these players in which either blocks the other. One query, for any number."""
    return {frozenset(pair) for pair in _between(db, ids, ids)}


def _between(
    db: Reader, blockers: Collection[str], blocked: Collection[str]
) -> list[tuple[str, str]]:
    query = select(blocks.c.player_id, blocks.c.blocked_id).where(
        blocks.c.player_id.in_(blockers), blocks.c.blocked_id.in_(blocked)
    )
    return [(row[0], row[1]) for row in rows(db, query)]
