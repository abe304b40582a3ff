"""One signed POST, as the Standard Webhooks specification has it."""

import hmac
import ssl
import time
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from urllib.parse import unquote

import gevent
import orjson
from urllib3 import BaseHTTPResponse, PoolManager, exceptions
from urllib3.util import make_headers, parse_url

from rummy_core.moves import Json
from rummy_service.features.feeds.schedule import TIMEOUT_SECONDS

CONNECTIONS = 64
"""The most that one process holds open for one app."""

_MOST_READ = 65_536
_NO_ANSWER = f"no answer in {TIMEOUT_SECONDS} s"
_NO_SECRET = "no secret to sign with: run `rummy apps update --new-webhook-secret`"
# The first that fits is used. A library's own words could quote the URL, or the receiver.
_CAUSES = (
    (exceptions.NameResolutionError, "the host's name was not found"),
    (exceptions.NewConnectionError, "could not connect"),
    (exceptions.TimeoutError, _NO_ANSWER),
    (exceptions.SSLError, "TLS failed: check the receiver's certificate"),
    (exceptions.HTTPError, "the connection broke, or the answer was not HTTP"),
)


class Sender:
    def send(self, url: str, keys: Sequence[bytes], item: Json) -> str | None:
        """Why it failed, or None if the receiver acknowledged it."""
        if not keys:
            return _NO_SECRET
        body, target = orjson.dumps(item), parse_url(url)
        headers = self._headers | _signed(keys, item["id"], body)
        if target.auth:
            headers |= make_headers(basic_auth=unquote(target.auth, "latin-1"))
        error: str | None = _NO_ANSWER
        # A socket's timeout starts again with each byte, so a slow receiver could outlast it.
        with gevent.Timeout(TIMEOUT_SECONDS, False):  # type: ignore[arg-type]
            try:
                response = self._pools.request(
                    "POST",
                    target._replace(auth=None).url,
                    body=body,
                    headers=headers,
                    redirect=False,
                    preload_content=False,
                    decode_content=False,
                )
            except exceptions.HTTPError as failure:
                return next(words for kind, words in _CAUSES if isinstance(failure, kind))
            error = _judged(response.status)
            _discard(response)
        return error

    def close(self) -> None:
        if "_pools" in vars(self):
            self._pools.clear()

    @cached_property
    def _pools(self) -> PoolManager:
        return PoolManager(
            num_pools=100,
            maxsize=CONNECTIONS,
            retries=False,
            timeout=TIMEOUT_SECONDS,
            # Shared, since loading the system's certificates stalls a worker each time.
            ssl_context=ssl.create_default_context(),
        )

    @cached_property
    def _headers(self) -> dict[str, str]:
        agent = f"rummy-service/{version('rummy-service')}"
        return {"Content-Type": "application/json", "User-Agent": agent}


def _signed(keys: Sequence[bytes], item_id: str, body: bytes) -> dict[str, str]:
    now = str(int(time.time()))
    message = f"{item_id}.{now}.".encode() + body
    signatures = (f"v1,{b64encode(hmac.digest(key, message, 'sha256')).decode()}" for key in keys)
    return {
        "webhook-id": item_id,
        "webhook-timestamp": now,
        "webhook-signature": " ".join(signatures),
    }


def _judged(status: int) -> str | None:
    if 200 <= status < 300:
        return None
    return f"HTTP {status}" + (": redirects are not followed" if 300 <= status < 400 else "")


def _discard(response: BaseHTTPResponse) -> None:
    """Reading a body to its end frees the connection for the next webhook. Any other is closed."""
    try:
        with suppress(exceptions.HTTPError):
            response.read(_MOST_READ)
    finally:
        response.close()
        response.release_conn()
