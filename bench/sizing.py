"""What play costs each part of a plain and of a sharded deployment, and the cores it calls for.

Exits 1 if the coordinator spends more than half of what plain PostgreSQL does on a move.
"""

import argparse
import asyncio
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import psutil

from bench.speed.players import play, repeat, seat_tables
from bench.speed.rig import Rig, cpu_seconds
from harness.citus import CitusCluster
from harness.site import Site

TABLES, ROUNDS, EACH, MATCHES_EACH = 16, 5, 40, 4
MATCHES_A_DAY = (10**4, 10**5, 10**6, 10**7, 10**8)
MOVES_A_MATCH, PEAK_TO_MEAN, BUSY, SECONDS_A_MOVE = 250, 3, 0.7, 4
PACKED_BYTES = 5000
KINDS = ("move", "read", "match")

_WAL = "SELECT pg_current_wal_lsn() - '0/0'"
_JOBS_SECONDS = 2


def database_cpu(cluster):
    """Of its processes, the ended ones too."""
    pid = int((cluster.folder / "data" / "postmaster.pid").read_text().split()[0])
    postmaster = psutil.Process(pid)
    alive = (Path(f"/proc/{child.pid}/schedstat") for child in postmaster.children())
    return sum(postmaster.cpu_times()[:4]) + sum(map(_on_cpu, alive))


def _on_cpu(schedstat):
    try:
        return int(schedstat.read_text().split()[0]) / 1e9
    except OSError:
        return 0


async def measure(rig):
    """Seconds of CPU by part and kind of work, and the bytes of WAL for a move."""
    citus = rig.enter_context(CitusCluster(shards=32, copies=False))
    plain, spread = rig.site(), citus.through_workers(citus.new_database())
    on_plain = rig.serve(plain)
    on_citus = rig.serve(Site(rig.enter_context(tempfile.TemporaryDirectory()), spread))
    meters = (
        {
            "**Plain:** the service": lambda: cpu_seconds(on_plain),
            "PostgreSQL": lambda: database_cpu(rig.cluster),
        },
        {
            "**Citus:** the service": lambda: cpu_seconds(on_citus),
            "The coordinator": lambda: database_cpu(citus),
            "The worker nodes together": lambda: sum(map(database_cpu, citus.workers)),
        },
    )
    tables = [await seat_tables(server, TABLES) for server in (on_plain, on_citus)]
    for each in tables:
        await play(each, EACH)
    cpu, wal, moves = Counter(), -plain.sql(_WAL)[0][0], TABLES * ROUNDS * EACH

    async def charge(parts, kind, count, work):
        before = {part: meter() for part, meter in parts.items()}
        await work
        for part, meter in parts.items():
            cpu[part, kind] += (meter() - before[part]) / count

    for _ in range(ROUNDS):
        for seated, parts in zip(tables, meters, strict=True):
            await charge(parts, "move", moves, play(seated, EACH))
            await charge(parts, "read", moves, repeat([table.read for table in seated], EACH))
    wal += plain.sql(_WAL)[0][0]
    for seated, parts in zip(tables, meters, strict=True):
        await charge(parts, "match", TABLES * MATCHES_EACH, _end_and_start_matches(seated))
    return cpu, float(wal) / moves


async def _end_and_start_matches(tables):
    async def again(table):
        await table.line.ask("POST", f"/matches/{table.match['id']}/resign", {}, table.tokens[0])
        await table.new_match()

    await repeat([partial(again, table) for table in tables], MATCHES_EACH)
    await asyncio.sleep(_JOBS_SECONDS)


def print_measured(parts, cpu, wal):
    print("| CPU of | A move, ms | A read, ms | Starting and ending a match, ms |")
    print("|---|---|---|---|")
    for part in parts:
        move, read, match = (cpu[part, kind] * 1000 for kind in KINDS)
        print(f"| {part} | {move:.2f} | {read:.2f} | {match:.0f} |")
    print(f"\nA move writes {wal / 1000:.1f} kB of WAL.\n")


def print_sizing(parts, cpu, wal):
    def row(name, for_a_match_a_day):
        figures = (float(f"{for_a_match_a_day * n:.2g}") for n in MATCHES_A_DAY)
        print(f"| {name} | {' | '.join(f'{figure:,.10g}' for figure in figures)} |")

    peak = MOVES_A_MATCH * PEAK_TO_MEAN / 86_400
    print(f"| Matches a day | {' | '.join(f'{n:,}' for n in MATCHES_A_DAY)} |")
    print("|---" * (len(MATCHES_A_DAY) + 1) + "|")
    row("Moves a second at the peak", peak)
    row("Open streams", peak * 2 * SECONDS_A_MOVE)
    row("Packed matches, GB a year", PACKED_BYTES * 365 / 1e9)
    row("WAL, MB a second", peak * wal / 1e6)
    for part in parts:
        move, read, match = (cpu[part, kind] for kind in KINDS)
        row(f"{part}, cores", peak * (move + read + match / MOVES_A_MATCH) / BUSY)
    print()


def main():
    argparse.ArgumentParser("python -m bench.sizing", description=__doc__).parse_args()
    with Rig() as rig:
        cpu, wal = asyncio.run(measure(rig))
    parts = list(dict.fromkeys(part for part, _ in cpu))
    print_measured(parts, cpu, wal)
    print_sizing(parts, cpu, wal)
    ratio = cpu["The coordinator", "move"] / cpu["PostgreSQL", "move"]
    rig.judge("The coordinator's CPU for a move ÷ plain PostgreSQL's", ratio, at_most=0.5)
    return bool(rig.missed)


if __name__ == "__main__":
    sys.exit(main())
