"""How late other tables' clocks are beside one greedy guest, and how much the worker grows."""

import argparse
import asyncio
import threading
import time
from contextlib import suppress

from bench.greedy.guest import Guest
from bench.speed.rig import Rig, cpu_seconds, percentile, resident_bytes
from rummy_core.events import read_time
from tests.support.client import in_process, over_http, play_out, seat_people
from tests.support.long_logs import lengthen
from tests.support.site import eventually

_CLOCK = {"turn_seconds": 1, "target": 1000}
_TABLE_SECONDS = 0.5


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
    """Two new guests sit down twice a second, and leave their clocks to run out."""
    tables, sizes, stop = [], [], time.monotonic() + seconds
    while (began := time.monotonic()) < stop:
        # Each table comes from an address of its own, to stay within the limit on new guests.
        nobody.http.headers["X-Forwarded-For"] = f"198.51.100.{len(tables) % 250}"
        match, (player, _) = seat_people(nobody, options=_CLOCK)
        tables.append((match, player))
        sizes.append(resident_bytes(server))
        time.sleep(max(began + _TABLE_SECONDS - time.monotonic(), 0))
    late = []
    for match, player in tables:
        asked_at = time.time()
        late += lateness(player.log(match), asked_at)
    return late, max(sizes)


async def _until(stop, guest):
    abuses = asyncio.create_task(guest.run())
    await asyncio.wait(
        [abuses, asyncio.create_task(asyncio.to_thread(stop.wait))],
        return_when=asyncio.FIRST_COMPLETED,
    )
    abuses.cancel()
    with suppress(asyncio.CancelledError):
        await abuses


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
    quiet_late, quiet_size = watch_clocks(nobody, server, 5)

    guest, stop = (
        Guest(server.port, greedy.token, long_match, options.seconds / 2),
        threading.Event(),
    )
    thread = threading.Thread(target=asyncio.run, args=(_until(stop, guest),))
    began, spent = time.monotonic(), cpu_seconds(server)
    thread.start()
    try:
        late, size = watch_clocks(nobody, server, options.seconds)
        assert thread.is_alive(), "the greedy guest stopped early"
    finally:
        stop.set()
        thread.join()

    for (abuse, status), count in sorted(guest.answers.items()):
        rig.report(f"The guest's requests: {abuse}, answered {status}", count)
    busy = (cpu_seconds(server) - spent) / (time.monotonic() - began)
    rig.report("The worker's share of a core", f"{busy:.0%}")
    rig.report("Quiet: the latest clock", f"{max(quiet_late):.2f} s")
    rig.report(f"Other tables' {len(late)} clocks: median", f"{percentile(late, 0.5):.2f} s late")
    rig.judge("Their 99th percentile", percentile(late, 0.99), " s late", at_most=1)
    sizes = f"{size / 2**20:.0f} MiB to {quiet_size / 2**20:.0f}"
    rig.judge(
        f"The worker's peak memory, to its quiet size ({sizes})", size / quiet_size, at_most=1.5
    )


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.greedy", description=__doc__)
    parser.add_argument("database", choices=["postgres", "sqlite"], nargs="?", default="postgres")
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--events", type=int, default=120_000, help="in the guest's longest log")
    parser.add_argument("--no-limits", action="store_true", help="the control")
    with Rig() as rig:
        run(rig, parser.parse_args())
    raise SystemExit(bool(rig.missed))


if __name__ == "__main__":
    main()
