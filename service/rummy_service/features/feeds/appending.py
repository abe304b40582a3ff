"""The job that gives announcements their places in the feeds, and queues their webhooks."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from hashlib import sha256

import orjson
from sqlalchemy import Connection, bindparam, select

from rummy_core.moves import Json
from rummy_service.accounts.tables import apps
from rummy_service.features.feeds import deliveries, feed
from rummy_service.features.feeds.dispatcher import SIGNAL
from rummy_service.features.feeds.tables import feed_items, feeds, webhook_urls
from rummy_service.matches import topics
from rummy_service.matches.announcements import Announcement
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.db.sql import Now
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

_ACTIVE = (
    select(apps.c.id, feeds.c.app_id.is_not(None), webhook_urls.c.app_id.is_not(None))
    .outerjoin_from(apps, feeds, feeds.c.app_id == apps.c.id)
    .outerjoin(webhook_urls, webhook_urls.c.app_id == apps.c.id)
    .where(apps.c.id.in_(bindparam("ids")), apps.c.revoked_at.is_(None))
)
_THE_FEED = feeds.c.app_id == bindparam("app")
_LOCK = select(feeds.c.head).where(_THE_FEED).with_for_update()
_ADVANCE = feeds.update().where(_THE_FEED).values(head=bindparam("position"))
_ADDED = select(feed_items.c.id).where(
    feed_items.c.app_id == bindparam("app"), feed_items.c.id.in_(bindparam("ids"))
)
_ADD = feed_items.insert().values(added_at=Now())


def append_to_feeds(service: Service, jobs: Sequence[Job]) -> None:
    """Takes each match's earlier jobs too, whoever holds them, so that its items stay in order."""
    by_app: dict[str, list[Json]] = defaultdict(list)
    for job, payload in outbox.payloads_up_to(service.db, jobs):
        followers, announcements = topics.read_payload(payload)
        for app in followers:
            by_app[app] += [_row(app, job.match_id, each) for each in announcements]
    for app, has_webhook in _open_feeds(service.db, by_app).items():
        with service.db.transaction() as tx:
            positions = _append(tx, app, by_app[app])
            if has_webhook:
                deliveries.queue(tx, app, positions)
        if positions:
            feed.wake_readers(service, app, positions[-1])
            service.signals[SIGNAL].set()


def _row(app: str, match_id: str, announcement: Announcement) -> Json:
    """The id follows from the facts, so a job that runs again knows what it has done."""
    kind, at, data = announcement["type"], announcement["at"], announcement["data"]
    digest = sha256(f"{app} {match_id} {data['seq']} {kind} {at}".encode()).hexdigest()
    row = {"app_id": app, "id": digest[:32], "match_id": match_id, "type": kind, "at": at}
    return row | {"data": orjson.dumps(data).decode()}


def _open_feeds(db: Database, wanted: Collection[str]) -> dict[str, bool]:
    """For each of these apps that is not revoked, whether it has a webhook."""
    found = db.read(_ACTIVE, {"ids": list(wanted)})
    for app, has_feed, _ in found:
        if not has_feed:
            with suppress(Duplicate), db.transaction() as tx:
                tx.execute(feeds.insert().values(app_id=app, head=0))
    return {app: bool(has_webhook) for app, _, has_webhook in found}


def _append(tx: Connection, app: str, items: Sequence[Json]) -> range:
    head = tx.execute(_LOCK, {"app": app}).scalar_one()
    added = set(tx.scalars(_ADDED, {"app": app, "ids": [item["id"] for item in items]}))
    new = [item for item in items if item["id"] not in added]
    positions = range(head + 1, head + 1 + len(new))
    if new:
        tx.execute(_ADD, [item | {"position": n} for n, item in zip(positions, new, strict=True)])
        tx.execute(_ADVANCE, {"app": app, "position": positions[-1]})
    return positions
