"""How many moves a second the service takes, and how long the slowest wait."""

import asyncio
import gc
import random
import time
from collections import deque
from statistics import mean, median

from bench.speed import pgbench
from bench.speed.players import play, seat_tables
from bench.speed.rig import percentile

CLIENTS = 16
TABLES = 200
LOAD = 0.7


async def throughput(rig):
    runs = {}
    for kind in ("postgres", "sqlite"):
        for workers in (1, 2):
            site = rig.site(kind)
            tables = await seat_tables(rig.serve(site, workers), CLIENTS)
            await play(tables, 20)
            runs[f"{kind}, {workers} worker{'s' * (workers - 1)}"] = site, tables, _stored(site)
    script = pgbench.Script(rig, CLIENTS)
    rates = {name: [] for name in (*runs, "pgbench")}
    for _ in range(5):
        for name, (_, tables, _) in runs.items():
            rates[name].append(await play(tables, 150))
        rates["pgbench"].append(script.run(seconds=2))
    for name, rate in rates.items():
        rig.report(f"moves a second: {name}", f"{mean(rate):,.0f}")
    for name in ("postgres, 1 worker", "sqlite, 1 worker"):
        site, _, before = runs[name]
        log, keys = (
            (now - was) / (5 * 150 * CLIENTS)
            for now, was in zip(_stored(site), before, strict=True)
        )
        rig.report(
            f"bytes stored a move: {site.kind}", f"{log:.0f} in the log, {keys:.0f} for its key"
        )


def _stored(site):
    """The bytes of the events and of the idempotency keys, indexes included."""
    size = {
        "postgres": "SELECT pg_total_relation_size('{}')",
        "sqlite": "SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) "
        "WHERE tbl_name = '{}'",
    }[site.kind]
    return [site.sql(size.format(table))[0][0] for table in ("events", "idempotency_keys")]


async def latency(rig):
    tables = await seat_tables(rig.serve(rig.site()), TABLES)
    await play(tables, 5)
    waits, rates = [], []
    # The driver's own pauses would count as the service's.
    gc.disable()
    # A shared machine's speed drifts within seconds, so capacity is measured again and again.
    for seed in range(12):
        rates.append(await play(tables, 3))
        waits += await _arrivals(tables, rates[-1] * LOAD, 800, random.Random(seed))
    gc.enable()
    rig.report("capacity, with all 200 tables moving at once", f"{mean(rates):,.0f} moves a second")
    middle, slow = median(waits), percentile(waits, 0.99)
    rig.report(
        "at 70% of that", f"median {middle * 1000:.1f} ms, 99th percentile {slow * 1000:.1f} ms"
    )
    rig.judge("the 99th percentile, to the median", slow / middle, at_most=5)


async def _arrivals(tables, rate, count, rng):
    """Moves arrive at random times, answered or not. A wait counts from when its move was due."""
    idle, waits, tasks = deque(tables), [], []

    async def arrive(due):
        while not idle:
            await asyncio.sleep(0.001)
        table = idle.popleft()
        await table.move()
        waits.append(time.perf_counter() - due)
        idle.append(table)

    due = time.perf_counter()
    for _ in range(count):
        due += rng.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        tasks.append(asyncio.create_task(arrive(due)))
    await asyncio.gather(*tasks)
    return waits
