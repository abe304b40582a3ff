"""Purging each feed from its oldest end, so that what is left has no gap."""

from itertools import takewhile

from sqlalchemy import bindparam, func, select

from rummy_service.features.feeds import secret_store
from rummy_service.features.feeds.tables import deliveries, feed_items, feeds
from rummy_service.platform.db.clock import settled_time
from rummy_service.service import Service

_BATCH = 1000

_APP = bindparam("app", type_=feeds.c.app_id.type)
_OLDEST = (
    select(feed_items.c.position, feed_items.c.added_at < bindparam("before"))
    .where(feed_items.c.app_id == _APP)
    .order_by(feed_items.c.position)
    .limit(bindparam("limit"))
)
_FIRST_PENDING = select(func.min(deliveries.c.position)).where(
    deliveries.c.app_id == _APP, deliveries.c.run_at.is_not(None)
)
_DELETES = [
    table.delete().where(table.c.app_id == _APP, table.c.position <= bindparam("last"))
    for table in (deliveries, feed_items)
]


def purge(service: Service) -> bool:
    """True if there may be more to purge."""
    secret_store.purge(service.db)
    before = settled_time(service.db) - int(service.settings.feed_seconds * 1000)
    purged = [
        _purge_feed(service, app, before) for (app,) in service.db.read(select(feeds.c.app_id))
    ]
    return _BATCH in purged


def _purge_feed(service: Service, app: str, before: int) -> int:
    def expired(limit: int) -> list[int]:
        params = {"app": app, "before": before, "limit": limit}
        return [row[0] for row in takewhile(lambda row: row[1], service.db.read(_OLDEST, params))]

    if not expired(1):
        return 0
    positions = expired(_BATCH)
    with service.db.transaction() as tx:
        # An item outlasts its time for as long as its webhook is being tried.
        if (pending := tx.scalar(_FIRST_PENDING, {"app": app})) is not None:
            positions = [position for position in positions if position < pending]
        for delete in _DELETES if positions else ():
            tx.execute(delete, {"app": app, "last": positions[-1]})
    return len(positions)
