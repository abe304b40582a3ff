"""Players' and tokens' rows. Only a hash of each token is stored."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import cycle
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, select

from rummy_service.accounts import tags
from rummy_service.accounts.errors import PLAYER_REVOKED
from rummy_service.accounts.pools import GUESTS
from rummy_service.accounts.tables import link_codes, players, recovery_codes, tokens
from rummy_service.platform.concurrency.batching import batches
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.identity import invalid_token

_CHANGED = PLAYER_REVOKED.template(
    "changed", "What is stored of this player has been changed, so they cannot be signed in."
)


class PlayerRow(NamedTuple):
    id: str
    name: str | None
    created_at: int
    app_id: str | None
    external_id: str | None
    revoked_at: int | None
    erased_at: int | None
    program: bool | None
    banned_by: str | None
    ban_reason: str | None

    @property
    def is_erased(self) -> bool:
        return self.erased_at is not None

    @property
    def is_active(self) -> bool:
        """Neither erased nor banned."""
        return self.revoked_at is None

    @property
    def pool(self) -> str:
        return self.app_id or GUESTS


class TokenRow(NamedTuple):
    holder: str
    role: str
    fresh: bool
    app_id: str | None


class Holder(NamedTuple):
    id: str
    label: str | None
    created_at: int


_TOKENS = (
    select(*tokens.c["hash", "holder", "role", "fresh", "tag"], players.c.app_id)
    .outerjoin(players, players.c.id == tokens.c.holder)
    .where(players.c.revoked_at.is_(None))
)
_PLAYERS = select(*(players.c[name] for name in PlayerRow._fields), players.c.tag)


def add_player(tx: Connection, player: str, name: str, **of_an_app: object) -> None:
    row = {"id": player, **of_an_app}
    tag = tags.PLAYERS.tag(tx, row) if of_an_app else None
    tx.execute(players.insert().values(**row, name=name, created_at=Now(), tag=tag))


def find_players(db: Reader, ids: Collection[str], *, hold: bool = False) -> list[PlayerRow]:
    query = _PLAYERS.where(players.c.id.in_(ids))
    found = rows(db, query.with_for_update(read=True, key_share=True) if hold else query)
    return [_player(db, row) for row in found]


def find_external(
    tx: Reader, app: str, external_id: str, *, lock: bool = False
) -> PlayerRow | None:
    query = _PLAYERS.where(players.c.app_id == app, players.c.external_id == external_id)
    found = rows(tx, query.with_for_update() if lock else query)
    player = _player(tx, found[0]) if found else None
    if player and player.app_id is None:
        raise _CHANGED()
    return player


def _player(db: Reader, row: Row[*tuple[Any, ...]]) -> PlayerRow:
    """A row whose tag is wrong reads as a guest's, so editing `app_id` in SQL gains nothing."""
    player = PlayerRow(*row[:-1])
    if player.app_id is None or tags.PLAYERS.is_authentic(db, row._asdict()):
        return player
    return player._replace(app_id=None, external_id=None)


def lock_player(tx: Connection, player: str, *, lightly: bool = False) -> None:
    """Changes to one player go one at a time. A light lock lets others `hold` them meanwhile."""
    tx.execute(
        select(players.c.id).where(players.c.id == player).with_for_update(key_share=lightly)
    )


def update_player(tx: Connection, player: str, **values: object) -> None:
    tx.execute(players.update().where(players.c.id == player).values(values))


def set_app(tx: Connection, player: str, app_id: str | None, external_id: str | None) -> None:
    row = {"app_id": app_id, "external_id": external_id}
    tag = tags.PLAYERS.tag(tx, {"id": player, **row}) if app_id else None
    update_player(tx, player, **row, tag=tag)


def rename(tx: Connection, player: str, name: str | None) -> None:
    update_player(tx, player, name=name)


def delete_ways_in(tx: Connection, player: str) -> None:
    delete_tokens(tx, player)
    delete_codes(tx, player)


def delete_codes(tx: Connection, player: str) -> None:
    for codes in (link_codes, recovery_codes):
        tx.execute(codes.delete().where(codes.c.player_id == player))


def add_token(
    tx: Connection, token_hash: bytes, holder: str, role: str, label: str | None, device: str
) -> None:
    row = {"hash": token_hash, "holder": holder, "role": role, "label": label, "device": device}
    tag = tags.TOKENS.tag(tx, row)
    tx.execute(tokens.insert().values(**row, fresh=False, created_at=Now(), tag=tag))


def add_successor(tx: Connection, old_hash: bytes, new_hash: bytes) -> None:
    """A fresh token for the same device, in place of any that was never used."""
    old = tx.execute(select(tokens).where(tokens.c.hash == old_hash)).one()
    if not tags.TOKENS.is_authentic(tx, old._asdict()):
        raise invalid_token()
    its_own = tokens.c.device == old.device
    tx.execute(tokens.delete().where(tokens.c.holder == old.holder, tokens.c.fresh, its_own))
    successor = old._asdict() | {"hash": new_hash, "fresh": True}
    tx.execute(tokens.insert(), successor | {"tag": tags.TOKENS.tag(tx, successor)})


def find_token(db: Reader, token_hash: bytes) -> TokenRow | None:
    return find_tokens(db, [token_hash]).get(token_hash)


def find_tokens(db: Reader, hashes: Sequence[bytes]) -> dict[bytes, TokenRow]:
    found = {}
    for batch in batches(hashes):
        query, names = _tokens_among(1 << (len(batch) - 1).bit_length())
        params = dict(zip(names, cycle(batch)))
        for token_hash, holder, role, fresh, tag, app_id in rows(db, query, params):
            row = {"hash": token_hash, "holder": holder, "role": role, "tag": tag}
            if tags.TOKENS.is_authentic(db, row):
                found[token_hash] = TokenRow(holder, role, fresh, app_id)
    return found


@cache
def _tokens_among(count: int) -> tuple[Select[*tuple[Any, ...]], list[str]]:
    """`count` is a power of two, so that there are few statements to prepare."""
    names = [f"hash_{number}" for number in range(count)]
    return _TOKENS.where(tokens.c.hash.in_([bindparam(name) for name in names])), names


def holders(db: Reader, role: str) -> list[Holder]:
    query = (
        select(tokens.c.holder, tokens.c.label, tokens.c.created_at)
        .where(tokens.c.role == role)
        .order_by(tokens.c.created_at, tokens.c.holder)
    )
    return [Holder(*row) for row in rows(db, query)]


def delete_tokens(tx: Connection, holder: str) -> None:
    tx.execute(tokens.delete().where(tokens.c.holder == holder))


def retire_predecessor(tx: Connection, holder: str, kept: bytes) -> None:
    lock_player(tx, holder)
    mark_used = tokens.update().where(tokens.c.hash == kept, tokens.c.fresh).values(fresh=False)
    if used := tx.execute(mark_used.returning(tokens.c.device)).first():
        others = tokens.delete().where(tokens.c.holder == holder, tokens.c.hash != kept)
        tx.execute(others.where(tokens.c.device == used.device))
