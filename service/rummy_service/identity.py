"""Who is calling, and what their request presents."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

from rummy_core.refusals import Refusal
from rummy_service.refusals import INVALID_TOKEN, NOT_A_PLAYER, TOKEN_REQUIRED

PLAYER, AUDITOR = "player", "auditor"
ID = re.compile(r"[0-9a-f]{16}")
"""The id of a player or a match, as `new_id` makes it."""


class Principal(NamedTuple):
    """The holder of a token that has been checked."""

    id: str
    role: str
    token_hash: bytes


class IdempotencyKey(NamedTuple):
    owner: str
    key: str
    fingerprint: bytes
    """Of the path and the body, to tell a retry from another request under the same key."""


class Credentials(NamedTuple):
    principal: Principal | None = None
    watch: str | None = None
    invite: str | None = None
    idempotency_key: IdempotencyKey | None = None
    system: bool = False


SYSTEM = Credentials(system=True)
"""The service itself: a bot, a clock, a job or an operator's command."""


def new_id() -> str:
    return secrets.token_hex(8)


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


def require_player(principal: Principal | None) -> Principal:
    if principal is None:
        raise token_required()
    if principal.role != PLAYER:
        raise Refusal(NOT_A_PLAYER, "An auditor's token reads matches and does nothing else.")
    return principal
