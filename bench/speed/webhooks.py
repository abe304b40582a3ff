"""How soon a webhook arrives, and what the feed costs a move."""

import asyncio
import gc
import json
import random
import time
from collections import Counter
from statistics import median

import orjson

from bench.speed.players import Line, Table, play, read_message, seat_tables
from bench.speed.rig import cpu_seconds, percentile
from harness.receiver import HANG, Receiver
from harness.site import eventually, run_rummy
from rummy_core.events import read_time

TABLES = 100
SECONDS = 40
ROUNDS = 30
MOVE_SECONDS = 1.0
"""The mean time between a table's moves, which is several times a person's pace."""

_UNSENT = "SELECT 1 FROM outbox WHERE topic = 'feed' UNION ALL SELECT 1 FROM deliveries"


async def webhooks(rig):
    """From the time in a move's event, which is read before its commit, to the receiver."""
    arrivals = {}

    async def receive(reader, writer):
        try:
            while True:
                item = orjson.loads((await read_message(reader))[1])
                arrivals.setdefault(item["id"], 1000 * time.time() - read_time(item["timestamp"]))
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    async def play_for_a_while(table, rng):
        while time.monotonic() < stop:
            await asyncio.sleep(rng.uniform(0, 2 * MOVE_SECONDS))
            await table.move()

    site = rig.site()
    server, hung = rig.serve(site, workers=2), rig.enter_context(Receiver(HANG))
    receiver = await asyncio.start_server(receive, "127.0.0.1", 0, backlog=256)
    app = _new_app(site, f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}/")
    tables = await _seat_tables(server, app, TABLES)
    tables += await _seat_tables(server, _new_app(site, hung.url), TABLES // 10)
    gc.disable()
    stop = time.monotonic() + SECONDS
    await asyncio.gather(*(play_for_a_while(t, random.Random(n)) for n, t in enumerate(tables)))
    await asyncio.sleep(3)
    gc.enable()
    [(items,)] = site.sql(f"SELECT head FROM feeds WHERE app_id = '{app['id']}'")
    server.kill()
    await asyncio.sleep(0.1)
    receiver.close()

    waits = list(arrivals.values())
    rig.report(f"{TABLES} tables, beside an app whose receiver hangs", f"{items:,} items")
    rig.judge("items that did not arrive", items - len(waits), "", at_most=0)
    rig.report("move to receiver", f"median {median(waits):.0f} ms, most {max(waits):.0f} ms")
    rig.judge("the 99th percentile", percentile(waits, 0.99), " ms", at_most=1000)


async def feed_cost(rig):
    """A worker's CPU for a move, with its background loops."""
    loads = {}
    site = rig.site()
    server, app = rig.serve(site), _new_app(site, rig.enter_context(Receiver()).url)
    loads["unfollowed"] = server, await seat_tables(server, 8)
    loads["followed"] = server, await _seat_tables(server, app, 8)
    spent = Counter()
    for round_number in range(1 + ROUNDS):
        for name, (target, tables) in loads.items():
            before = cpu_seconds(target)
            await play(tables, 20)
            eventually(lambda: not site.sql(_UNSENT), 120)
            # The first round warms the caches.
            spent[name] += (cpu_seconds(target) - before) * bool(round_number)

    followed = spent["followed"] / spent["unfollowed"]
    rig.report("a followed move with its webhook, to one that is not", f"{followed:.2f}×")


def _new_app(site, url):
    return json.loads(run_rummy("apps", "issue", "B", "--webhook", url, "--json", on=site).stdout)


async def _seat_tables(server, app, count):
    tables = []
    for number in range(count):
        line = await Line.to(server)
        users = [{"external_id": f"{number}-{seat}"} for seat in range(2)]
        tokens = [
            (await line.ask("POST", "/players", user, app["token"]))["token"] for user in users
        ]
        tables.append(Table(line, "gin", tokens, (), knocks=True))
        await tables[-1].new_match()
    return tables
