"""The queue of webhooks. A row lasts until its receiver acknowledges it or its item is purged."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from rummy_service.features.feeds.items import COLUMNS, Item
from rummy_service.features.feeds.schedule import LEASE_MS, LONGEST_DELAY_MS, retry_delay
from rummy_service.features.feeds.sending import Failure
from rummy_service.features.feeds.tables import deliveries, feed_items, webhook_urls
from rummy_service.platform.db.clock import settled_time
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now


class Attempt(NamedTuple):
    app: str
    receiver: str
    item: Item
    number: int
    first_at: int
    at: int


class AttemptResult(NamedTuple):
    attempt: Attempt
    failure: Failure | None
    took_ms: int

    @property
    def not_before(self) -> int:
        """When the receiver's `Retry-After` runs out, or 0."""
        wait = self.failure.retry_after * 1000 if self.failure else 0
        return self.attempt.at + self.took_ms + int(min(wait, LONGEST_DELAY_MS)) if wait else 0

    @property
    def is_gone(self) -> bool:
        return self.failure is not None and self.failure.status == HTTPStatus.GONE

    @property
    def retry_at(self) -> int | None:
        attempt = self.attempt
        delay = retry_delay(attempt.number, attempt.at - attempt.first_at)
        return None if delay is None else max(attempt.at + delay, self.not_before)


_OF_APP = deliveries.c.app_id == bindparam("app")
_CHOSEN = deliveries.c.position.in_(bindparam("positions"))
_IS_DUE = deliveries.c.run_at <= Now()

_QUEUE = deliveries.insert().values(run_at=Now(), attempts=0)
_DELETE = deliveries.delete().where(_OF_APP, _CHOSEN)
_ITS_URL = webhook_urls.c.app_id == bindparam("app")
_AT_ITS_URL = deliveries.c.app_id == webhook_urls.c.app_id
_PAUSED_UNTIL = func.coalesce(webhook_urls.c.paused_until, 0)
# A pause that is too long was set by a clock that has since gone back.
_NOT_PAUSED = ~_PAUSED_UNTIL.between(Now() + 1, Now() + 2 * LONGEST_DELAY_MS)
WITH_WORK = select(webhook_urls.c.app_id).where(_NOT_PAUSED, exists().where(_AT_ITS_URL, _IS_DUE))
_RECEIVER = select(webhook_urls.c.url, webhook_urls.c.is_gone).where(_ITS_URL, _NOT_PAUSED)
_IS_PENDING = deliveries.c.run_at.is_not(None)
_FAILING = select(func.count(webhook_urls.c.app_id)).where(
    webhook_urls.c.is_gone
    | exists().where(_AT_ITS_URL, _IS_PENDING, deliveries.c.error.is_not(None))
)
_GIVE_UP = (
    deliveries.update()
    .where(_OF_APP, _IS_PENDING)
    .values(
        run_at=None,
        last_tried_at=func.coalesce(deliveries.c.last_tried_at, Now()),
        error="HTTP 410: stopped until `rummy webhooks resend`",
    )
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


def hasten_all(db: Database) -> None:
    """After the clock has been set back. Less than a lease away may be an attempt under way."""
    waiting = deliveries.update().where(deliveries.c.run_at > Now() + LEASE_MS)
    with db.transaction() as tx:
        tx.execute(waiting.values(run_at=Now()))


def drop(tx: Connection, app: str) -> None:
    tx.execute(deliveries.delete().where(_OF_APP), {"app": app})


def resume(tx: Connection, app: str) -> None:
    """Whatever its receiver has asked."""
    tx.execute(
        webhook_urls.update().where(_ITS_URL).values(paused_until=None, is_gone=None), {"app": app}
    )


def apps_with_work(db: Database) -> set[str]:
    return {row.app_id for row in db.read(WITH_WORK)}


def count_failing(db: Database) -> int:
    return int(db.read(_FAILING)[0][0])


def open_receiver(tx: Connection, app: str) -> str | None:
    """Its stored `url`, if it takes webhooks now. If it is gone, all that waits is given up."""
    url, is_gone = tx.execute(_RECEIVER, {"app": app}).one_or_none() or (None, False)
    if is_gone:
        tx.execute(_GIVE_UP, {"app": app})
    return None if is_gone else url


def claim(tx: Connection, app: str, receiver: str, limit: int) -> list[Attempt]:
    positions = tx.scalars(_DUE, {"app": app, "limit": limit}).all()
    if not positions:
        return []
    chosen = {"app": app, "positions": positions}
    claimed = {position: tried for position, *tried in tx.execute(_CLAIM, chosen)}
    items = [Item(*row) for row in tx.execute(_ITEMS, chosen)]
    # An item can be purged just as it is queued again.
    if purged := claimed.keys() - {item.position for item in items}:
        tx.execute(_DELETE, {"app": app, "positions": list(purged)})
    attempts = [Attempt(app, receiver, item, *claimed[item.position]) for item in items]
    if all(each.number == 1 for each in attempts):
        return attempts
    # A jump of the clock must not age a webhook until it is given up.
    settled = settled_time(tx)
    return [
        each._replace(first_at=min(each.first_at + max(each.at - settled, 0), each.at))
        for each in attempts
    ]


def settle(tx: Connection, app: str, outcomes: Sequence[AttemptResult]) -> None:
    _note_wishes(tx, app, outcomes)
    if done := [each.attempt.item.position for each in outcomes if not each.failure]:
        tx.execute(_DELETE, {"app": app, "positions": done})
    failed = [
        {
            "app": app,
            "item": each.attempt.item.position,
            "at": each.attempt.at,
            "retry_at": each.retry_at,
            "why": each.failure.why,
        }
        for each in outcomes
        if each.failure
    ]
    if failed:
        tx.execute(_FAIL, failed)


def _note_wishes(tx: Connection, app: str, outcomes: Sequence[AttemptResult]) -> None:
    for each in (each for each in outcomes if each.failure):
        # The operator may have set another URL since.
        receiver = webhook_urls.update().filter_by(app_id=app, url=each.attempt.receiver)
        if each.is_gone:
            tx.execute(receiver.values(is_gone=True))
        elif until := each.not_before:
            is_later = _NOT_PAUSED | (until > _PAUSED_UNTIL)
            tx.execute(receiver.where(is_later).values(paused_until=until))
