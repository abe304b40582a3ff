"""Bans, by a player's own app or by the operator. An app cannot lift the operator's."""

from typing import Literal

from sqlalchemy import select

from rummy_service.accounts import changes, players, queries, tables
from rummy_service.accounts.errors import PLAYER_REVOKED, player_not_found
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.jobs.outbox import Job

By = Literal["app", "operator"]

_BANNED = {
    "app": PLAYER_REVOKED.template("by_app", "This player has been banned."),
    "operator": PLAYER_REVOKED.template(
        "by_operator", "The service's operator has revoked this player."
    ),
}


def ban(db: Database, player: str, by: By, reason: str | None = None) -> Job:
    """A guest's tokens only stop working, since nobody could give them another after a pardon."""
    with db.transaction() as tx:
        found = players.locked(tx, player)
        if found.is_erased and not found.banned_by:
            raise player_not_found(player)
        if by == "operator" or found.banned_by != "operator":
            kept = None if found.is_erased else reason
            since = found.revoked_at or Now()
            queries.update_player(tx, player, revoked_at=since, banned_by=by, ban_reason=kept)
        if found.app_id:
            queries.delete_ways_in(tx, player)
        return changes.queue(tx, player, changes.BANNED)


def lift(db: Database, player: str, by: By) -> Job:
    """An erased player stays erased, and their `external_id` can make a new one."""
    with db.transaction() as tx:
        found = players.locked(tx, player)
        if found.banned_by == "operator" != by:
            raise _BANNED["operator"]()
        cleared = dict.fromkeys(("banned_by", "ban_reason", "ban_hash"))
        queries.update_player(tx, player, revoked_at=found.erased_at, **cleared)
        return changes.queue(tx, player, changes.REINSTATED)


def check_not_banned(player: queries.PlayerRow) -> None:
    if not player.is_active:
        raise _BANNED[player.banned_by or "operator"]()


def check_not_banned_before_erasure(db: Reader, app: str, external_id: str) -> None:
    same = tables.players.c.ban_hash == players.ban_hash(db, app, external_id)
    for (by,) in rows(db, select(tables.players.c.banned_by).where(same)):
        raise _BANNED[by]()
