"""What one process holds. None of it is a match's state, so any process can serve any request."""

import threading
from functools import cached_property
from typing import Any

from rummy_service.platform.concurrency.batching import SharedLookup
from rummy_service.platform.db import open_database
from rummy_service.platform.db.citus.scanner import ShardScanner
from rummy_service.platform.db.probe import WriteProbe
from rummy_service.platform.keys.keyring import Keyring
from rummy_service.platform.pubsub import open_transport
from rummy_service.platform.pubsub.hub import Hub
from rummy_service.platform.pubsub.relay import Relay
from rummy_service.platform.telemetry.metrics import Metrics
from rummy_service.settings import Settings


class Service:
    """Nothing is opened until it is first used."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.db = open_database(settings)
        self.write_probe = WriteProbe(self.db)
        self.scanner = ShardScanner(self.db)
        self.hub = Hub()
        self.relay = Relay(self.db, open_transport(settings, self.db), self.hub)
        self.token_lookup: SharedLookup[bytes, Any] = SharedLookup()
        """For waiting clients, whose tokens are checked again before they are sent news."""
        self.metrics = Metrics()
        self.jobs_queued = threading.Event()
        """Set when this process has written to the outbox, so that its job loop need not wait."""
        self.feed_queued, self.webhooks_queued = threading.Event(), threading.Event()
        """The same, for the feed's lane of the outbox and for the loop that sends webhooks."""
        self.schema_mismatch: str | None = None
        """Why this release may not serve its database, once that is so."""

    @cached_property
    def keyring(self) -> Keyring:
        return Keyring(self.settings, self.db)

    def close(self) -> None:
        self.hub.close()
        self.relay.flush()
        self.db.close()
