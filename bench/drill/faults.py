"""The harm that the drill does, only ever to the processes and the disk that it was given."""

import errno
import resource
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil

_LONGEST_OUTAGE_SECONDS = 10
# Above the size of a worker's metrics files, and below that of the database's.
_FILE_SIZE_LIMIT = 128 * 1024


class Faults:
    def __init__(self, site, cluster, servers, wires, rng, tally, *, small_disk):
        self._site, self._cluster, self._servers, self._wires = site, cluster, servers, wires
        self._rng, self._tally, self._small_disk = rng, tally, small_disk
        self.kinds = {"workers killed": self._kill_worker, "clients cut off": self._cut_clients}
        if cluster:
            self.kinds["database crashes"] = self._crash_database
            self.kinds["database connections cut"] = self._cut_database
        else:
            self.kinds["full disks"] = self._fill_disk

    def _workers(self, *servers):
        masters = [psutil.Process(server.process.pid) for server in servers]
        return [worker for master in masters for worker in master.children()]

    def _kill_worker(self):
        """The oldest, because a new one may not be serving yet."""
        server = self._rng.choice(self._servers)
        while not (workers := self._workers(server)):
            time.sleep(0.1)
        min(workers, key=psutil.Process.create_time).kill()

    def _cut_clients(self):
        for wire in self._wires:
            wire.cut()

    def _crash_database(self):
        self._cluster.stop("immediate")
        self._cluster.start()

    def _cut_database(self):
        self._site.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = 'rummy' AND datname = current_database()"
        )

    def _fill_disk(self):
        """SQLite writes over its old WAL first, so the disk stays full until a client feels it."""
        before = self._tally.counts["503s"]
        give_up = time.monotonic() + _LONGEST_OUTAGE_SECONDS
        with self._no_space() if self._small_disk else self._no_large_files():
            while self._tally.counts["503s"] < before + 5 and time.monotonic() < give_up:
                time.sleep(0.02)
        if self._tally.counts["503s"] > before:
            self._tally.add("full disks that refused writes")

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
                    worker.rlimit(resource.RLIMIT_FSIZE, (_FILE_SIZE_LIMIT, hard))
                    limits.callback(worker.rlimit, resource.RLIMIT_FSIZE, (soft, hard))
            yield
