"""Starts PostgreSQL and gunicorn, interleaves the product with its baselines, and prints ratios."""

import argparse
import asyncio
import sys

from bench.speed import cpu, growth, idle, latency, playouts, streams, throughput, webhooks
from bench.speed.rig import Rig

PARTS = {
    "cpu": cpu.requests,
    "trips": cpu.round_trips,
    "idle": idle.idle,
    "playouts": playouts.playouts,
    "throughput": throughput.throughput,
    "latency": latency.latency,
    "size": growth.database_size,
    "pools": growth.small_pool,
    "memory": growth.memory,
    "streams": streams.idle_streams,
    "delivery": streams.delivery,
    "webhooks": webhooks.webhooks,
    "feed": webhooks.feed_cost,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    missed = 0
    for name in names:
        print(f"\n{name}", flush=True)
        with Rig() as rig:
            asyncio.run(PARTS[name](rig))
        missed += rig.missed
    print(f"\n{missed} targets missed")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
