"""What apps are told of their matches: a feed to read, and the same items as webhooks."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.feeds import (
    corrections,
    deliveries,
    endpoints,
    retention,
    routes,
    secret_store,
)
from rummy_service.features.feeds.appending import append_to_feeds
from rummy_service.features.feeds.dispatcher import SIGNAL, Dispatcher
from rummy_service.features.feeds.schemas import WEBHOOKS, WebhookTest
from rummy_service.matches.clocks.jumps import SET_BACK
from rummy_service.matches.topics import MATCH_VOIDED
from rummy_service.platform.db.database import Database
from rummy_service.platform.feature import Feature
from rummy_service.platform.jobs.loop import COUNT_SECONDS, PURGE_SECONDS, Loop
from rummy_service.platform.jobs.outbox import FEED
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    dispatcher, work = Dispatcher(service), [deliveries.WITH_WORK]
    yield Loop(SIGNAL, dispatcher.run, 0.5, work=work, gather=0.1, close=dispatcher.close)
    yield Loop("feed purge", partial(retention.purge, service), PURGE_SECONDS)
    failing = service.metrics.gauge(
        "rummy_webhooks_failing", "Apps whose webhooks are being retried, in the whole database."
    )
    yield Loop(
        "webhook counts",
        lambda: failing.set(deliveries.count_failing(service.db)),
        COUNT_SECONDS,
        "monitoring",
    )


def _reencrypt(db: Database, prefix: str) -> Iterator[bool]:
    yield from secret_store.convert(db, prefix)
    yield from endpoints.convert(db, prefix)


# An item names players by id alone. Their `external_id` is looked up when it is shown.
FEATURE = Feature(
    on_erase=corrections.tell_of_erasure,
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    on_restore=corrections.tell_of_restore,
    blueprints=[routes.blueprint],
    schemas={"WebhookTest": WebhookTest},
    webhooks=WEBHOOKS,
    jobs={
        FEED: append_to_feeds,
        MATCH_VOIDED: corrections.tell_of_voids,
        SET_BACK: lambda service, _: deliveries.hasten_all(service.db),
    },
    loops=_loops,
    reencrypt=_reencrypt,
)
