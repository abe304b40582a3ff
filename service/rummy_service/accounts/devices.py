"""A player's devices. Each is one token, with any that replaces it."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from rummy_service.accounts import players
from rummy_service.accounts.errors import token_not_found
from rummy_service.accounts.tables import tokens
from rummy_service.accounts.tokens import issue
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.identity import PLAYER, Principal

MOST_DEVICES = 50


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


def add(tx: Connection, player: str, label: str | None) -> str:
    """A new device's token, for a player who is locked.

    Past the limit the oldest device is signed out, since a refusal would lock the player out.
    """
    if oldest := [device.id for device in of_player(tx, player)[: 1 - MOST_DEVICES]]:
        tx.execute(tokens.delete().where(tokens.c.holder == player, tokens.c.device.in_(oldest)))
    return issue(tx, player, PLAYER, label=label)


def sign_out(db: Database, caller: Principal, player: str, device: str) -> None:
    with db.transaction() as tx:
        players.lock_for(tx, caller, player)
        its_own = tokens.delete().where(tokens.c.holder == player, tokens.c.device == device)
        if not tx.execute(its_own).rowcount:
            raise token_not_found()


def sign_out_others(db: Database, caller: Principal, player: str) -> None:
    """Every device but the one that asks, which for an app is all of them."""
    with db.transaction() as tx:
        players.lock_for(tx, caller, player)
        others = [d.id for d in of_player(tx, player) if caller.token_hash not in d.token_hashes]
        tx.execute(tokens.delete().where(tokens.c.holder == player, tokens.c.device.in_(others)))
