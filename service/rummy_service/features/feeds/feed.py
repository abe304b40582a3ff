"""Reading a feed from a cursor."""

import time
from typing import NamedTuple

from sqlalchemy import bindparam, select

from rummy_service.accounts.queries import find_token
from rummy_service.features.feeds.errors import CURSOR_EXPIRED
from rummy_service.features.feeds.items import COLUMNS, Item
from rummy_service.features.feeds.tables import feed_items, feeds
from rummy_service.platform.db.database import Database
from rummy_service.platform.identity import Principal, invalid_token
from rummy_service.platform.pubsub.notices import Notice
from rummy_service.service import Service

CURSOR_PATTERN = r"^[0-9]{1,15}(-[0-9a-f]{8})?$"

_RECHECK_SECONDS = 0.5
"""A notice from another process can be lost, and on SQLite there is none."""

_TOO_OLD = CURSOR_EXPIRED.template(
    "too_old",
    "Items after this cursor are no longer kept. Read again with no cursor, "
    "and list your matches for what you have missed.",
)
_UNKNOWN = CURSOR_EXPIRED.template(
    "unknown",
    "This cursor is not in this app's feed: it is another app's, or the service has been "
    "restored from a backup. Read again with no cursor.",
)

_HEAD = select(feeds.c.head).where(feeds.c.app_id == bindparam("app"))
_FROM = (
    select(*COLUMNS)
    .where(feed_items.c.app_id == bindparam("app"), feed_items.c.position >= bindparam("first"))
    .order_by(feed_items.c.position)
    .limit(bindparam("limit"))
)


class Cursor(NamedTuple):
    position: int
    check: str = ""
    """The start of that item's id. After a restore, the same position may hold another item."""

    @classmethod
    def read(cls, text: str) -> "Cursor":
        position, _, check = text.partition("-")
        return cls(int(position), check)

    @classmethod
    def at(cls, item: Item) -> "Cursor":
        return cls(item.position, item.id[:8])

    def __str__(self) -> str:
        return f"{self.position}-{self.check}" if self.check else str(self.position)


def poll(
    service: Service, app: Principal, cursor: Cursor | None, limit: int, seconds: float
) -> tuple[list[Item], Cursor]:
    """The next items, as soon as there are any, and where to go on from."""
    give_up = time.monotonic() + seconds
    with service.hub.watch(_channel(app.id)) as watcher:
        while True:
            items, cursor = _following(service.db, app.id, cursor, limit)
            left = give_up - time.monotonic()
            if items:
                # An app acts on an item as it does on a webhook.
                service.db.await_standby()
            if items or left <= 0 or service.hub.closed.is_set():
                return items, cursor
            watcher.wait(min(left, _RECHECK_SECONDS))
            if find_token(service.db, app.token_hash) is None:
                raise invalid_token()


def wake_readers(service: Service, app: str, head: int) -> None:
    service.relay.publish(Notice(_channel(app), head, "{}"))


def _channel(app: str) -> str:
    return f"feed:{app}"


def _following(
    db: Database, app: str, cursor: Cursor | None, limit: int
) -> tuple[list[Item], Cursor]:
    # The head is read first, so whatever is then missing below it has been purged.
    head = next((row.head for row in db.read(_HEAD, {"app": app})), 0)
    params = {"app": app, "first": cursor.position if cursor else 0, "limit": limit + 1}
    items = [Item(*row) for row in db.read(_FROM, params)]
    if cursor is None:
        cursor = Cursor(head)
    elif items and items[0].position == cursor.position:
        if Cursor.at(items.pop(0)) != cursor:
            raise _UNKNOWN()
    elif cursor.position > head:
        raise _UNKNOWN()
    elif cursor.position < (items[0].position - 1 if items else head):
        raise _TOO_OLD()
    items = items[:limit]
    return items, Cursor.at(items[-1]) if items else cursor
