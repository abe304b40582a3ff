"""A throwaway Citus cluster: a coordinator and its worker nodes."""

import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg

from harness import ROOT
from harness.postgres import Cluster, find_binaries
from rummy_service.platform.db import migrate, open_database
from rummy_service.settings import read_settings

_SETTINGS = (ROOT / "deploy" / "citus" / "citus.conf").read_text()
# Citus runs a background worker for each database.
_ROOM = ("max_worker_processes = 64", "max_connections = 300")
_TEMPLATE = "sharded"


def is_installed():
    if not (binaries := find_binaries()) or not (binaries / "pg_config").exists():
        return False
    shared = subprocess.check_output([binaries / "pg_config", "--sharedir"], text=True).strip()
    return Path(shared, "extension", "citus.control").exists()


def run(url, statement, *params):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, params or None)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def heard(nodes):
    """A list that afterwards holds what each has logged meanwhile."""
    logs, texts = [node.folder / "log" for node in nodes], []
    sizes = [log.stat().st_size for log in logs]
    yield texts
    texts += [log.read_bytes()[size:].decode() for log, size in zip(logs, sizes, strict=True)]


class CitusCluster(Cluster):
    """As a `Cluster`, it is the coordinator."""

    def __init__(self, *settings, under=None, shards=4, copies=True):
        """`copies` makes each database from a template: quickly, but it can take no new node."""
        self._settings, self._under = (_SETTINGS, *_ROOM, *settings), under
        super().__init__(*self._settings, under=under)
        self._shards, self._copies = shards, copies
        self.workers = []
        self._has_template = False

    def __enter__(self):
        with ExitStack() as stack:
            super().__enter__()
            stack.push(self)
            for _ in range(2):
                self.start_worker()
            stack.pop_all()
        return self

    @property
    def nodes(self):
        return [self, *self.workers]

    def start_worker(self):
        worker = Cluster(*self._settings, under=self._under)
        self.workers.append(self._cleanup.enter_context(worker))
        return worker

    def add_worker(self, url):
        """To that one database. It holds no shard until a rebalance."""
        worker, name = self.start_worker(), url.rpartition("/")[2]
        _create(worker, name)
        run(url, "SELECT citus_add_node('127.0.0.1', %s)", worker.port)
        return worker

    def unsharded_database(self, name=None):
        """The URL of an empty database, on a cluster that is ready for `rummy db distribute`."""
        name = name or self._next_name()
        for node in self.nodes:
            _create(node, name)
        url = self.url(name)
        run(url, "SELECT citus_set_coordinator_host('127.0.0.1', %s)", self.port)
        for worker in self.workers:
            run(url, "SELECT citus_add_node('127.0.0.1', %s)", worker.port)
        return url

    def new_database(self):
        """The URL of a database that is migrated and sharded."""
        if not self._copies:
            return self._sharded_database(self._next_name())
        if not self._has_template:
            self._make_template()
        name = self._next_name()
        for node in self.nodes:
            run(node.url(), f"CREATE DATABASE {name} TEMPLATE {_TEMPLATE}")
        return self.url(name)

    def drop_database(self, url):
        for node in self.nodes:
            run(node.url(), f"DROP DATABASE IF EXISTS {url.rpartition('/')[2]} (FORCE)")

    def through_workers(self, url):
        """The URL by which servers spread over the worker nodes."""
        hosts = ",".join(f"127.0.0.1:{worker.port}" for worker in self.workers)
        return url.replace(f"127.0.0.1:{self.port}", hosts) + "?load_balance_hosts=random"

    def worker_of(self, url, match_id):
        [(port,)] = run(
            url,
            "SELECT nodeport FROM pg_dist_shard_placement "
            "WHERE shardid = get_shard_id_for_distribution_column('matches', %s::text)",
            match_id,
        )
        return next(worker for worker in self.workers if worker.port == port)

    @contextmanager
    def workers_clocks_off_by(self, skew):
        """It needs libfaketime."""
        library = subprocess.check_output(["faketime", "now", "printenv", "LD_PRELOAD"], text=True)
        self._restart_workers({"LD_PRELOAD": library.strip(), "FAKETIME": skew})
        try:
            yield
        finally:
            self._restart_workers({})

    def _restart_workers(self, env):
        for worker in self.workers:
            worker.stop("fast")
            worker.env = env
            worker.start()

    def _sharded_database(self, name):
        url = self.unsharded_database(name)
        with closing(open_database(read_settings({"DATABASE_URL": url}))) as db:
            migrate.upgrade(db)
            migrate.distribute(db, self._shards)
        return url

    def _make_template(self):
        self._sharded_database(_TEMPLATE)
        for node in self.nodes:
            run(node.url(), f"ALTER DATABASE {_TEMPLATE} ALLOW_CONNECTIONS false")
            others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            run(node.url(), f"{others} WHERE datname = '{_TEMPLATE}'")
        self._has_template = True


def _create(node, name):
    run(node.url(), f"CREATE DATABASE {name}")
    run(node.url(name), "CREATE EXTENSION citus")
