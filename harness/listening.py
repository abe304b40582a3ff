"""A service's listener, with a record of all that it hears and no regular catch-up."""

import threading
from contextlib import closing, contextmanager, suppress

from sqlalchemy import text

from rummy_service.matches.store import heads
from rummy_service.platform.db.errors import Unavailable


@contextmanager
def listening(service):
    """Yields the list of notices heard, which are also delivered. Closes the service."""
    heard, ready = [], threading.Event()

    def listen():
        with closing(service.relay.transport.listen(service.hub, heads)) as batches:
            for notices in batches:
                ready.set()
                if service.hub.closed.is_set():
                    return
                heard.extend(notices)
                for notice in notices:
                    service.hub.deliver(notice)

    thread = threading.Thread(target=listen)
    thread.start()
    with closing(service):
        try:
            assert ready.wait(60)
            yield heard
        finally:
            service.hub.close()
            # A notice wakes the listener. It would look up within a second anyway.
            with suppress(Unavailable):
                service.db.read(text("SELECT pg_notify('rummy', 'x' || chr(10) || 'closing 0 {}')"))
            thread.join()
