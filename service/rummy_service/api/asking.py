"""What a request says about who asks, and on what conditions."""

import re
from hashlib import sha256
from typing import Any

from flask import current_app, request

from rummy_core.moves import Json
from rummy_core.refusals import Refusal
from rummy_service.api.bodies import InvalidFields
from rummy_service.play.callers import Asker, hash_token
from rummy_service.refusals import INVALID_TOKEN
from rummy_service.service import Service
from rummy_service.storage.retries import Retry

KEY_PATTERN = r"^[ -~]{1,255}$"
_KEY = re.compile(KEY_PATTERN)


def current_service() -> Service:
    service: Service = current_app.extensions["rummy"]
    return service


def reader(query: Json | None = None) -> Asker:
    query = query or {}
    return Asker(token_hash(request.environ), query.get("watch"), invite=query.get("invite"))


def actor(body: Json | None = None) -> Asker:
    """The asker of a POST, which may be a retry."""
    environ = request.environ
    key = environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return Asker(token_hash(environ))
    if not _KEY.fullmatch(key):
        raise InvalidFields([("Idempotency-Key", "Must be 1 to 255 printable ASCII characters.")])
    # The body counts as it was understood, so a retry may space or spell it differently.
    asked = repr((environ["PATH_INFO"].lower(), _sorted(body))).encode()
    return Asker(token_hash(environ), None, Retry(key, sha256(asked).digest()[:16]))


def token_hash(environ: dict[str, Any]) -> bytes | None:
    header = environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    words = header.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise Refusal(INVALID_TOKEN, "The Authorization header must be `Bearer`, then a token.")
    return hash_token(words[1])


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
