"""Guests and their names."""

from rummy_service.accounts import queries, tokens
from rummy_service.db.database import Database
from rummy_service.identity import PLAYER, Principal, new_id


def add_guest(db: Database, name: str | None) -> tuple[str, str, str]:
    """A new player's id, name and token."""
    player = new_id()
    name = name or f"Guest {player[:4].upper()}"
    with db.transaction() as tx:
        queries.add_player(tx, player, name)
        return player, name, tokens.issue(tx, player, PLAYER)


def rename(db: Database, player: Principal, name: str) -> None:
    with db.transaction() as tx:
        tokens.lock_holder(tx, player)
        queries.rename(tx, player.id, name)


def erase_name(db: Database, player: str) -> bool:
    """False if there is no such player."""
    with db.transaction() as tx:
        return queries.rename(tx, player, None)


def revoke(db: Database, player: str, *, erase_name: bool) -> bool:
    """False if there is no such player. Logs name players by id alone, so none of them changes."""
    with db.transaction() as tx:
        if not queries.lock_player(tx, player):
            return False
        queries.delete_tokens(tx, player)
        if erase_name:
            queries.rename(tx, player, None)
    return True
