"""How many notices a worker hears as workers and moves grow, and what they cost PostgreSQL.

Each worker is a service with its own listener, in this process, on a throwaway PostgreSQL. A move
is a notice of the real form, sent through the real transport. A match has one stream, on another
worker than the one that moves it.
"""

import argparse
import secrets
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import orjson

from harness.listening import listening
from harness.postgres import Cluster
from harness.site import Site, eventually
from rummy_service.platform.pubsub.notices import CHANGED, Notice
from rummy_service.service import Service
from rummy_service.settings import read_settings

_BATCH = 10
"""Notices in one statement, as from a worker that makes 300 moves a second."""
_BACKENDS = "SELECT pid FROM pg_stat_activity WHERE application_name = 'rummy'"
_SUBSCRIBED = "SELECT count(*) FROM subscriptions JOIN pg_stat_activity ON pid = listener"


class Result(NamedTuple):
    heard: float
    """By the mean worker, for each move of a match that it watches."""
    backend_seconds: float
    """The CPU of the senders' and listeners' backends, for each move."""


def notice_of(match, seq):
    players, at = [f"{match}a", f"{match}b"], 1_800_000_000_000 + seq
    nudges = dict.fromkeys(players, (match, seq, "turn", at))
    nudges[CHANGED] = (match, seq, CHANGED, at, players)
    return Notice(match, seq, orjson.dumps(nudges).decode())


def cpu_seconds(pids):
    return sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in pids) / 1e9


def measure(site, workers, moves, watched):
    """Each worker watches `watched` matches, in which the next worker makes `moves`."""
    with ExitStack() as stack:
        services = [Service(read_settings(site.env)) for _ in range(workers)]
        matches = [[secrets.token_hex(8) for _ in range(watched)] for _ in services]
        last_watchers, heard = [], []
        for service, own in zip(services, matches, strict=True):
            watchers = [stack.enter_context(service.hub.watch(match)) for match in own]
            last_watchers.append(watchers[(moves - 1) % watched])
            heard.append(stack.enter_context(listening(service)))
        eventually(lambda: site.sql(_SUBSCRIBED) == [(workers * watched,)], 120)
        for service in services:
            # Until its statements are prepared.
            for _ in range(10):
                service.relay.transport.send([notice_of("unwatched", 1)] * _BATCH)
        time.sleep(0.5)
        for each in heard:
            each.clear()
        backends = [pid for (pid,) in site.sql(_BACKENDS)]
        before = cpu_seconds(backends)
        for mover, own in zip(services[1:] + services[:1], matches, strict=True):
            notices = [notice_of(own[n % watched], n + 1) for n in range(moves)]
            for start in range(0, moves, _BATCH):
                mover.relay.transport.send(notices[start : start + _BATCH])
        eventually(lambda: all(watcher.seq == moves for watcher in last_watchers), 120)
        # For notices that nobody waits for.
        time.sleep(0.5)
        cpu = cpu_seconds(backends) - before
        return Result(sum(map(len, heard)) / (workers * moves), cpu / (workers * moves))


def main():
    parser = argparse.ArgumentParser("python -m bench.delivery", description=__doc__)
    parser.add_argument("--moves", type=int, default=500, help="from each worker (500)")
    moves = parser.parse_args().moves
    with Cluster() as cluster, tempfile.TemporaryDirectory() as folder:
        site = Site(folder, cluster.new_database())
        site.service().close()
        print("Notices that a worker hears for each move of its own matches, and the database's")
        print("CPU for a move's notice, in microseconds and against the first row")
        print("workers  moves  streams | heard    us  ratio")
        unit = None
        for workers, each, watched in [
            *((workers, moves, 50) for workers in (2, 4, 8, 16)),
            (8, 4 * moves, 50),
            (8, moves, 5000),
        ]:
            heard, cpu = measure(site, workers, each, watched)
            unit = unit or cpu
            load = f"{workers:>7} {workers * each:>6} {workers * watched:>8}"
            print(f"{load} | {heard:>5.2f} {cpu * 1e6:>5.0f} {cpu / unit:>6.2f}")


if __name__ == "__main__":
    main()
