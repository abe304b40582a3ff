"""All that the simulation knows of the service's insides: workers, loops, time and randomness."""

import sqlite3
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random
from threading import Thread, current_thread, main_thread
from unittest import mock

import click
import httpx
import psycopg
from sqlalchemy import Pool, event

from harness.damage import lose_event
from harness.feeds import outline_of_log
from harness.ledger import served
from harness.postgres import Cluster
from harness.receiver import Receiver
from harness.site import Site, run_rummy
from harness.spec import check_response, check_schema, operation_of, operations
from rummy_service.app import create_app
from rummy_service.cli import main
from rummy_service.server.background import loops

__all__ = [
    "Cluster",
    "Deployment",
    "Receiver",
    "check_response",
    "check_schema",
    "commands",
    "lose_event",
    "operation_of",
    "operations",
    "outline_of_log",
    "run_rummy",
]

_BEGINNING_MS = 1_767_225_600_000
_SETTINGS = {
    # However slow the machine, a bot replies within the request.
    "RUMMY_BOT_SECONDS": "20",
    "RUMMY_HEARTBEAT_SECONDS": "0.1",
    "RUMMY_IDLE_SECONDS": "90",
    "RUMMY_PACK_SECONDS": "5",
    "RUMMY_FEED_SECONDS": str(3650 * 86_400),
}
# A function earlier on the search path hides the built-in one.
_POSTGRES_CLOCK = """
    CREATE SCHEMA simulation;
    CREATE UNLOGGED TABLE simulation.clock AS SELECT {now}::bigint AS ms;
    CREATE FUNCTION simulation.statement_timestamp() RETURNS timestamptz STABLE LANGUAGE sql
        AS 'SELECT to_timestamp(ms / 1000.0) FROM simulation.clock';
    ALTER DATABASE {name} SET search_path = public, simulation, pg_catalog;
    ALTER DATABASE {name} SET synchronous_commit = off;
"""
_LONG_REST_SECONDS = 60


def commands(group=main, path=()):
    """The name of each command, such as "apps issue"."""
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name))


class Worker:
    def __init__(self, site):
        self.service = site.service()
        self.app = create_app(self.service)
        self.http = httpx.Client(
            base_url="http://localhost", transport=httpx.WSGITransport(self.app)
        )
        self._loops = [loop for loop in loops(self.service) if loop.role == "job"]
        self.service.lookout.watch(self._loops)

    def run_loops(self):
        """One pass of each that is not resting. True if any may have more to do."""
        lookout, resting, busy = self.service.lookout, [], []
        for loop in self._loops:
            # So that work which the lookout cannot see is never done, and is missed.
            if loop.rest >= _LONG_REST_SECONDS and lookout.rules_out(loop.name):
                resting.append(loop.name)
            else:
                busy.append(loop.run())
        self.service.relay.flush()
        lookout.look()
        return any(busy) or not all(map(lookout.rules_out, resting))

    def close(self):
        for loop in self._loops:
            loop.close()
        self.http.close()
        self.service.close()


class Deployment(ExitStack):
    """Workers in this process, on a database whose clock moves only when told to."""

    def __init__(self, folder, database_url):
        super().__init__()
        self.site = Site(folder, database_url)
        self.site.env |= _SETTINGS
        self.now = _BEGINNING_MS
        self.workers = []
        self._random = Random()
        self._postgres = None

    def start(self, seed):
        self.reseed(seed)
        self.enter_context(mock.patch("secrets.token_bytes", self._random.randbytes))
        self.enter_context(mock.patch("secrets.choice", self._random.choice))
        # The service sleeps to let others run, and here nobody is waiting.
        self.enter_context(mock.patch("time.sleep", partial(_yield_only, time.sleep)))
        if url := self.site.env.get("DATABASE_URL"):
            self._postgres = self.enter_context(psycopg.connect(url, autocommit=True))
            name = self._postgres.info.dbname
            self._postgres.execute(_POSTGRES_CLOCK.format(now=self.now, name=name))
        else:
            self.enter_context(_listening("connect", self._give_sqlite_the_clock))
        self.callback(self.stop)
        self.restart()

    def reseed(self, seed):
        """Fixes the ids, keys and deals that the service makes next."""
        self._random.seed(f"service {seed}")

    def advance(self, ms):
        self.now += ms
        if self._postgres:
            self._postgres.execute("UPDATE simulation.clock SET ms = %s", [self.now])

    def stop(self):
        while self.workers:
            self.workers.pop().close()

    def restart(self):
        """Replaces the older worker with one that reads `site.env` again."""
        if self.workers:
            self.workers.pop(0).close()
        self.workers.append(Worker(self.site))

    def two_workers(self):
        """A start is slow, so the second waits until it is needed. It then stays."""
        if len(self.workers) < 2:
            self.workers.append(Worker(self.site))
        return self.workers

    def dump(self):
        """Each table's rows, as text."""
        listing = (
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            if self._postgres
            else "SELECT name FROM sqlite_master WHERE type = 'table'"
        )
        sql = self.site.sql
        return {name: repr(sql(f'SELECT * FROM "{name}"')) for (name,) in sql(listing)}

    @contextmanager
    def between_transactions(self, act):
        """Calls `act` whenever the code in the block has let go of the database."""
        held = 0

        def taken(*_):
            nonlocal held
            held += current_thread() is main_thread()

        def returned(*_):
            nonlocal held
            if current_thread() is main_thread() and not (held := held - 1):
                # Flask keeps a request's context by thread.
                thread = Thread(target=act)
                thread.start()
                thread.join()

        with _listening("checkout", taken), _listening("checkin", returned):
            yield

    def on_a_port(self):
        """Yields a worker's URL, for a command that needs one."""
        return served(self.workers[0].app)

    def _give_sqlite_the_clock(self, connection, _record):
        if isinstance(connection, sqlite3.Connection):
            connection.create_function("julianday", 1, lambda _: self.now / 86_400_000 + 2440587.5)


def _yield_only(sleep, _seconds):
    sleep(0)


@contextmanager
def _listening(name, listener):
    event.listen(Pool, name, listener)
    try:
        yield
    finally:
        event.remove(Pool, name, listener)
