"""Running the ledger's job by hand, serving it to a monitor, and backups to restore."""

import threading
from contextlib import closing, contextmanager

from werkzeug.serving import make_server

from harness.client import path_of, seat_people
from harness.damage import triggers_off
from rummy_service.app import create_app
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.platform.db.tables import metadata
from rummy_service.service import Service
from rummy_service.settings import read_settings


def service_of(site, **env):
    """As a process that has just started, on a database that is already migrated."""
    return closing(Service(read_settings(site.env | env)))


def keep_ledger(site, **env):
    with service_of(site, **env) as service:
        LedgerJob(service).catch_up()


def resigned_match(nobody):
    """Seat 0 has resigned it. Returns the match, and the caller who did."""
    match, [loser, _] = seat_people(nobody)
    loser.post(f"{path_of(match)}/resign")
    return match, loser


@contextmanager
def served(app):
    """The URL of a service, or of any WSGI app, with no background loops."""
    server = make_server("127.0.0.1", 0, create_app(app) if isinstance(app, Service) else app)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        thread.join()


class Backup:
    """Every table, as it is now."""

    def __init__(self, site):
        self._site = site
        with service_of(site) as service:
            self._rows = {
                table: service.db.read(table.select()) for table in metadata.sorted_tables
            }

    def restore(self, *names):
        """The tables that are named, or else all."""
        with (
            triggers_off(self._site),
            service_of(self._site) as service,
            service.db.transaction(prepare=False) as tx,
        ):
            for table, rows in self._rows.items():
                if table.name in names or not names:
                    tx.execute(table.delete())
                    if rows:
                        tx.execute(table.insert(), [row._asdict() for row in rows])


def forget_ledger(site):
    """As on a machine whose disk does not last."""
    for path in site.folder.glob("ledger-*.json"):
        path.unlink()
