"""Tickets from concurrent clients over two servers that are killed, and what pairing costs.

python -m bench.matchmaking [crowd] [cost] [--tickets 2000] [--waiting 10000]
"""

import argparse
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median

from bench.speed.rig import Rig
from bench.wire import PATIENCE_SECONDS, Wire
from harness.client import in_process
from rummy_service.features.matchmaking import job
from rummy_service.platform.db.sql import database_time

CLIENTS = 48
WISHES = [
    {"game": "gin", "rated": True},
    {"game": "gin", "seats": 2},
    {"game": "rummy", "seats": 4},
]
FEW, TURNS = 100, 5


def find_match(wire, wish):
    """A new guest, and the match that they were dealt into; None if they were left waiting."""
    guest = wire.send("POST", "/players", body={})
    token, give_up = guest["token"], time.monotonic() + PATIENCE_SECONDS
    ticket = wire.send("POST", "/tickets", token, wish)
    while ticket["status"] in ("waiting", "matched") and time.monotonic() < give_up:
        if ticket["match_id"]:
            at = f"/matches/{ticket['match_id']}"
            match = wire.send("POST", f"{at}/seats", token, {"entropy": secrets.token_hex(8)})
            while match.get("status") == "waiting":
                query = f"after={match['seq']}&wait=5&view=true"
                match = wire.send("GET", f"{at}/events?{query}", token)["match"]
            if match.get("status") == "playing":
                return guest["id"], match["id"]
        ticket = wire.send("GET", f"/tickets/{ticket['id']}?wait=5", token)
    return guest["id"], None


def crowd(rig, tickets):
    """Each wish has whole tables' worth of tickets, so nobody should be left over."""
    site = rig.site()
    wishes = [WISHES[number // 4 % len(WISHES)] for number in range(tickets // 4 * 4)]
    with Wire(site) as wire, ThreadPoolExecutor(CLIENTS) as pool:
        players = [pool.submit(find_match, wire, wish) for wish in wishes]
        kills = wire.kill_until_done(players)
    told = dict(each.result() for each in players)
    seats = site.sql(
        "SELECT player_id, match_id FROM members JOIN matches ON id = match_id "
        "WHERE status <> 'finished'"
    )
    twice = sum(times > 1 for times in Counter(player for player, _ in seats).values())
    [(cancelled,)] = site.sql("SELECT count(*) FROM matches WHERE status = 'finished'")
    rig.report(f"{len(told):,} tickets", f"{kills} kills, {cancelled} rooms cancelled")
    rig.judge("players in two matches", twice, "", at_most=0)
    rig.judge("players left waiting", sum(each is None for each in told.values()), "", at_most=0)
    misled = sum(told[player] != match for player, match in seats)
    rig.judge("players in another match than they were told", misled, "", at_most=0)


def _queue(rig):
    """A service, and a closed ticket there to copy."""
    site = rig.site()
    service = rig.enter_context(closing(site.service()))
    guest = rig.enter_context(in_process(service)).guest()
    guest.send("DELETE", f"/tickets/{guest.post('/tickets', WISHES[0])['id']}")
    return site, service


def _seconds_a_match(site, service, waiting):
    """Fills one queue to that many tickets, all due, and times one round of the matchmaker."""
    now = database_time(service.db)
    site.sql(
        "WITH new AS (INSERT INTO players (id, name, created_at) "
        "SELECT left(md5(random()::text), 16), 'Player', 0 FROM generate_series(1, "
        f"{waiting} - (SELECT count(*) FROM tickets WHERE status = 'waiting')) RETURNING id) "
        "INSERT INTO tickets (player_id, id, status, request, queue, rating, created_at, "
        "held_until, seen_at, due_at, rivals) SELECT new.id, new.id, 'waiting', request, queue, "
        f"1000 + 1000 * random(), {now}, 0, 4e12, {now}, '' FROM new, tickets "
        "WHERE status = 'cancelled'"
    )
    site.sql(f"UPDATE tickets SET closed_at = {now} WHERE status = 'matched'")
    site.sql("VACUUM ANALYZE tickets")
    [(before,)], began = site.sql("SELECT count(*) FROM matches"), time.perf_counter()
    job.run(service)
    seconds = time.perf_counter() - began
    return seconds / (site.sql("SELECT count(*) FROM matches")[0][0] - before)


def cost(rig, waiting):
    queues = [(*_queue(rig), size) for size in (FEW, waiting)]
    times = [[_seconds_a_match(*queue) for queue in queues] for _ in range(TURNS)]
    few, many = map(median, zip(*times, strict=True))
    rig.report(f"making a match, with {FEW} tickets waiting", f"{1000 * few:.1f} ms")
    rig.judge(f"with {waiting:,}", many / few, at_most=1.5)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["crowd", "cost"])
    parser.add_argument("--tickets", type=int, default=2000)
    parser.add_argument("--waiting", type=int, default=10_000)
    args = parser.parse_args()
    with Rig() as rig:
        if "crowd" in args.parts:
            crowd(rig, args.tickets)
        if "cost" in args.parts:
            cost(rig, args.waiting)
    raise SystemExit(rig.missed > 0)


if __name__ == "__main__":
    main()
