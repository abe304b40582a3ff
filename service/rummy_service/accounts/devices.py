"""A player's devices. Each is one token, with any that replaces it."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from rummy_service.accounts import players, recovery_codes
from rummy_service.accounts.errors import LAST_WAY_IN, token_not_found
from rummy_service.accounts.tables import tokens
from rummy_service.accounts.tokens import issue
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.identity import PLAYER, Principal

MOST_DEVICES = 50

_LAST_DEVICE = LAST_WAY_IN.template(
    "device",
    "This is your only way in. Get a recovery code or link another device first, "
    "or erase yourself.",
)


class Device(NamedTuple):
    id: str
    label: str | None
    created_at: int
    token_hashes: set[bytes]


def of_player(db: Reader, player: str) -> list[Device]:
    """Oldest first."""
    query = select(tokens.c.device, tokens.c.label, tokens.c.created_at, tokens.c.hash)
    query = query.where(tokens.c.holder == player).order_by(tokens.c.created_at, tokens.c.device)
    found: dict[str, Device] = {}
    for device, label, created_at, token_hash in rows(db, query):
        found.setdefault(device, Device(device, label, created_at, set()))
        found[device].token_hashes.add(token_hash)
    return list(found.values())


def add(tx: Connection, player: str, label: str | None, device: str = "") -> str:
    """A new device's token, for a player who is locked.

    Past the limit the oldest device is signed out, since a refusal would lock the player out.
    """
    remove(tx, player, [each.id for each in of_player(tx, player)[: 1 - MOST_DEVICES]])
    return issue(tx, player, PLAYER, label=label, device=device)


def remove(tx: Connection, player: str, ids: Collection[str]) -> bool:
    """False if the player had none of them."""
    theirs = tokens.delete().where(tokens.c.holder == player, tokens.c.device.in_(ids))
    return bool(ids and tx.execute(theirs).rowcount)


def sign_out(db: Database, caller: Principal, player: str, device: str) -> None:
    with db.transaction() as tx:
        is_guest = players.lock_for(tx, caller, player).app_id is None
        if not remove(tx, player, [device]):
            raise token_not_found()
        if is_guest and not (of_player(tx, player) or recovery_codes.exists_for(tx, player)):
            raise _LAST_DEVICE()


def sign_out_others(db: Database, caller: Principal, player: str) -> None:
    """Every device but the one that asks, which for an app is all of them."""
    with db.transaction() as tx:
        players.lock_for(tx, caller, player)
        others = [d.id for d in of_player(tx, player) if caller.token_hash not in d.token_hashes]
        remove(tx, player, others)
