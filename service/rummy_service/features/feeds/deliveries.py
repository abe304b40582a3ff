"""The queue of webhooks. A row lasts until its receiver acknowledges it or its item is purged."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from rummy_service.features.feeds.items import COLUMNS, Item
from rummy_service.features.feeds.schedule import LEASE_MS, retry_delay
from rummy_service.features.feeds.tables import deliveries, feed_items, webhook_urls
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now


class Attempt(NamedTuple):
    app: str
    item: Item
    number: int
    first_at: int
    at: int


class AttemptResult(NamedTuple):
    attempt: Attempt
    error: str | None

    @property
    def retry_at(self) -> int | None:
        attempt = self.attempt
        delay = retry_delay(attempt.number, attempt.at - attempt.first_at)
        return None if delay is None else attempt.at + delay


_OF_APP = deliveries.c.app_id == bindparam("app")
_CHOSEN = deliveries.c.position.in_(bindparam("positions"))
_IS_DUE = deliveries.c.run_at <= Now()

_QUEUE = deliveries.insert().values(run_at=Now(), attempts=0)
_DELETE = deliveries.delete().where(_OF_APP, _CHOSEN)
_WITH_WORK = select(webhook_urls.c.app_id, webhook_urls.c.url).where(
    exists().where(deliveries.c.app_id == webhook_urls.c.app_id, _IS_DUE)
)
_DUE = (
    select(deliveries.c.position)
    .where(_OF_APP, _IS_DUE)
    .order_by(deliveries.c.run_at)
    .limit(bindparam("limit"))
    .with_for_update(skip_locked=True)
)
_CLAIM = (
    deliveries.update()
    .where(_OF_APP, _CHOSEN)
    .values(
        run_at=Now() + LEASE_MS,
        attempts=deliveries.c.attempts + 1,
        first_tried_at=func.coalesce(deliveries.c.first_tried_at, Now()),
        last_tried_at=Now(),
    )
    .returning(*deliveries.c["position", "attempts", "first_tried_at", "last_tried_at"])
)
_ITEMS = (
    select(*COLUMNS)
    .where(
        feed_items.c.app_id == bindparam("app"), feed_items.c.position.in_(bindparam("positions"))
    )
    .order_by(feed_items.c.position)
)
# A row that has been claimed or queued again since is no longer this attempt's to change.
_FAIL = (
    deliveries.update()
    .where(
        _OF_APP,
        deliveries.c.position == bindparam("item"),
        deliveries.c.last_tried_at == bindparam("at"),
    )
    .values(run_at=bindparam("retry_at"), error=bindparam("why"))
)


def queue(tx: Connection, app: str, positions: Sequence[int]) -> None:
    if positions:
        tx.execute(_QUEUE, [{"app_id": app, "position": position} for position in positions])


def queue_again(tx: Connection, app: str, positions: Sequence[int]) -> None:
    """Each starts its schedule anew."""
    tx.execute(_DELETE, {"app": app, "positions": positions})
    queue(tx, app, positions)


def hasten(tx: Connection, app: str) -> None:
    waiting = deliveries.update().where(_OF_APP, deliveries.c.run_at > Now())
    tx.execute(waiting.values(run_at=Now()), {"app": app})


def drop(tx: Connection, app: str) -> None:
    tx.execute(deliveries.delete().where(_OF_APP), {"app": app})


def apps_with_work(db: Database) -> dict[str, str]:
    """The URL of each app that has a webhook due."""
    return {row.app_id: row.url for row in db.read(_WITH_WORK)}


def claim(tx: Connection, app: str, limit: int) -> list[Attempt]:
    positions = tx.scalars(_DUE, {"app": app, "limit": limit}).all()
    if not positions:
        return []
    chosen = {"app": app, "positions": positions}
    claimed = {position: tried for position, *tried in tx.execute(_CLAIM, chosen)}
    items = [Item(*row) for row in tx.execute(_ITEMS, chosen)]
    # An item can be purged just as it is queued again.
    if purged := claimed.keys() - {item.position for item in items}:
        tx.execute(_DELETE, {"app": app, "positions": list(purged)})
    return [Attempt(app, item, *claimed[item.position]) for item in items]


def settle(tx: Connection, app: str, outcomes: Sequence[AttemptResult]) -> None:
    if done := [each.attempt.item.position for each in outcomes if each.error is None]:
        tx.execute(_DELETE, {"app": app, "positions": done})
    failed = [
        {
            "app": app,
            "item": each.attempt.item.position,
            "at": each.attempt.at,
            "retry_at": each.retry_at,
            "why": each.error,
        }
        for each in outcomes
        if each.error
    ]
    if failed:
        tx.execute(_FAIL, failed)
