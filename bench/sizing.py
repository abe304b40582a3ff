"""What a move costs each part of a sharded deployment, and the machines that this calls for."""

import argparse
import asyncio
import tempfile
from collections import Counter
from pathlib import Path

import psutil

from bench.speed.players import play, repeat, seat_tables
from bench.speed.rig import Rig, cpu_seconds
from harness.citus import CitusCluster, run
from harness.site import Site

TABLES, ROUNDS, EACH = 16, 5, 40
MATCHES_A_DAY = (10**4, 10**5, 10**6, 10**7, 10**8)
MOVES_A_MATCH, PEAK_TO_MEAN, BUSY, SECONDS_A_MOVE = 250, 3, 0.7, 4

_WAL = "SELECT pg_current_wal_lsn() - '0/0'"
_LOG = "SELECT pg_total_relation_size('events'), (SELECT count(*) FROM events)"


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
    """Seconds of CPU for each part and kind of request, and bytes for a move."""
    citus = rig.enter_context(CitusCluster(shards=32, copies=False))
    plain = rig.site()
    sharded = Site(rig.enter_context(tempfile.TemporaryDirectory()), citus.new_database())
    on_plain, on_citus = rig.serve(plain), rig.serve(sharded)
    meters = (
        {
            "service": lambda: cpu_seconds(on_plain),
            "PostgreSQL": lambda: database_cpu(rig.cluster),
        },
        {
            "service, on Citus": lambda: cpu_seconds(on_citus),
            "coordinator": lambda: database_cpu(citus),
            "worker nodes": lambda: sum(map(database_cpu, citus.workers)),
        },
    )
    tables = [await seat_tables(server, TABLES) for server in (on_plain, on_citus)]
    for each in tables:
        await play(each, EACH)
    cpu, wal, count = Counter(), -plain.sql(_WAL)[0][0], TABLES * ROUNDS * EACH
    for _ in range(ROUNDS):
        for seated, parts in zip(tables, meters, strict=True):
            for kind in ("move", "read"):
                before = {part: meter() for part, meter in parts.items()}
                await repeat([getattr(table, kind) for table in seated], EACH)
                for part, meter in parts.items():
                    cpu[part, kind] += (meter() - before[part]) / count
    [(size, events)] = run(plain.env["DATABASE_URL"], _LOG)
    return cpu, float(wal + plain.sql(_WAL)[0][0]) / count, size / events


def report(cpu, wal, log):
    parts = list(dict.fromkeys(part for part, _ in cpu))
    print("| CPU of | A move, ms | To plain PostgreSQL's | A read, ms |\n|---|---|---|---|")
    for part in parts:
        move, read = cpu[part, "move"], cpu[part, "read"]
        ratio = move / cpu["PostgreSQL", "move"]
        print(f"| {part} | {move * 1000:.2f} | {ratio:.1f}× | {read * 1000:.2f} |")
    print(f"\nA move writes {wal:.0f} bytes of WAL, and an event takes {log:.0f} bytes.\n")

    def row(name, of_moves_a_second):
        peaks = (n * MOVES_A_MATCH * PEAK_TO_MEAN / 86_400 for n in MATCHES_A_DAY)
        figures = (float(f"{of_moves_a_second * peak:.2g}") for peak in peaks)
        print(f"| {name} | {' | '.join(f'{figure:,.10g}' for figure in figures)} |")

    print(f"| Matches a day | {' | '.join(f'{n:,}' for n in MATCHES_A_DAY)} |")
    print("|---" * (len(MATCHES_A_DAY) + 1) + "|")
    row("Moves a second at the peak", 1)
    for part in parts:
        row(f"Cores: {part}", (cpu[part, "move"] + cpu[part, "read"]) / BUSY)
    row("Open streams", 2 * SECONDS_A_MOVE)
    row("Log, GB a day", log * 86_400 / PEAK_TO_MEAN / 1e9)
    row("WAL, MB a second", wal / 1e6)


if __name__ == "__main__":
    argparse.ArgumentParser("python -m bench.sizing", description=__doc__).parse_args()
    with Rig() as rig:
        report(*asyncio.run(measure(rig)))
