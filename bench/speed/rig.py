"""The servers that one part of the benchmark runs on, and its verdicts."""

import sys
import tempfile
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import psutil
import psycopg

from harness.ports import free_port
from harness.postgres import Cluster
from harness.site import Site, eventually, running

_WAL_FILES = 16


class Rig(ExitStack):
    missed = 0

    @cached_property
    def cluster(self):
        """With WAL files to reuse, as after any checkpoint. Making one stalls every commit."""
        cluster = self.enter_context(Cluster(f"min_wal_size = {16 * _WAL_FILES}MB"))
        with psycopg.connect(cluster.url(), autocommit=True) as connection:
            for _ in range(_WAL_FILES):
                connection.execute("SELECT txid_current(), pg_switch_wal()")
            connection.execute("CHECKPOINT")
        return cluster

    def site(self, kind="postgres"):
        folder = self.enter_context(tempfile.TemporaryDirectory(prefix="rummy-bench-"))
        return Site(folder, self.cluster.new_database() if kind == "postgres" else None)

    def serve(self, site, workers=1):
        """With logs, metrics and limits on, but the limits out of reach of a single address."""
        limits = {
            f"RUMMY_{kind}_PER_{whose}": "1000000/minute"
            for kind in ("REQUESTS", "MATCHES", "STREAMS")
            for whose in ("TOKEN", "ADDRESS")
        }
        limits["RUMMY_GUESTS_PER_ADDRESS"] = "1000000/minute"
        limits["RUMMY_OPEN_STREAMS_PER_ADDRESS"] = "1000000"
        limits["RUMMY_LIVE_MATCHES_PER_PLAYER"] = "1000000"
        server = self.enter_context(site.serve(workers, RUMMY_RATE_LIMIT="on", **limits))
        eventually(lambda: len(server.workers) == workers)
        return server

    def serve_echo(self):
        gunicorn = [sys.executable, "-m", "gunicorn", "bench.speed.echo:app", "--no-control-socket"]
        options = ["-k", "gevent", "--keep-alive", "75", "--bind", f"127.0.0.1:{free_port()}"]
        return self.enter_context(running(gunicorn + options, {}))

    def report(self, what, figure):
        print(f"  {what:<68} {figure}", flush=True)

    def judge(self, what, value, unit="×", *, at_most=None, at_least=None):
        met = value <= at_most if at_least is None else value >= at_least
        target = f"at most {at_most:g}" if at_least is None else f"at least {at_least:g}"
        self.missed += not met
        self.report(what, f"{value:.2f}{unit} ({target}: {'met' if met else 'MISSED'})")


def cpu_seconds(server):
    return sum(map(_cpu_seconds, server.workers))


def _cpu_seconds(pid):
    """Linux keeps it in nanoseconds; elsewhere it comes in ticks of about 10 ms."""
    exact = Path(f"/proc/{pid}/schedstat")
    if exact.exists():
        return int(exact.read_text().split()[0]) / 1e9
    return sum(psutil.Process(pid).cpu_times()[:2])


def resident_bytes(server):
    return sum(psutil.Process(pid).memory_info().rss for pid in server.workers)


def percentile(values, share):
    return sorted(values)[int(len(values) * share)]
