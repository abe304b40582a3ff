"""Moves a second, against boardgame.io with bgio-postgres and a trivial game. Needs Node.

Each side has one worker, a pool of 10, a database on the same PostgreSQL, and 20 tables of two.
They take turns, 50 moves a table at a time. A move counts when both seats' streams have it; the
service sends it after the commit, and boardgame.io before.

boardgame.io rewrites a match's whole log at each move, so the ratio rises as a match goes on. A
match here is 250 moves, as long as one of Gin to 100, and each stretch of it is shown too.
"""

import argparse
import asyncio
import sys
import time
from statistics import median
from typing import NamedTuple

from bench.peer import boardgame, rummy
from bench.speed.players import hang_up, play
from bench.speed.rig import Rig, cpu_seconds
from harness.site import eventually

TABLES = 20
STRETCH = 50
STRETCHES_A_MATCH = 5
TARGET = 1.3


class Cost(NamedTuple):
    """Of one move, in seconds."""

    elapsed: float
    server_cpu: float
    client_cpu: float


class Contender:
    def __init__(self, rig, side):
        self.side, self.site, self.tables, self.moves = side, rig.site(), [], 0
        self.server = side.serve(rig, self.site)

    async def seat_new_tables(self):
        hang_up(line for table in self.tables for line in table.lines)
        self.tables = [await self.side.Table.at(self.server) for _ in range(TABLES)]

    async def play_stretch(self):
        moves = TABLES * STRETCH
        server, client = cpu_seconds(self.server), time.process_time()
        # boardgame.io meets a move that it refuses with silence.
        rate = await asyncio.wait_for(play(self.tables, STRETCH), 120)
        server, client = cpu_seconds(self.server) - server, time.process_time() - client
        self.moves += moves
        eventually(lambda: self.side.moves_stored(self.site) == self.moves)
        return Cost(1 / rate, server / moves, client / moves)


async def play_match(contenders, stretches):
    """For each stretch, what a move cost each contender."""
    for contender in contenders:
        await contender.seat_new_tables()
    return [[await each.play_stretch() for each in contenders] for _ in range(stretches)]


def means(pairs):
    """Each contender's mean cost."""
    return [
        Cost(*(sum(column) / len(column) for column in zip(*own, strict=True)))
        for own in zip(*pairs, strict=True)
    ]


def ratio(pairs):
    ours, theirs = means(pairs)
    return theirs.elapsed / ours.elapsed


async def compare(rig, count):
    contenders = [Contender(rig, rummy), Contender(rig, boardgame)]
    # Unmeasured, so that Node has compiled its hot paths and both pools are full.
    await play_match(contenders, 2)
    matches = [await play_match(contenders, STRETCHES_A_MATCH) for _ in range(count)]

    every = [pair for match in matches for pair in match]
    for name, cost in zip(("rummy", "boardgame.io"), means(every), strict=True):
        rig.report(f"{name}: moves a second", f"{1 / cost.elapsed:,.0f}")
        cpu = f"{1000 * cost.server_cpu:.2f} ms; {1000 * cost.client_cpu:.2f} ms"
        rig.report(f"{name}: a move's CPU in the worker's thread; in the clients", cpu)
    by_stretch = ", ".join(f"{ratio(pairs):.2f}" for pairs in zip(*matches, strict=True))
    rig.report(f"the ratio in each {STRETCH} moves of a match", by_stretch)
    rig.report("moves a second, to boardgame.io's", f"{ratio(every):.2f}×")
    return ratio(every)


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.peer", description=__doc__)
    parser.add_argument("--matches", type=int, default=2, help="at each table; 2 by default")
    parser.add_argument("--runs", type=int, default=5, help="each on new servers; 5 by default")
    given = parser.parse_args()
    if min(given.matches, given.runs) < 1:
        parser.error("--matches and --runs must be at least 1")
    ratios = []
    for number in range(1, given.runs + 1):
        print(f"run {number}", flush=True)
        with Rig() as rig:
            ratios.append(asyncio.run(compare(rig, given.matches)))
    print("all runs")
    rig.judge("the median", median(ratios), at_least=TARGET)
    return 1 if rig.missed else 0


if __name__ == "__main__":
    sys.exit(main())
