"""Who is calling, and what their request presents."""

import re
import secrets
from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from rummy_core.refusals import Refusal
from rummy_service.platform.errors import INVALID_TOKEN, NOT_A_PLAYER, NOT_AN_APP, TOKEN_REQUIRED

PLAYER, AUDITOR, APP = "player", "auditor", "app"
ID = re.compile(r"[0-9a-f]{16}")
"""The id of a player, an app or a match, as `new_id` makes it."""
_APP_TOKEN = re.compile(r"rummy_app_[\w-]{43}")

_UNKNOWN = INVALID_TOKEN.template(
    "unknown", "This token is unknown or revoked; POST /v1/players for a new one."
)
_NO_TOKEN = TOKEN_REQUIRED.template(
    "no_token", "Send `Authorization: Bearer <token>`; POST /v1/players gives you one."
)
_FROM_APP = NOT_A_PLAYER.template(
    "from_app", "An app holds no seat; send the token of one of its players."
)
_FROM_AUDITOR = NOT_A_PLAYER.template(
    "from_auditor", "An auditor's token reads matches and does nothing else."
)
_NO_APP_TOKEN = TOKEN_REQUIRED.template(
    "no_app_token", "Send an app's token as `Authorization: Bearer`."
)
_APPS_ONLY = NOT_AN_APP.template("apps_only", "Only an app can do that, with its own token.")


class Principal(NamedTuple):
    """The holder of a token that has been checked."""

    id: str
    role: str
    token_hash: bytes
    app_id: str | None = None
    """An app's own id, or that of the app whose player this is."""
    checked_with: Collection[bytes] = ()
    """The hashes of all the tokens that the same check found to be good."""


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


def new_token(role: str) -> str:
    # The prefix lets secret scanners recognise one, and keeps it from starting like a flag.
    return ("rummy_app_" if role == APP else "rummy_") + secrets.token_urlsafe(32)


def looks_like_app_token(token: str) -> bool:
    return bool(_APP_TOKEN.fullmatch(token))


def hash_token(token: str) -> bytes:
    """A token is 256 random bits, so a slow hash would add nothing.

    The stored hashes of apps' tokens were made with a prefix.
    """
    text = f"app {token}" if looks_like_app_token(token) else token
    return sha256(text.encode(errors="replace")).digest()


def invalid_token() -> Refusal:
    return _UNKNOWN()


def token_required() -> Refusal:
    return _NO_TOKEN()


def require_player(principal: Principal | None) -> Principal:
    if principal is None:
        raise token_required()
    if principal.role == APP:
        raise _FROM_APP()
    if principal.role != PLAYER:
        raise _FROM_AUDITOR()
    return principal


def require_app(principal: Principal | None) -> Principal:
    if principal is None:
        raise _NO_APP_TOKEN()
    if principal.role != APP:
        raise _APPS_ONLY()
    return principal


def require_player_or_app(principal: Principal | None) -> Principal:
    return principal if principal and principal.role == APP else require_player(principal)
