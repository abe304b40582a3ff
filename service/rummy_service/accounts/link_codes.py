"""Short codes that bring a player to another device. Only a hash of each is stored."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection, select

from rummy_service.accounts import queries, tags, tokens
from rummy_service.accounts.errors import INVALID_LINK_CODE
from rummy_service.accounts.tables import link_codes
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now, database_time
from rummy_service.platform.identity import Principal

LIFETIME_MS = 5 * 60_000

# Crockford's base 32, so that a code survives being read aloud. Twelve characters hold 60 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")

_WRONG_CODE = INVALID_LINK_CODE.template(
    "wrong_code",
    "That code is wrong, has been used or has expired. Get a new one on your other device.",
)


def issue(db: Database, player: Principal) -> tuple[str, int]:
    """A code in place of any earlier one, and when it expires."""
    code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(3))
    with db.transaction() as tx:
        tokens.lock_holder(tx, player)
        expires_at = database_time(tx) + LIFETIME_MS
        row = {"hash": _hash(code), "token_hash": player.token_hash, "expires_at": expires_at}
        row["player_id"] = player.id
        tx.execute(link_codes.delete().where(link_codes.c.player_id == player.id))
        tx.execute(link_codes.insert().values(**row, tag=tags.LINK_CODES.tag(tx, row)))
    return code, expires_at


def redeem(tx: Connection, code: str) -> str:
    """Uses the code up, and returns its player, locked."""
    is_live = link_codes.c.hash == _hash(code), link_codes.c.expires_at > Now()
    if player := tx.scalar(select(link_codes.c.player_id).where(*is_live)):
        queries.lock_player(tx, player)
        theirs = link_codes.delete().where(*is_live, link_codes.c.player_id == player)
        used = tx.execute(theirs.returning(link_codes)).mappings().first()
        is_genuine = used and tags.LINK_CODES.is_authentic(tx, used)
        if used and is_genuine and queries.find_token(tx, used["token_hash"]):
            return str(player)
    raise _WRONG_CODE()


def _hash(code: str) -> bytes:
    plain = "".join(filter(str.isalnum, code)).upper().translate(_LOOKALIKES)
    return sha256(plain.encode()).digest()
