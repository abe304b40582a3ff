"""What one process holds. None of it is a match's state, so any process can serve any request."""

from functools import cached_property

from rummy_service.keyring import Keyring
from rummy_service.live.hub import Hub
from rummy_service.live.relay import Relay
from rummy_service.ops.metrics import Metrics
from rummy_service.settings import Settings
from rummy_service.storage import open_database


class Service:
    """Nothing is opened until it is first used."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.db = open_database(settings)
        self.hub = Hub()
        self.relay = Relay(self.db, self.hub)
        self.metrics = Metrics()
        self.unfit: str | None = None
        """Why this release may not serve its database, once that is so."""

    @cached_property
    def keyring(self) -> Keyring:
        return Keyring(self.settings, self.db)

    def close(self) -> None:
        self.hub.close()
        self.relay.flush()
        self.db.close()
