"""The harm that the drill does, only ever to the processes and the disk that it was given."""

import errno
import resource
import signal
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil

from drill.bystander import Bystander
from harness.damage import set_columns

CUT = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE application_name = 'rummy' AND datname = current_database()
"""
_LONGEST_OUTAGE_SECONDS = 10
# Above the size of a worker's metrics files, and below that of the database's.
_FILE_SIZE_LIMIT = 128 * 1024


class Faults:
    def __init__(self, stage, rng, *, small_disk):
        self._site, self._cluster, self._servers = stage.site, stage.cluster, stage.servers
        self._tables, self._tally = stage.tables, stage.tally
        self._rng, self._small_disk = rng, small_disk
        self.bystander = Bystander(stage)
        # Each with its weight. Those that stop all play for seconds are the rarest.
        self.kinds = {
            "workers killed": (10, self._kill_worker),
            "clients cut off": (10, self._cut_clients),
            "matches damaged": (4, self.bystander.damage_a_match),
            "snapshots dropped": (4, self._drop_snapshots),
            "packers killed in mid-transaction": (3, self.bystander.kill_a_packer),
            "reloads": (1, self._reload),
        }
        if stage.cluster:
            self.kinds |= {
                "database connections cut": (8, self._cut_database),
                "database crashes": (5, self._crash_database),
                "locks held": (4, self.bystander.hold_locks),
                "read-only spells": (3, self._forbid_writes),
                "standbys lost": (1, self._lose_standby),
            }
        else:
            self.kinds |= {"full disks": (10, self._fill_disk), "locks held": (4, self._lock_file)}

    def schedule(self):
        """Every kind once, so that a short drill has them all, and then each by its weight."""
        yield from self.kinds
        deck = [kind for kind, (weight, _) in self.kinds.items() for _ in range(weight)]
        while True:
            yield from self._rng.sample(deck, len(deck))

    def strike(self, kind):
        self.kinds[kind][1]()

    def finish(self):
        self.bystander.finish()

    def _workers(self, *servers):
        masters = [psutil.Process(server.process.pid) for server in servers]
        return [worker for master in masters for worker in master.children()]

    def _kill_worker(self):
        """The oldest, because a new one may not be serving yet."""
        server = self._rng.choice(self._servers)
        while not (workers := self._workers(server)):
            time.sleep(0.1)
        # After a reload it may be leaving already.
        with suppress(psutil.NoSuchProcess):
            min(workers, key=psutil.Process.create_time).kill()

    def _cut_clients(self):
        for table in self._tables:
            table.wire.cut()

    def _crash_database(self):
        self._cluster.stop("immediate")
        self._cluster.start()

    def _cut_database(self):
        self._site.sql(CUT)

    def _reload(self):
        self._rng.choice(self._servers).process.send_signal(signal.SIGHUP)

    def _drop_snapshots(self):
        for table in self._tables[:: max(len(self._tables) // 5, 1)]:
            set_columns(self._site, {"id": table.match_id}, "snapshot = NULL")

    def _lock_file(self):
        with closing(sqlite3.connect(self._site.folder / "rummy.sqlite3", 60)) as session:
            session.execute("BEGIN IMMEDIATE")
            time.sleep(0.3)

    def _forbid_writes(self):
        read_only = self._cluster.setting("default_transaction_read_only", "on")
        self._until_felt("read-only spells", read_only)

    def _lose_standby(self):
        no_standby = self._cluster.setting("synchronous_standby_names", "gone")
        self._until_felt("standbys lost", no_standby)

    def _fill_disk(self):
        """SQLite writes over its old WAL first, so a full disk may not be felt at once."""
        full = self._no_space() if self._small_disk else self._no_large_files()
        self._until_felt("full disks", full)

    def _until_felt(self, kind, outage):
        with outage:
            before = self._tally.counts["503s"]
            give_up = time.monotonic() + _LONGEST_OUTAGE_SECONDS
            enough = before + min(len(self._tables), 5)
            while self._tally.counts["503s"] < enough and time.monotonic() < give_up:
                time.sleep(0.02)
        if self._tally.counts["503s"] > before:
            self._tally.add(f"{kind} that refused writes")

    @contextmanager
    def _no_space(self):
        # With an empty WAL, the next commit needs new space.
        self._site.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        ballast = self._site.folder / "ballast"
        try:
            with ballast.open("wb", buffering=0) as file:
                try:
                    while True:
                        file.write(bytes(2**20))
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise
            yield
        finally:
            ballast.unlink()

    @contextmanager
    def _no_large_files(self):
        with ExitStack() as limits:
            for worker in self._workers(*self._servers):
                with suppress(psutil.NoSuchProcess):
                    soft, hard = worker.rlimit(resource.RLIMIT_FSIZE)
                    _limit_files(worker, _FILE_SIZE_LIMIT, hard)
                    limits.callback(_limit_files, worker, soft, hard)
            yield


def _limit_files(worker, soft, hard):
    with suppress(psutil.NoSuchProcess, ProcessLookupError):
        worker.rlimit(resource.RLIMIT_FSIZE, (soft, hard))
