"""A service's ledger, as its public routes show it. Nothing that they say is trusted yet."""

from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import orjson
import urllib3

from rummy_service.features.integrity.ledger.entries import tile_path
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.notes import Note, read_note, read_verifier_key
from rummy_service.features.integrity.ledger.records import ORIGIN_PREFIX, Start, read_start
from rummy_service.platform.keys.signing import key_id

MOST_BYTES = 16 * 2**20
"""Of one answer. It is the most that a bundle can hold, and some 25,000 ledgers of history."""
LONGEST_RETRY_SECONDS = 5
"""Whatever `Retry-After` asks for, since the service could stall its monitor with it."""


class Unreachable(Exception):
    """The service did not give what was asked for. The message is a sentence."""


class Published(NamedTuple):
    text: str
    note: Note
    keys: dict[str, str]
    """Of every ledger, by id."""
    starts: list[Start]


class Remote:
    def __init__(self, url: str) -> None:
        self._url = url
        self._http = _pool_for(url)

    def close(self) -> None:
        self._http.clear()

    def published(self) -> Published:
        # In this order, the keys include whichever signed the checkpoint.
        text = self._get("/ledger/checkpoint").decode(errors="replace")
        about = self._about()
        try:
            note = read_note(text)
        except LedgerDamaged as flaw:
            raise Unreachable(f"{self._url} does not serve a ledger. {flaw}") from None
        history = [each for each in _listed(about, "history") if isinstance(each, dict)]
        listed = [key for each in (about, *history) for key in _listed(each, "keys")]
        keys = {key_id(key): key for key in map(read_verifier_key, listed) if key}
        starts = []
        for each in history:
            with suppress(LedgerDamaged):
                starts.append(read_start(each.get("start")))
        return Published(text, note, keys, starts)

    def origin(self) -> object:
        return self._about().get("origin")

    def tile(self, past_origin: str | None, level: int, number: int, width: int) -> bytes:
        prefix = f"/ledgers/{past_origin.removeprefix(ORIGIN_PREFIX)}" if past_origin else "/ledger"
        return self._get(f"{prefix}/tile/{tile_path(level, number, width)}")

    def _about(self) -> dict[str, Any]:
        with suppress(ValueError):
            if isinstance(about := orjson.loads(self._get("/v1/ledger")), dict):
                return about
        raise Unreachable(f"{self._url}/v1/ledger does not describe a ledger.")

    def _get(self, path: str) -> bytes:
        url = self._url + path
        try:
            response = self._http.request("GET", url, preload_content=False, redirect=False)
            data = response.read(MOST_BYTES + 1)
        except urllib3.exceptions.HTTPError as error:
            cause = getattr(error, "reason", error)
            raise Unreachable(f"Cannot read {url}: {cause.__cause__ or cause}") from None
        if len(data) > MOST_BYTES:
            response.close()
            raise Unreachable(f"{url} holds more than {MOST_BYTES:,} bytes.")
        response.release_conn()
        if response.status != 200:
            raise Unreachable(f"{url} answered {response.status}.")
        return data


def _pool_for(url: str) -> urllib3.PoolManager:
    retries = urllib3.Retry(
        2,
        redirect=False,
        status_forcelist=(502, 503),
        backoff_factor=0.2,
        retry_after_max=LONGEST_RETRY_SECONDS,
    )
    options: dict[str, Any] = {"timeout": 30, "retries": retries}
    options["headers"] = {"Accept-Encoding": "gzip, identity"}
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return urllib3.PoolManager(**options)
    try:
        at = urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")
        login = urllib3.make_headers(proxy_basic_auth=at.auth and unquote(at.auth))
        return urllib3.ProxyManager(at._replace(auth=None).url, proxy_headers=login, **options)
    except ValueError:
        # Its own words would quote any password.
        raise Unreachable(f"{parts.scheme}_proxy must be an http:// or https:// URL.") from None


def _listed(about: dict[str, Any], name: str) -> list[Any]:
    found = about.get(name)
    return found if isinstance(found, list) else []
