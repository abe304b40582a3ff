"""What the operator does about webhooks: see failures, send again, and send a test."""

import secrets
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select

from rummy_core.events import write_time
from rummy_service.features.feeds import deliveries, endpoints, secret_store
from rummy_service.features.feeds.sending import Sender
from rummy_service.features.feeds.tables import deliveries as queue
from rummy_service.features.feeds.tables import feed_items
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import database_time

TEST = "webhook.test"

_BATCH = 1000
_ITS_ITEM = (feed_items.c.app_id == queue.c.app_id) & (feed_items.c.position == queue.c.position)
_HAS_FAILED = queue.c.error.is_not(None)


class Failure(NamedTuple):
    app_id: str
    id: str
    type: str
    match_id: str
    attempts: int
    last_tried_at: int
    run_at: int | None
    error: str


def failures(db: Database, app: str | None, limit: int) -> tuple[list[Failure], int]:
    """Those tried most recently, and how many there are in all."""
    chosen = [_HAS_FAILED, *([queue.c.app_id == app] if app else [])]
    columns = (
        *feed_items.c["app_id", "id", "type", "match_id"],
        *queue.c["attempts", "last_tried_at", "run_at", "error"],
    )
    query = select(*columns).join_from(queue, feed_items, _ITS_ITEM).where(*chosen)
    found = db.read(query.order_by(queue.c.last_tried_at.desc(), queue.c.position).limit(limit))
    [(total,)] = db.read(select(func.count()).select_from(queue).where(*chosen))
    return [Failure(*row) for row in found], total


def unknown_items(db: Database, app: str, ids: Sequence[str]) -> list[str]:
    query = select(feed_items.c.id).where(feed_items.c.app_id == app, feed_items.c.id.in_(ids))
    known = {row.id for row in db.read(query)}
    return [each for each in ids if each not in known]


def resend(db: Database, app: str, ids: Sequence[str], since: int | None) -> int:
    """These items, or all since a time, or else all that have failed. Returns how many."""
    chosen: ColumnElement[bool]
    if ids:
        chosen = feed_items.c.id.in_(ids)
    elif since is not None:
        chosen = feed_items.c.at >= since
    else:
        chosen = exists().where(_ITS_ITEM, _HAS_FAILED)
    position = feed_items.c.position
    query = select(position).where(feed_items.c.app_id == app, chosen).order_by(position)
    count = last = 0
    with db.transaction() as tx:
        deliveries.resume(tx, app)
    while positions := [row[0] for row in db.read(query.where(position > last).limit(_BATCH))]:
        with db.transaction() as tx:
            deliveries.queue_again(tx, app, positions)
        count, last = count + len(positions), positions[-1]
    return count


def send_test(db: Database, app: str) -> str | None:
    """Once, from this process, and not through the feed. Why it failed, or None."""
    item = {
        "id": secrets.token_hex(16),
        "type": TEST,
        "timestamp": write_time(database_time(db)),
        "data": {"app_id": app},
    }
    with closing(Sender()) as sender:
        failure = sender.send(endpoints.whole_url(db, app), secret_store.keys(db, app), item)
    return failure.why if failure else None
