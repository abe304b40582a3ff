"""One drill, from an empty database to its verdict."""

import json
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle
from random import Random
from typing import NamedTuple

from bench.drill.faults import Faults
from bench.drill.tables import Table, Tally
from bench.drill.wire import Wire
from tests.support.postgres import Cluster
from tests.support.site import Site


class Plan(NamedTuple):
    database: str
    tables: int = 50
    moves: int = 50_000
    faults: int = 100
    workers: int = 2
    keyed: bool = True
    small_disk: str | None = None
    seed: int = 1


class Report(NamedTuple):
    counts: Counter
    findings: list[tuple[str, str]]
    """The kind of each, and what was seen."""


def drill(plan):
    tally = Tally()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=plan.small_disk))
        cluster = stack.enter_context(Cluster()) if plan.database == "postgres" else None
        site = Site(folder, cluster and cluster.new_database())
        servers = [stack.enter_context(site.serve(plan.workers)) for _ in range(2)]
        ports = [server.port for server in servers]
        rngs = [Random(f"{plan.seed} {number}") for number in range(plan.tables)]
        wires = [stack.enter_context(closing(Wire(ports, rng, tally))) for rng in rngs]
        tables = [Table(n, wires[n], rngs[n], tally, keyed=plan.keyed) for n in range(plan.tables)]
        faults = Faults(
            site, cluster, servers, wires, Random(plan.seed), tally, small_disk=plan.small_disk
        )
        _play(plan, tables, faults, tally)
        for table in tables:
            table.compare_with_logs()
        findings = [finding for table in tables for finding in table.findings]
        findings += _audit(site, tally.counts["matches"])
        findings += [crash for server in servers for crash in _crashes(server.log)]
    return Report(tally.counts, findings)


def _play(plan, tables, faults, tally):
    """Faults are spaced by moves and not by time, so a slow machine runs the same drill."""
    last_call = threading.Event()
    with ThreadPoolExecutor(len(tables)) as threads:
        playing = [threads.submit(table.play_until, last_call) for table in tables]

        def played_on_to(moves):
            while tally.counts["acknowledged moves"] < moves:
                if any(table.done() for table in playing):
                    return False
                time.sleep(0.02)
            return True

        try:
            for number, kind in zip(range(1, plan.faults + 1), cycle(faults.kinds)):
                if not played_on_to(plan.moves * number // (plan.faults + 1)):
                    break
                faults.kinds[kind]()
                tally.add(kind)
                tally.add("faults")
                moves = tally.counts["acknowledged moves"]
                print(f"fault {number} at move {moves:,}: {kind}", file=sys.stderr)
            played_on_to(plan.moves)
        finally:
            last_call.set()
        for table in playing:
            table.result()


def _audit(site, matches):
    done = site.rummy("audit", "--json", seconds=3600)
    if done.returncode:
        yield "audit", (done.stderr or done.stdout).strip()[:500]
    elif (stored := json.loads(done.stdout)["matches"]) != matches:
        kind = "twice" if stored > matches else "lost"
        yield kind, f"{matches} matches were made, and {stored} are stored"


def _crashes(log):
    """A fault is an outage. It is never an exception that the service did not expect."""
    return (("exception", line[:1000]) for line in log.splitlines() if '"errors":' in line)
