"""One drill, from an empty database to its verdict."""

import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from random import Random
from typing import NamedTuple

from drill import packing
from drill.checks import CHECKS
from drill.kinds import KINDS
from drill.stage import Stage
from drill.tables import Table, Tally
from drill.wire import Refused, Stuck, Wire
from harness.site import Site

# A lost standby stops all play until a write times out.
SETTINGS = {"RUMMY_LOG_LEVEL": "warning", "RUMMY_STATEMENT_SECONDS": "2", **packing.SETTINGS}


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
    # Once the database has lost something, a check's own requests may be refused too.
    with _set_up(plan) as stage, _noting_failure(stage), ExitStack() as checks:
        for check in CHECKS:
            checks.enter_context(check(stage))
        faults = KINDS[plan.database].faults(stage, Random(plan.seed), small_disk=plan.small_disk)
        with _noting_failure(stage):
            _play(plan, stage, faults)
            faults.finish()
    return Report(stage.tally.counts, stage.findings)


@contextmanager
def _noting_failure(stage):
    try:
        yield
    except (Stuck, Refused) as error:
        stage.findings.append((type(error).__name__.lower(), str(error)))


@contextmanager
def _set_up(plan):
    tally = Tally()
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=plan.small_disk))
        cluster = stack.enter_context(KINDS[plan.database].cluster())
        site = Site(folder, cluster and cluster.new_database())
        settings = SETTINGS | KINDS[plan.database].settings(cluster, site)
        # One server forks its workers ready, and the other has each of them load the app.
        servers = [
            stack.enter_context(site.serve(plan.workers, GUNICORN_CMD_ARGS=options, **settings))
            for options in ("--preload", "")
        ]

        def wire(rng):
            return stack.enter_context(closing(Wire([each.port for each in servers], rng, tally)))

        rngs = [Random(f"{plan.seed} {number}") for number in range(plan.tables)]
        tables = [Table(n, wire(rng), rng, tally, keyed=plan.keyed) for n, rng in enumerate(rngs)]
        yield Stage(site, cluster, servers, tables, wire(Random(plan.seed)), tally)


def _play(plan, stage, faults):
    """Faults are spaced by moves and not by time, so a slow machine runs the same drill."""
    tables, tally, last_call = stage.tables, stage.tally, threading.Event()
    with ThreadPoolExecutor(len(tables)) as threads:
        playing = [threads.submit(table.play_until, last_call) for table in tables]

        def played_on_to(moves):
            while tally.counts["acknowledged moves"] < moves:
                if any(table.done() for table in playing):
                    return False
                time.sleep(0.02)
            return True

        try:
            for number, kind in zip(range(1, plan.faults + 1), faults.schedule(), strict=False):
                if not played_on_to(plan.moves * number // (plan.faults + 1)):
                    break
                began = time.monotonic()
                faults.strike(kind)
                tally.add(kind)
                tally.add("faults")
                moves = tally.counts["acknowledged moves"]
                took = time.monotonic() - began
                found = sum(len(each.findings) for each in (stage, *tables))
                progress = f"fault {number} at move {moves:,}: {kind}, {took:.1f} s"
                print(progress + (f"; {found} findings so far" if found else ""), file=sys.stderr)
            played_on_to(plan.moves)
        finally:
            last_call.set()
        for table in playing:
            table.result()
