"""What one process holds. None of it is a match's state, so any process can serve any request."""

import threading
from collections import defaultdict
from typing import Any

from rummy_service.platform.concurrency.batching import SharedLookup
from rummy_service.platform.db import home, open_database
from rummy_service.platform.db.probe import WriteProbe
from rummy_service.platform.jobs.lookout import Lookout
from rummy_service.platform.keys import protection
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
        self.keyring = Keyring(settings, self.db)
        protection.of(self.db).before_adding_key = self.keyring.check_not_revoked
        self.write_probe = WriteProbe(self.db)
        self.hub = Hub()
        self.relay = Relay(self.db, open_transport(settings, self.db), self.hub)
        self.token_lookup: SharedLookup[bytes, Any] = SharedLookup()
        """For waiting clients, whose tokens are checked again before they are sent news."""
        self.metrics = Metrics()
        self.signals: dict[str, threading.Event] = defaultdict(threading.Event)
        """By a loop's name. Each is set when this process has made work for that loop."""
        self.lookout = Lookout(self.db, self.signals)
        self.schema_mismatch: str | None = None
        """Why this release may not serve its database, once that is so."""

    def check(self) -> None:
        """Raises `SettingError` if this process may not serve this database. It only reads."""
        self.keyring.check_not_revoked()
        protection.of(self.db).check()
        home.standing(self.db).check()

    def close(self) -> None:
        self.hub.close()
        self.relay.flush()
        self.db.close()
