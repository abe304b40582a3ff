"""Where each app's webhooks go. Only the operator sets a URL, so any host is allowed."""

from sqlalchemy import Connection, select
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from rummy_service.features.feeds import deliveries
from rummy_service.features.feeds.tables import webhook_urls
from rummy_service.platform.db.database import Reader, rows

LONGEST_URL = 2000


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
    """By app."""
    return {row.app_id: row.url for row in rows(db, select(webhook_urls))}


def set_url(tx: Connection, app: str, url: str | None) -> None:
    """What was waiting is tried at once at a new URL, and dropped if there is none."""
    tx.execute(webhook_urls.delete().where(webhook_urls.c.app_id == app))
    if url is None:
        deliveries.drop(tx, app)
    else:
        tx.execute(webhook_urls.insert().values(app_id=app, url=url))
        deliveries.hasten(tx, app)
