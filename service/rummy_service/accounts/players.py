"""Players' names, who may act for a player, and the end of an account."""

import hmac
from collections.abc import Collection

from sqlalchemy import Connection, select

from rummy_service.accounts import apps, changes, queries, tables, tokens
from rummy_service.accounts.errors import NOT_YOUR_PLAYER, player_not_found
from rummy_service.accounts.pools import pool_of
from rummy_service.accounts.queries import PlayerRow
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.identity import APP, AUDITOR, PLAYER, Principal
from rummy_service.platform.jobs.outbox import Job

_NOT_THEIRS = NOT_YOUR_PLAYER.template(
    "not_theirs", "Only player {player:text} or their own app can do that."
)


def get(db: Reader, player: str) -> PlayerRow:
    if found := queries.find_players(db, [player]):
        return found[0]
    raise player_not_found(player)


def get_visible(db: Reader, caller: Principal | None, player: str) -> PlayerRow:
    """From outside their pool, a player is not there."""
    found = get(db, player)
    if found.pool != pool_of(caller) and not (caller and caller.role == AUDITOR):
        raise player_not_found(player)
    return found


def acts_for(caller: Principal | None, player: PlayerRow) -> bool:
    """A player acts for themselves, and an app for its own players."""
    if caller is None:
        return False
    return caller.id == (player.app_id if caller.role == APP else player.id)


def get_for(db: Reader, caller: Principal, player: str) -> PlayerRow:
    found = get(db, player)
    if not acts_for(caller, found):
        raise _NOT_THEIRS(player=player)
    return found


def lock_for(tx: Connection, caller: Principal, player: str) -> PlayerRow:
    if caller.role == PLAYER and caller.id == player:
        tokens.lock_holder(tx, caller)
    else:
        queries.lock_player(tx, player)
    return get_for(tx, caller, player)


def rename(db: Database, caller: Principal, player: str, name: str) -> None:
    apps.check_unmanaged(db, caller)
    with db.transaction() as tx:
        if lock_for(tx, caller, player).is_erased:
            raise player_not_found(player)
        queries.rename(tx, player, name)


def hold(tx: Connection, ids: Collection[str]) -> list[PlayerRow]:
    """Keeps these players from being erased, banned or adopted until the commit."""
    found = {player.id: player for player in queries.find_players(tx, ids, hold=True)}
    for player in ids:
        if player not in found or not found[player].is_active:
            raise player_not_found(player)
    return list(found.values())


def erase_name(db: Database, player: str) -> None:
    with db.transaction() as tx:
        queries.rename(tx, locked(tx, player).id, None)


def erase(db: Database, player: str) -> Job:
    """Logs name players by id alone, so none of them changes."""
    with db.transaction() as tx:
        found = locked(tx, player)
        if found.banned_by and found.app_id and found.external_id:
            queries.update_player(
                tx, player, ban_hash=ban_hash(tx, found.app_id, found.external_id)
            )
        queries.delete_ways_in(tx, player)
        gone = {"revoked_at": found.revoked_at or Now(), "erased_at": Now()}
        queries.update_player(tx, player, name=None, ban_reason=None, **gone)
        queries.set_app(tx, player, found.app_id, None)
        return changes.queue(tx, player, changes.ERASED)


def ban_hash(db: Reader, app: str, external_id: str) -> str:
    """No key goes into it, so that a ban outlives a change or a loss of keys."""
    [(salt,)] = rows(db, select(tables.apps.c.ban_salt).where(tables.apps.c.id == app))
    return hmac.digest(salt.encode(), external_id.encode(), "sha256").hex()


def locked(tx: Connection, player: str) -> PlayerRow:
    queries.lock_player(tx, player)
    return get(tx, player)
