"""Who is asking: guests, their tokens, and their names."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

from rummy_core.refusals import Refusal
from rummy_service.refusals import INVALID_TOKEN, NOT_A_PLAYER, TOKEN_REQUIRED
from rummy_service.storage import players
from rummy_service.storage.database import Database, Transaction
from rummy_service.storage.players import Caller
from rummy_service.storage.retries import Retry

PLAYER, AUDITOR = "player", "auditor"
ID = re.compile(r"[0-9a-f]{16}")
"""The id of a player or a match, as `new_id` makes it."""


class Asker(NamedTuple):
    """What a request presents, not yet checked: the query that fetches its match does that."""

    token_hash: bytes | None = None
    watch: str | None = None
    retry: Retry | None = None
    invite: str | None = None


SERVICE = Asker()
"""The service itself, when it plays for a bot or a clock."""


def new_id() -> str:
    return secrets.token_hex(8)


def new_token() -> str:
    # The prefix lets secret scanners recognise one, and keeps it from starting like a flag.
    return "rummy_" + secrets.token_urlsafe(32)


def hash_token(token: str) -> bytes:
    """A token is 256 random bits, so a slow hash would add nothing."""
    return sha256(token.encode(errors="replace")).digest()


def invalid_token() -> Refusal:
    return Refusal(
        INVALID_TOKEN, "This token is unknown or revoked; POST /v1/players for a new one."
    )


def token_required() -> Refusal:
    return Refusal(
        TOKEN_REQUIRED, "Send `Authorization: Bearer <token>`; POST /v1/players gives you one."
    )


def identify(db: Database, asker: Asker) -> Caller | None:
    """None for a request with no token. A bad token is refused, even where none is needed."""
    if asker.token_hash is None:
        return None
    caller = players.caller(db, asker.token_hash)
    if caller is None:
        raise invalid_token()
    note_use(db, asker, caller)
    return caller


def note_use(db: Database, asker: Asker, caller: Caller | None) -> None:
    if caller and caller.fresh and asker.token_hash:
        with db.transaction() as tx:
            players.retire_other_tokens(tx, caller.id, asker.token_hash)


def player_of(caller: Caller | None) -> str:
    if caller is None:
        raise token_required()
    if caller.role != PLAYER:
        raise Refusal(NOT_A_PLAYER, "An auditor's token reads matches and does nothing else.")
    return caller.id


def add_guest(db: Database, name: str | None) -> tuple[str, str, str]:
    """A new player's id, name and token."""
    player, token = new_id(), new_token()
    name = name or f"Guest {player[:4].upper()}"
    with db.transaction() as tx:
        players.add_player(tx, player, name)
        players.add_token(tx, hash_token(token), player, PLAYER)
    return player, name, token


def rotate_token(db: Database, asker: Asker) -> str:
    """The token in use lasts until the new one is used, so a lost answer locks nobody out."""
    player, token = player_of(identify(db, asker)), new_token()
    with db.transaction() as tx:
        _hold(tx, asker, player)
        players.drop_fresh_tokens(tx, player)
        players.add_token(tx, hash_token(token), player, PLAYER, fresh=True)
    return token


def rename_self(db: Database, asker: Asker, name: str) -> str:
    """Returns the player's id."""
    player = player_of(identify(db, asker))
    with db.transaction() as tx:
        _hold(tx, asker, player)
        players.rename(tx, player, name)
    return player


def _hold(tx: Transaction, asker: Asker, player: str) -> None:
    """Locks the player, whose token may have been revoked or erased since it was checked."""
    players.lock_player(tx, player)
    if asker.token_hash is None or players.caller(tx, asker.token_hash) is None:
        raise invalid_token()


def drop_name(db: Database, player: str) -> bool:
    """False if there is no such player."""
    with db.transaction() as tx:
        return players.rename(tx, player, None)


def revoke(db: Database, player: str, *, erase_name: bool) -> bool:
    """False if there is no such player. Logs name players by id alone, so none of them changes."""
    with db.transaction() as tx:
        if not players.lock_player(tx, player):
            return False
        players.drop_tokens(tx, player)
        if erase_name:
            players.rename(tx, player, None)
    return True
