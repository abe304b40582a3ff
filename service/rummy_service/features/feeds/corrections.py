"""Telling apps that what they were told no longer holds: a void, an erasure or a restore."""

from collections.abc import Sequence

from rummy_core.events import write_time
from rummy_service.accounts import apps, queries
from rummy_service.features.feeds.appending import append_to_feeds
from rummy_service.features.feeds.news import ItemType
from rummy_service.features.feeds.schemas import FeedData, FeedErasureData, FeedRestoreData
from rummy_service.features.feeds.tables import feeds
from rummy_service.matches import announcements
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.db.sql import upsert
from rummy_service.platform.identity import SYSTEM, new_id
from rummy_service.platform.jobs.outbox import FEED, Job
from rummy_service.service import Service

_VOIDED = ItemType("match.voided", FeedData, "A match's result has been taken back")
_ERASED = ItemType("player.erased", FeedErasureData, "One of your players has been erased")
_RESTORED = ItemType("service.restored", FeedRestoreData, "The service has gone back to a backup")


def tell_of_voids(service: Service, jobs: Sequence[Job]) -> None:
    # An ending may still be waiting for its own job, and must come first.
    append_to_feeds(service, [job._replace(topic=FEED) for job in jobs])
    for match_id, _, _ in jobs:
        loaded = load_match(service.db, SYSTEM, match_id)
        for app in loaded.followers:
            with service.db.transaction() as tx:
                _VOIDED.add(tx, app, match_id, announcements.about_everybody(loaded), match_id)


def tell_of_erasure(service: Service, player: str) -> None:
    for found in queries.find_players(service.db, [player]):
        if found.app_id:
            with service.db.transaction() as tx:
                _ERASED.add(tx, found.app_id, player, {"player_id": player})


def tell_of_restore(service: Service, went_back_to: int) -> None:
    """Each call tells anew. One that is repeated looks like a second restore of the same backup."""
    for app in apps.every(service.db):
        with service.db.transaction() as tx:
            restore = {"restore_id": new_id()}
            insert = upsert(tx, feeds).values(app_id=app.id, head=0, **restore)
            tx.execute(insert.on_conflict_do_update(index_elements=["app_id"], set_=restore))
            _RESTORED.add(tx, app.id, "", {"restored_to": write_time(went_back_to)})
