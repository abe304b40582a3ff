"""The loops that every serving process runs. Under gevent these threads are greenlets."""

import logging
import threading
from collections.abc import Callable

from rummy_service.live.relay import CATCH_UP_SECONDS
from rummy_service.play.sweep import Sweep
from rummy_service.service import Service
from rummy_service.storage import retries
from rummy_service.storage.database import Unavailable

logger = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.2
_BOTS_SWEEP_SECONDS = 0.5
_PURGE_SECONDS = 60
_RETRY_SECONDS = 0.5


class Background:
    """Runs until the service's hub is closed."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._threads: list[threading.Thread] = []
        self.sweep = Sweep(service, bots_only=False)
        self.bots_sweep = Sweep(service, bots_only=True)

    def start(self) -> None:
        service, relay = self._service, self._service.relay
        self.repeat("send", relay.send, 0)
        self.repeat("listen", relay.listen, 0)
        self.repeat("catch up", relay.catch_up, CATCH_UP_SECONDS)
        self.repeat("sweep", self.sweep.run, _SWEEP_SECONDS)
        self.repeat("bots' sweep", self.bots_sweep.run, _BOTS_SWEEP_SECONDS)
        self.repeat("purge", lambda: retries.purge(service.db), _PURGE_SECONDS)

    def repeat(self, name: str, job: Callable[[], bool | None], pause: float) -> None:
        """Runs `job` again and again, with no pause after a run that returns True."""
        thread = threading.Thread(
            target=self._loop, args=(name, job, pause), name=name, daemon=True
        )
        self._threads.append(thread)
        thread.start()

    def stop(self) -> None:
        self._service.hub.close()
        self._service.relay.wake()
        for thread in self._threads:
            thread.join(2)
        self._service.close()

    def _loop(self, name: str, job: Callable[[], bool | None], pause: float) -> None:
        closed, failing = self._service.hub.closed, False
        while not closed.is_set():
            try:
                wait = 0 if job() else pause
                failing = False
            except Unavailable as error:
                if not failing:
                    logger.warning("%s is waiting for the database: %s", name, error)
                wait, failing = max(pause, _RETRY_SECONDS), True
            except Exception:
                logger.exception("%s failed", name)
                wait = max(pause, 10 * _RETRY_SECONDS)
            if wait:
                closed.wait(wait)
