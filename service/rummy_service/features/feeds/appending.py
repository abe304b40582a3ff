"""The job that gives announcements their places in the feeds, and queues their webhooks."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256

import orjson
from sqlalchemy import Connection, bindparam, select

from rummy_core.moves import Json
from rummy_service.accounts.tables import apps
from rummy_service.features.feeds import deliveries, feed
from rummy_service.features.feeds.dispatcher import SIGNAL
from rummy_service.features.feeds.tables import feed_items, feeds, webhook_urls
from rummy_service.matches import topics
from rummy_service.matches.announcements import ENDED, Announcement
from rummy_service.matches.store import log
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now, upsert
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

_PAGE = 50

_HAS_WEBHOOK = (
    select(webhook_urls.c.app_id.is_not(None))
    .outerjoin_from(apps, webhook_urls, webhook_urls.c.app_id == apps.c.id)
    .where(apps.c.id == bindparam("app"), apps.c.revoked_at.is_(None))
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
        for each in announcements:
            if each["type"] == ENDED:
                _say_who_moved(service.db, job.match_id, each["data"])
        for app in followers:
            by_app[app] += [_announced(app, job.match_id, each) for each in announcements]
    for app, items in by_app.items():
        with service.db.transaction() as tx:
            positions = append(tx, app, items)
        if positions:
            feed.wake_readers(service, app, positions[-1])
            service.signals[SIGNAL].set()


def row(app: str, key: str, match_id: str, kind: str, at: int, data: Json) -> Json:
    """The id follows from `key`, so a job that runs again knows what it has done."""
    item_id = sha256(f"{app} {key}".encode()).hexdigest()[:32]
    item = {"app_id": app, "id": item_id, "match_id": match_id, "type": kind, "at": at}
    return item | {"data": orjson.dumps(data).decode()}


def append(tx: Connection, app: str, items: Sequence[Json]) -> range:
    """Adds those that the feed lacks, and returns their positions. A revoked app gets none."""
    has_webhook = tx.scalar(_HAS_WEBHOOK, {"app": app})
    if has_webhook is None:
        return range(0)
    if (head := tx.scalar(_LOCK, {"app": app})) is None:
        tx.execute(upsert(tx, feeds).values(app_id=app, head=0).on_conflict_do_nothing())
        head = tx.execute(_LOCK, {"app": app}).scalar_one()
    added = set(tx.scalars(_ADDED, {"app": app, "ids": [item["id"] for item in items]}))
    new = [item for item in items if item["id"] not in added]
    positions = range(head + 1, head + 1 + len(new))
    if new:
        tx.execute(_ADD, [item | {"position": n} for n, item in zip(positions, new, strict=True)])
        tx.execute(_ADVANCE, {"app": app, "position": positions[-1]})
    if has_webhook:
        deliveries.queue(tx, app, positions)
    return positions


def _say_who_moved(db: Database, match_id: str, ending: Json) -> None:
    """The first few turns usually settle it, so the log is read a little at a time."""
    unmoved, seqs = {player["seat"] for player in ending["players"]}, range(1, ending["seq"])
    while unmoved and seqs:
        for event in log.read(db, match_id, seqs[:_PAGE]):
            if event["type"] == "move_made" and event["data"]["by"] in ("player", "auto"):
                unmoved.discard(event["data"]["seat"])
        seqs = seqs[_PAGE:]
    for player in ending["players"]:
        player["moved"] = player["seat"] not in unmoved


def _announced(app: str, match_id: str, announcement: Announcement) -> Json:
    kind, at, data = announcement["type"], announcement["at"], announcement["data"]
    return row(app, f"{match_id} {data['seq']} {kind} {at}", match_id, kind, at, data)
