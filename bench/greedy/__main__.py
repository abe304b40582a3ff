"""How late other tables' clocks are beside one greedy guest, and how much the worker grows."""

import argparse
import asyncio
import time
from contextlib import suppress
from functools import partial
from itertools import count

from bench.greedy.guest import ABUSES, Guest
from bench.speed.rig import Rig, cpu_seconds, percentile, resident_bytes
from harness.client import in_process, over_http, play_out, seat_people
from harness.long_logs import lengthen
from harness.site import eventually
from rummy_core.events import read_time

_CLOCK = {"turn_seconds": 1, "target": 1000}
_TABLE_SECONDS = 1
_HOSTS = count()


def lateness(log, now):
    """Of each turn, in seconds. One that the clock has yet to play counts up to `now`."""
    began = None
    for event in log:
        at, move = read_time(event["at"]) / 1000, event["data"].get("move", {}).get("type")
        if move and began is not None:
            yield at - began - _CLOCK["turn_seconds"]
            began = None
        if event["type"] == "hand_dealt" or move == "discard":
            began = at
        elif event["type"] == "hand_ended":
            began = None
    if began is not None and now > began + _CLOCK["turn_seconds"]:
        yield now - began - _CLOCK["turn_seconds"]


def watch_clocks(nobody, server, seconds):
    """Two new guests sit down each second, and leave their clocks to run out."""
    tables, sizes, stop = [], [], time.monotonic() + seconds
    while (began := time.monotonic()) < stop:
        # Each table comes from an address of its own, to stay within the limit on new guests.
        nobody.http.headers["X-Forwarded-For"] = f"198.51.100.{next(_HOSTS) % 250}"
        match, (player, _) = seat_people(nobody, options=_CLOCK)
        tables.append((match, player))
        sizes.append(resident_bytes(server))
        time.sleep(max(began + _TABLE_SECONDS - time.monotonic(), 0))
    # So that the last table has a clock to count, however slow it was to make.
    time.sleep(_CLOCK["turn_seconds"])
    late = []
    for match, player in tables:
        asked_at = time.time()
        late += lateness(player.log(match), asked_at)
    return late, max(sizes)


async def beside(abuse, watch):
    abusing = asyncio.create_task(abuse())
    found = await asyncio.to_thread(watch)
    # An abuse runs until it is cancelled, so this raises whatever ended it early.
    abusing.cancel()
    with suppress(asyncio.CancelledError):
        await abusing
    return found


def run(rig, options):
    site = rig.site(options.database)
    with in_process(service := site.service()) as nobody:
        greedy = nobody.guest()
        long_match = greedy.create()
        lengthen(service, long_match, options.events)
    limits = "off" if options.no_limits else "on"
    server = rig.enter_context(site.serve(1, RUMMY_RATE_LIMIT=limits, RUMMY_PROXIES="1"))
    nobody = rig.enter_context(over_http(server.url))
    eventually(lambda: server.workers)
    for game in ("gin", "rummy"):
        me = nobody.guest()
        play_out(me.create(game, bots=["hard"]), [me])

    def measure(name):
        began, spent = time.monotonic(), cpu_seconds(server)
        late, size = watch_clocks(nobody, server, options.seconds)
        busy = (cpu_seconds(server) - spent) / (time.monotonic() - began)
        figures = f"{max(late):5.2f} s {size / 2**20:4.0f} MiB {busy:4.0%} of a core"
        rig.report(f"{name}: the latest of {len(late)} clocks, and the worker", figures)
        return late, size

    _, quiet_size = measure("quiet")
    guest, late, peak = Guest(server.port, greedy.token, long_match), [], 0
    for name in options.abuse or ABUSES:
        more, size = asyncio.run(beside(getattr(guest, name), partial(measure, name)))
        late, peak = late + more, max(peak, size)
    rig.report("The guest's answers, by status", dict(sorted(guest.answers.items())))
    what = f"Other tables' {len(late)} clocks, at the 99th percentile"
    rig.judge(what, percentile(late, 0.99), " s late", at_most=1)
    rig.judge("The worker's peak memory, to its quiet size", peak / quiet_size, at_most=1.5)


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.greedy", description=__doc__)
    parser.add_argument("database", choices=["postgres", "sqlite"], nargs="?", default="postgres")
    parser.add_argument("--seconds", type=int, default=15, help="of each abuse")
    parser.add_argument("--abuse", action="append", choices=ABUSES, help="only this one")
    parser.add_argument("--events", type=int, default=120_000, help="in the guest's longest log")
    parser.add_argument("--no-limits", action="store_true", help="the control")
    with Rig() as rig:
        run(rig, parser.parse_args())
    raise SystemExit(bool(rig.missed))


if __name__ == "__main__":
    main()
