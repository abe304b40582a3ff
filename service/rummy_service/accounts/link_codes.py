"""Short codes that bring a player to another device. Only a hash of each is stored."""

from sqlalchemy import Connection, select

from rummy_service.accounts import apps, devices, queries, tags, tokens
from rummy_service.accounts.codes import hash_code, new_code
from rummy_service.accounts.errors import INVALID_LINK_CODE
from rummy_service.accounts.tables import link_codes
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now, database_time
from rummy_service.platform.identity import Principal, hash_token

LIFETIME_MS = 5 * 60_000


_WRONG_CODE = INVALID_LINK_CODE.template(
    "wrong_code",
    "That code is wrong, has been used or has expired. Get a new one on your other device.",
)


def issue(db: Database, player: Principal) -> tuple[str, int]:
    """A code in place of any earlier one, and when it expires."""
    code = new_code(3)
    apps.check_unmanaged(db, player)
    with db.transaction() as tx:
        tokens.lock_holder(tx, player)
        expires_at = database_time(tx) + LIFETIME_MS
        row = {"hash": hash_code(code), "token_hash": player.token_hash, "expires_at": expires_at}
        row["player_id"] = player.id
        tx.execute(link_codes.delete().where(link_codes.c.player_id == player.id))
        tx.execute(link_codes.insert().values(**row, tag=tags.LINK_CODES.tag(tx, row)))
    return code, expires_at


def redeem(tx: Connection, code: str, key: str | None, device: str) -> str:
    """Uses the code up for a new device, and returns its player, locked.

    A retry with the same idempotency key replaces the device whose token never arrived.
    """
    # One that was made while the clock was far ahead must not last until it catches up.
    is_current = link_codes.c.expires_at.between(Now() + 1, Now() + 2 * LIFETIME_MS)
    is_live = link_codes.c.hash == hash_code(code), is_current
    if player := tx.scalar(select(link_codes.c.player_id).where(*is_live)):
        queries.lock_player(tx, player)
        row = tx.execute(select(link_codes).where(*is_live)).mappings().first()
        if (
            row
            and tags.LINK_CODES.is_authentic(tx, row)
            and queries.find_token(tx, row["token_hash"])
        ):
            used_with = key and hash_token(key).hex()
            is_retry = used_with is not None and row["used_with"] == used_with
            if row["device"] is None or (is_retry and devices.remove(tx, player, [row["device"]])):
                tx.execute(
                    link_codes.update().where(*is_live).values(used_with=used_with, device=device)
                )
                return str(player)
    raise _WRONG_CODE()
