"""One signed POST, as the Standard Webhooks specification has it."""

import hmac
import ssl
import time
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from importlib.metadata import version
from typing import NamedTuple
from urllib.parse import unquote

import gevent
import orjson
from urllib3 import BaseHTTPResponse, PoolManager, Retry, Timeout, exceptions
from urllib3.util import Url, make_headers, parse_url

from rummy_core.moves import Json
from rummy_service.features.feeds.addresses import Host
from rummy_service.features.feeds.schedule import TIMEOUT_SECONDS

CONNECTIONS = 64
"""The most that one process holds open for one app."""

_LOOK_UP_SHARE, _CONNECT_SHARE = 0.8, 0.3
"""Of an attempt's time: for its host's name, and for an address that has another after it."""
_MOST_READ = 65_536
_NO_ANSWER = f"no answer in {TIMEOUT_SECONDS} s"
_NO_URL = "the stored URL is damaged: run `rummy apps update --webhook`"
_NO_SECRET = "no secret to sign with: run `rummy apps update --new-webhook-secret`"
# The first that fits is used. A library's own words could quote the URL, or the receiver.
_CAUSES = (
    (exceptions.NewConnectionError, "could not connect"),
    (exceptions.TimeoutError, _NO_ANSWER),
    (exceptions.SSLError, "TLS failed: check the receiver's certificate"),
    (exceptions.HTTPError, "the connection broke, or the answer was not HTTP"),
)


class Failure(NamedTuple):
    why: str
    status: int | None = None
    retry_after: float = 0
    """In seconds."""


class Sender:
    def __init__(self) -> None:
        self._hosts: dict[str, Host] = {}

    def send(self, url: str | None, keys: Sequence[bytes], item: Json) -> Failure | None:
        """None if the receiver acknowledged it."""
        if url is None:
            return Failure(_NO_URL)
        if not keys:
            return Failure(_NO_SECRET)
        body, target = orjson.dumps(item), parse_url(url)
        headers = self._headers | _signed(keys, item["id"], body) | {"Host": target.netloc or ""}
        if target.auth:
            headers |= make_headers(basic_auth=unquote(target.auth, "latin-1"))
        failure: Failure | None = Failure(_NO_ANSWER)
        # A socket's timeout starts again with each byte, so a slow receiver could outlast it.
        with gevent.Timeout(TIMEOUT_SECONDS, False):  # type: ignore[arg-type]
            try:
                response = self._post(target, headers, body)
            except exceptions.HTTPError as error:
                return Failure(next(words for kind, words in _CAUSES if isinstance(error, kind)))
            if response is None:
                return Failure("the host's name was not found")
            failure = _judged(response)
            _discard(response)
        return failure

    def close(self) -> None:
        if "_pools" in vars(self):
            self._pools.clear()

    def _post(self, target: Url, headers: dict[str, str], body: bytes) -> BaseHTTPResponse | None:
        """To the first of the host's addresses that takes a connection. None if it has none."""
        name = (target.host or "").strip("[]")
        host = self._hosts.get(name) or self._hosts.setdefault(name, Host(name))
        addresses = host.addresses(TIMEOUT_SECONDS * _LOOK_UP_SHARE)
        for address in addresses:
            is_last = address == addresses[-1]
            pool = self._pools.connection_from_host(
                address, target.port, target.scheme, {"server_hostname": name}
            )
            connect = TIMEOUT_SECONDS * (1 if is_last else _CONNECT_SHARE)
            try:
                return pool.urlopen(
                    "POST",
                    target.request_uri,
                    body,
                    headers,
                    timeout=Timeout(connect=connect, read=TIMEOUT_SECONDS),
                    redirect=False,
                    assert_same_host=False,
                    preload_content=False,
                    decode_content=False,
                )
            except (exceptions.HTTPError, gevent.Timeout) as error:
                host.has_failed_at(address)
                if is_last or not isinstance(error, exceptions.ConnectTimeoutError):
                    raise
        return None

    @cached_property
    def _pools(self) -> PoolManager:
        # Shared, since loading the system's certificates stalls a worker each time.
        context = ssl.create_default_context()
        # On by default from Python 3.13, it refuses a CA that plain `openssl req -x509` has made.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        return PoolManager(num_pools=100, maxsize=CONNECTIONS, retries=False, ssl_context=context)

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


def _judged(response: BaseHTTPResponse) -> Failure | None:
    status, wait = response.status, 0.0
    if 200 <= status < 300:
        return None
    with suppress(exceptions.InvalidHeader, ValueError, OverflowError):
        wait = Retry().get_retry_after(response) or 0
    why = f"HTTP {status}" + (": redirects are not followed" if 300 <= status < 400 else "")
    return Failure(why, status, wait)


def _discard(response: BaseHTTPResponse) -> None:
    """Reading a body to its end frees the connection for the next webhook. Any other is closed."""
    try:
        with suppress(exceptions.HTTPError):
            response.read(_MOST_READ)
    finally:
        response.close()
        response.release_conn()
