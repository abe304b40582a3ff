"""Players' names, who may act for a player, and the end of an account."""

from sqlalchemy import Connection

from rummy_service.accounts import blocks, queries, tokens
from rummy_service.accounts.errors import NOT_YOUR_PLAYER, player_not_found
from rummy_service.accounts.queries import PlayerRow
from rummy_service.platform.db.database import Database, Reader
from rummy_service.platform.identity import APP, PLAYER, Principal

_NOT_THEIRS = NOT_YOUR_PLAYER.template(
    "not_theirs", "Only player {player:text} or their own app can do that."
)


def get(db: Reader, player: str) -> PlayerRow:
    if found := queries.find_players(db, [player]):
        return found[0]
    raise player_not_found(player)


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
    with db.transaction() as tx:
        if lock_for(tx, caller, player).is_erased:
            raise player_not_found(player)
        queries.rename(tx, player, name)


def erase_name(db: Database, player: str) -> bool:
    """False if there is no such player."""
    with db.transaction() as tx:
        return queries.rename(tx, player, None)


def revoke(db: Database, player: str, *, erase: bool) -> bool:
    """False if there is no such player. Logs name players by id alone, so none of them changes."""
    with db.transaction() as tx:
        if not queries.lock_player(tx, player):
            return False
        queries.revoke(tx, player)
        if erase:
            queries.rename(tx, player, None)
            queries.set_app(tx, player, get(tx, player).app_id, None)
            blocks.remove_all(tx, player)
    return True
