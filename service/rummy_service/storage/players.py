"""Players, and the tokens by which they and auditors are known. Only a hash of each is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import and_, bindparam, false, select

from rummy_service.storage.database import Reader, Transaction
from rummy_service.storage.statements import Now, Statement, among, insert_into, listed
from rummy_service.storage.tables import players, tokens


class Caller(NamedTuple):
    id: str
    role: str
    fresh: bool


_HOLDERS = tokens.c.holder == bindparam("token_holder")
_THE_PLAYER = players.c.id == bindparam("player")

_ADD_PLAYER = Statement(insert_into(players, created_at=Now()))
_ADD_TOKEN = Statement(insert_into(tokens, created_at=Now()))
_CALLER = Statement(
    select(tokens.c.holder, tokens.c.role, tokens.c.fresh).where(tokens.c.hash == bindparam("hash"))
)
_LOCK_PLAYER = Statement(select(players.c.id).where(_THE_PLAYER).with_for_update())
_NAMES = Statement(select(players.c.id, players.c.name).where(among(players.c.id, "ids")))
_RENAME = Statement(players.update().where(_THE_PLAYER).values(name=bindparam("new_name")))
_DROP_TOKENS = Statement(tokens.delete().where(_HOLDERS))
_DROP_FRESH = Statement(tokens.delete().where(_HOLDERS, tokens.c.fresh))
_DROP_OTHERS = Statement(tokens.delete().where(_HOLDERS, tokens.c.hash != bindparam("kept")))
_MARK_USED = Statement(
    tokens.update()
    .where(and_(tokens.c.hash == bindparam("kept"), tokens.c.fresh))
    .values(fresh=false())
)
_NOW = Statement(select(Now()))


def add_player(tx: Transaction, player: str, name: str) -> None:
    tx.run(_ADD_PLAYER, {"id": player, "name": name})


def add_token(
    tx: Transaction,
    token_hash: bytes,
    holder: str,
    role: str,
    *,
    label: str | None = None,
    fresh: bool = False,
) -> None:
    row = {"hash": token_hash, "holder": holder, "role": role, "label": label, "fresh": fresh}
    tx.run(_ADD_TOKEN, row)


def caller(db: Reader, token_hash: bytes) -> Caller | None:
    rows = db.rows(_CALLER, {"hash": token_hash})
    return Caller(*rows[0]) if rows else None


def lock_player(tx: Transaction, player: str) -> bool:
    """Changes to one player's tokens go one at a time. False if there is no such player."""
    return bool(tx.rows(_LOCK_PLAYER, {"player": player}))


def names(db: Reader, ids: Iterable[str]) -> dict[str, str | None]:
    return dict(db.rows(_NAMES, {"ids": listed(ids)}))


def rename(tx: Transaction, player: str, name: str | None) -> bool:
    return bool(tx.run(_RENAME, {"player": player, "new_name": name}))


def drop_tokens(tx: Transaction, holder: str) -> int:
    return tx.run(_DROP_TOKENS, {"token_holder": holder})


def drop_fresh_tokens(tx: Transaction, holder: str) -> None:
    tx.run(_DROP_FRESH, {"token_holder": holder})


def retire_other_tokens(tx: Transaction, holder: str, kept: bytes) -> None:
    lock_player(tx, holder)
    if tx.run(_MARK_USED, {"kept": kept}):
        tx.run(_DROP_OTHERS, {"token_holder": holder, "kept": kept})


def now(db: Reader) -> int:
    return int(db.rows(_NOW, {})[0][0])
