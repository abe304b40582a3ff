"""Issuing, checking and rotating tokens."""

from collections.abc import Mapping
from functools import partial

from sqlalchemy import Connection

from rummy_service.accounts import queries
from rummy_service.accounts.queries import TokenRow
from rummy_service.platform.db.database import Database
from rummy_service.platform.identity import (
    APP,
    PLAYER,
    Principal,
    hash_token,
    invalid_token,
    new_id,
    new_token,
)
from rummy_service.service import Service


def issue(
    tx: Connection, holder: str, role: str, *, label: str | None = None, device: str = ""
) -> str:
    token = new_token(role)
    queries.add_token(tx, hash_token(token), holder, role, label, device or new_id())
    return token


def find(service: Service, *hashes: bytes) -> Mapping[bytes, TokenRow]:
    """Outside a transaction. Callers at the same moment share one query, and its answer."""
    return service.token_lookup.get(hashes, partial(queries.find_tokens, service.db))


def authenticate(service: Service, token: str, changing: str | None = None) -> Principal:
    """The first use of a rotated token retires the one that it replaces.

    Those who follow the match that it is `changing` are checked too, and can then be told at once.
    """
    token_hash = hash_token(token)
    good = find(service, token_hash, *(service.hub.tokens_watching(changing) if changing else ()))
    if (found := good.get(token_hash)) is None:
        raise invalid_token()
    if found.fresh:
        with service.db.transaction() as tx:
            queries.retire_predecessor(tx, found.holder, token_hash)
    app_id = found.holder if found.role == APP else found.app_id
    checked_with = good.keys() if changing and not found.fresh else ()
    return Principal(found.holder, found.role, token_hash, app_id, checked_with)


def rotate(db: Database, player: Principal) -> str:
    """The token in use lasts until the new one is used, so a lost answer locks nobody out."""
    token = new_token(PLAYER)
    with db.transaction() as tx:
        lock_holder(tx, player)
        queries.add_successor(tx, player.token_hash, hash_token(token))
    return token


def lock_holder(tx: Connection, player: Principal) -> None:
    """Locks the player, whose token may have been revoked or erased since it was checked."""
    queries.lock_player(tx, player.id)
    if queries.find_token(tx, player.token_hash) is None:
        raise invalid_token()
