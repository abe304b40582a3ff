"""How long the slowest moves wait, when they arrive at random, answered or not."""

import asyncio
import gc
import random
import time
from collections import deque
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from bench.speed.players import Line, repeat, seat_tables
from bench.speed.rig import cpu_seconds, percentile

TABLES = 200
LOAD = 0.7
ROUNDS = 60
ARRIVALS = 600


class Round(NamedTuple):
    capacity: float
    busy: float
    """The share of the time for which the worker ran, while requests arrived at random."""
    waits: list[float]


async def latency(rig):
    """A control takes turns with the service, to show what the machine alone adds to the tail."""
    server, bare = rig.serve(rig.site()), rig.serve_echo()
    moves = [table.move for table in await seat_tables(server, TABLES)]
    lines = [await Line.to(bare) for _ in range(TABLES)]
    chores = [partial(line.ask, "POST", "/chore", {}) for line in lines]
    await repeat(moves, 5)
    ours, control = [], []
    # The driver's own pauses would count as the service's.
    gc.disable()
    for seed in range(ROUNDS):
        ours.append(await _round(server, moves, seed))
        control.append(await _round(bare, chores, seed))
    gc.enable()

    rates = [each.capacity for each in ours]
    spread = f"{mean(rates):,.0f} moves a second ({min(rates):,.0f} to {max(rates):,.0f})"
    rig.report("capacity, with all 200 tables moving at once", spread)
    middle, slow = _times(ours)
    rig.report("at 70% of that", f"median {middle:.1f} ms, 99th percentile {slow:.1f} ms")
    rig.judge("the 99th percentile, to the median", slow / middle, at_most=5)
    for name, rounds in (("moves", ours), ("the control", control)):
        typical = median(_tail([each]) for each in rounds)
        rig.report(f"{name}: all rounds; the median round", f"{_tail(rounds):.1f}×; {typical:.1f}×")
        busy = [each.busy for each in rounds]
        rig.report(f"{name}: how busy the worker was", f"{min(busy):.0%} to {max(busy):.0%}")


def _times(rounds):
    waits = [1000 * wait for each in rounds for wait in each.waits]
    return median(waits), percentile(waits, 0.99)


def _tail(rounds):
    middle, slow = _times(rounds)
    return slow / middle


async def _round(server, steps, seed):
    # A shared machine's speed drifts within seconds, so each round measures its capacity again.
    capacity = await repeat(steps, 2)
    spent, began = cpu_seconds(server), time.perf_counter()
    waits = await _arrivals(steps, capacity * LOAD, random.Random(seed))
    elapsed = time.perf_counter() - began
    return Round(capacity, (cpu_seconds(server) - spent) / elapsed, waits)


async def _arrivals(steps, rate, rng):
    """A wait counts from when its request was due, whenever it could be sent."""
    idle, waits, tasks = deque(steps), [], []

    async def arrive(due):
        while not idle:
            await asyncio.sleep(0.001)
        step = idle.popleft()
        await step()
        waits.append(time.perf_counter() - due)
        idle.append(step)

    due = time.perf_counter()
    for _ in range(ARRIVALS):
        due += rng.expovariate(rate)
        await asyncio.sleep(due - time.perf_counter())
        tasks.append(asyncio.create_task(arrive(due)))
    await asyncio.gather(*tasks)
    return waits
