"""Players' and tokens' rows. Only a hash of each token is stored."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from rummy_service.db.database import Reader, rows
from rummy_service.db.sql import Now
from rummy_service.db.tables.accounts import players, tokens


class TokenRow(NamedTuple):
    holder: str
    role: str
    fresh: bool


class Holder(NamedTuple):
    id: str
    label: str | None
    created_at: int


_TOKEN = select(tokens.c.holder, tokens.c.role, tokens.c.fresh).where(
    tokens.c.hash == bindparam("hash")
)
_NAMES = select(players.c.id, players.c.name).where(players.c.id.in_(bindparam("ids")))


def add_player(tx: Connection, player: str, name: str) -> None:
    tx.execute(players.insert().values(id=player, name=name, created_at=Now()))


def lock_player(tx: Connection, player: str) -> bool:
    """Changes to one player's tokens go one at a time. False if there is no such player."""
    return bool(rows(tx, select(players.c.id).where(players.c.id == player).with_for_update()))


def names(db: Reader, ids: Collection[str]) -> dict[str, str | None]:
    return {row.id: row.name for row in rows(db, _NAMES, {"ids": list(ids)})} if ids else {}


def rename(tx: Connection, player: str, name: str | None) -> bool:
    """False if there is no such player."""
    return bool(
        tx.execute(players.update().where(players.c.id == player).values(name=name)).rowcount
    )


def add_token(
    tx: Connection, token_hash: bytes, holder: str, role: str, label: str | None, *, fresh: bool
) -> None:
    row = {"hash": token_hash, "holder": holder, "role": role, "label": label, "fresh": fresh}
    tx.execute(tokens.insert().values(**row, created_at=Now()))


def find_token(db: Reader, token_hash: bytes) -> TokenRow | None:
    found = rows(db, _TOKEN, {"hash": token_hash})
    return TokenRow(*found[0]) if found else None


def holders(db: Reader, role: str) -> list[Holder]:
    query = (
        select(tokens.c.holder, tokens.c.label, tokens.c.created_at)
        .where(tokens.c.role == role)
        .order_by(tokens.c.created_at, tokens.c.holder)
    )
    return [Holder(*row) for row in rows(db, query)]


def delete_tokens(tx: Connection, holder: str) -> None:
    tx.execute(tokens.delete().where(tokens.c.holder == holder))


def delete_fresh_tokens(tx: Connection, holder: str) -> None:
    tx.execute(tokens.delete().where(tokens.c.holder == holder, tokens.c.fresh))


def retire_other_tokens(tx: Connection, holder: str, kept: bytes) -> None:
    lock_player(tx, holder)
    mark_used = tokens.update().where(tokens.c.hash == kept, tokens.c.fresh).values(fresh=False)
    if tx.execute(mark_used).rowcount:
        tx.execute(tokens.delete().where(tokens.c.holder == holder, tokens.c.hash != kept))
