"""A guest's way back in once every device is lost. A code lasts until it is replaced."""

from sqlalchemy import Connection, select

from rummy_service.accounts import players, queries, tags
from rummy_service.accounts.codes import hash_code, new_code
from rummy_service.accounts.errors import INVALID_RECOVERY_CODE, NOT_A_GUEST
from rummy_service.accounts.tables import recovery_codes
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.identity import Principal

_HAS_APP = NOT_A_GUEST.template("recovery", "Your app signs you in, so you need no recovery code.")
_WRONG_CODE = INVALID_RECOVERY_CODE.template(
    "wrong_code", "That recovery code is wrong, or has been replaced by a newer one."
)


def issue(db: Database, guest: Principal) -> str:
    code = new_code(6)
    with db.transaction() as tx:
        if players.lock_for(tx, guest, guest.id).app_id:
            raise _HAS_APP()
        tx.execute(recovery_codes.delete().filter_by(player_id=guest.id))
        row = {"player_id": guest.id, "hash": hash_code(code)}
        tx.execute(recovery_codes.insert().values(**row, tag=tags.RECOVERY_CODES.tag(tx, row)))
    return code


def redeem(tx: Connection, code: str) -> str:
    """Its player, locked."""
    query = select(recovery_codes).where(recovery_codes.c.hash == hash_code(code))
    if player := tx.scalar(query):
        queries.lock_player(tx, player)
        row = tx.execute(query).mappings().first()
        if row and tags.RECOVERY_CODES.is_authentic(tx, row):
            return str(player)
    raise _WRONG_CODE()


def exists_for(db: Reader, player: str) -> bool:
    return bool(rows(db, select(recovery_codes.c.player_id).filter_by(player_id=player)))
