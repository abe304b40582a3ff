"""What apps are told of their matches: a feed to read, and the same items as webhooks."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.feeds import retention, routes, secret_store
from rummy_service.features.feeds.appending import append_to_feeds
from rummy_service.features.feeds.dispatcher import SIGNAL, Dispatcher
from rummy_service.features.feeds.schemas import WEBHOOKS, WebhookTest
from rummy_service.platform.feature import Feature
from rummy_service.platform.jobs.loop import PURGE_SECONDS, Loop
from rummy_service.platform.jobs.outbox import FEED
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    dispatcher, queued = Dispatcher(service), service.signals[SIGNAL]
    yield Loop("webhooks", dispatcher.run, 0.5, wake=queued, gather=0.1, close=dispatcher.close)
    yield Loop("feed purge", partial(retention.purge, service), PURGE_SECONDS)


# An item names players by id alone. Their `external_id` is looked up when it is shown.
FEATURE = Feature(
    on_erase=None,
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    blueprints=[routes.blueprint],
    schemas={"WebhookTest": WebhookTest},
    webhooks=WEBHOOKS,
    jobs={FEED: append_to_feeds},
    loops=_loops,
    reencrypt=secret_store.convert,
)
