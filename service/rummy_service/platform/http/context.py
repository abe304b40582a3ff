"""What a route may know of its request: the service, the caller, and their conditions."""

import re
from hashlib import sha256
from typing import Any

from flask import current_app, g, request

from rummy_core.match import Match
from rummy_core.messages import Template
from rummy_core.moves import Json
from rummy_service.platform.errors import INVALID_TOKEN
from rummy_service.platform.http.parser import InvalidFields
from rummy_service.platform.identity import (
    Credentials,
    IdempotencyKey,
    Principal,
    require_player,
    require_player_or_app,
)
from rummy_service.service import Service

AUTHENTICATOR = "rummy.authenticator"
"""Where `app.extensions` holds the function that turns a token into a principal, or refuses."""
ENDING_CHECK = "rummy.ending_check"
"""Where it holds the function that refuses a finished match which the ledger contradicts."""

KEY_PATTERN = r"^[ -~]{1,255}$"
_KEY = re.compile(KEY_PATTERN)

_NOT_BEARER = INVALID_TOKEN.template(
    "not_bearer", "The Authorization header must be `Bearer`, then a token."
)
_BAD_KEY = Template("field.bad_key", "Must be 1 to 255 printable ASCII characters.")


def current_service() -> Service:
    service: Service = current_app.extensions["rummy"]
    return service


def receipt_for(match: Match) -> Json:
    if match.reason:
        current_app.extensions[ENDING_CHECK](match)
    return current_service().keyring.key().head(match.id, match.seq, match.hash)


def is_api_call() -> bool:
    """False for a CORS preflight, which must succeed for the page to read any refusal."""
    return request.path.startswith(("/v1/", "/ledger")) and request.method != "OPTIONS"


def presented_token() -> str:
    """Valid or not, however its header is spelt. Empty if there is none."""
    words: list[str] = request.environ.get("HTTP_AUTHORIZATION", "").split()
    return words[-1] if words else ""


def bearer_token() -> str | None:
    header: str | None = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    words = header.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise _NOT_BEARER()
    return words[1]


def authenticate(changing: str | None = None) -> Principal | None:
    """Resolves the caller, once. A bad token is refused even where none is needed.

    `changing` is the id of a match that the request may change.
    """
    if "principal" not in g:
        token, authenticator = bearer_token(), current_app.extensions[AUTHENTICATOR]
        g.principal = None if token is None else authenticator(token, changing)
    return current_principal()


def current_principal() -> Principal | None:
    principal: Principal | None = g.principal
    return principal


def current_player() -> Principal:
    return require_player(current_principal())


def current_caller() -> Principal:
    """A player or an app."""
    return require_player_or_app(current_principal())


def credentials(query: Json | None = None) -> Credentials:
    query = query or {}
    return Credentials(current_principal(), query.get("watch"), query.get("invite"))


def idempotency_key() -> str | None:
    key: str | None = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not _KEY.fullmatch(key):
        raise InvalidFields([("Idempotency-Key", _BAD_KEY())])
    return key


def idempotent_credentials(body: Json | None = None) -> Credentials:
    """For a request that may be a retry."""
    principal, key = current_principal(), idempotency_key()
    if key is None or principal is None:
        return Credentials(principal)
    keyed = IdempotencyKey(principal.id, key, fingerprint(request.path, body))
    return Credentials(principal, idempotency_key=keyed)


def fingerprint(path: str, body: Json | None) -> bytes:
    """The body counts as it was understood, so a retry may space or spell it differently.

    A retry may come after an upgrade. So a field that is added to a body has no `load_default`,
    and a null in it is dropped: what was not sent must not show here.
    """
    return sha256(repr((path.lower(), _sorted(body))).encode()).digest()[:16]


def if_match() -> list[str] | None:
    """The seqs that `If-Match` accepts, or None for any. A proxy may have made a tag weak."""
    header = request.environ.get("HTTP_IF_MATCH", "*").strip()
    if header == "*":
        return None
    return [tag.strip().removeprefix("W/").strip('"') for tag in header.split(",")]


def _sorted(body: Any) -> Any:
    if isinstance(body, dict):
        return sorted((name, _sorted(value)) for name, value in body.items())
    return body
