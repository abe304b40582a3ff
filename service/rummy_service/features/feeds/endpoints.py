"""Where each app's webhooks go. Only the operator sets a URL, so any host is allowed."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, select
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from rummy_service.features.feeds import deliveries
from rummy_service.features.feeds.tables import webhook_urls
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.cipher import NotAuthentic

LONGEST_URL = 2000

_CONTEXT = "webhook url"


def read_url(text: str) -> str:
    """No error repeats the URL, which may hold a password."""
    text = text.strip()
    if len(text) > LONGEST_URL:
        raise ValueError(f"A URL is at most {LONGEST_URL} characters.")
    if " " in text or not text.isprintable():
        raise ValueError("A URL holds no space or control character.")
    try:
        url = parse_url(text)
    except LocationParseError:
        raise ValueError("The URL's host or port cannot be read.") from None
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError("A URL starts with http:// or https://, and then names a host.")
    return url._replace(fragment=None).url


def without_credentials(url: str) -> str:
    parts = parse_url(url)
    return parts._replace(auth=parts.auth and "***", query=parts.query and "***").url


def urls(db: Reader) -> dict[str, str]:
    """By app, and fit to be shown."""
    return {row.app_id: without_credentials(row.url) for row in rows(db, select(webhook_urls))}


def whole_url(db: Reader, app: str) -> str | None:
    """None if the app has none, or it is not authentic."""
    for row in rows(db, select(webhook_urls).filter_by(app_id=app)):
        with suppress(NotAuthentic):
            if row.encrypted is None:
                return str(row.url)
            return protection.of(db).decrypt(db, row.encrypted, (_CONTEXT, app)).decode()
    return None


def set_url(tx: Connection, app: str, url: str | None) -> None:
    """What was waiting is tried at once at a new URL, and dropped if there is none."""
    tx.execute(webhook_urls.delete().where(webhook_urls.c.app_id == app))
    if url is None:
        deliveries.drop(tx, app)
    else:
        tx.execute(webhook_urls.insert().values(app_id=app, **_to_store(tx, app, url)))
        deliveries.hasten(tx, app)


def convert(db: Database, prefix: str) -> Iterator[bool]:
    """For each URL with credentials not yet under the first key, whether it was authentic."""
    for app, url, stored in db.read(select(*webhook_urls.c["app_id", "url", "encrypted"])):
        if stored.startswith(prefix) if stored else url == without_credentials(url):
            continue
        its_row = webhook_urls.update().filter_by(app_id=app, url=url, encrypted=stored)
        with db.transaction() as tx:
            if protection.of(db).is_lost(stored):
                protection.set_aside(tx, app, _CONTEXT, stored)
                tx.execute(its_row.values(encrypted=None))
                continue
            if whole := whole_url(tx, app):
                tx.execute(its_row.values(_to_store(tx, app, whole)))
        yield bool(whole)


def _to_store(tx: Connection, app: str, url: str) -> dict[str, str | None]:
    """A URL with no credentials stays plain, so that it outlives a lost key."""
    if (shown := without_credentials(url)) == url:
        return {"url": url, "encrypted": None}
    encrypted = protection.of(tx).cipher.encrypt(url.encode(), (_CONTEXT, app))
    return {"url": shown, "encrypted": encrypted}
