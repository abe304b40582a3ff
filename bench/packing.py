"""What a packed Gin match to 100 takes on disk, and what packing costs its readers and play.

python -m bench.packing [sqlite] [postgres] [--rounds 60]

With few rounds, the first pages of each table and index count for much.
"""

import argparse
import dataclasses
import secrets
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle
from random import Random
from statistics import mean, median
from unittest import mock

import httpx

from bench.speed.rig import Rig, percentile
from harness.client import Caller, in_process, path_of, seat_people, succeeded
from harness.ledger import keep_ledger
from rummy_core.events import read_time
from rummy_core.sight import Onlooker
from rummy_service.features.packing import job
from rummy_service.matches.move_path import change
from rummy_service.matches.permissions import Permission
from rummy_service.matches.store import log
from rummy_service.platform.identity import SYSTEM
from rummy_service.platform.jobs.runner import JobRunner
from rummy_service.server.background import handlers
from rummy_service.service import Service

AT_ONCE = 20
"""Matches in a round. They are played side by side, and then packed."""
THINKING_MS = 500, 8000
READS = {"export": "/export", "replay of its last hand": "/hands/{hand}/replay"}
SPELL_SECONDS, SPELLS = 3, 4

_SIZES = {
    "postgres": "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables",
    "sqlite": "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1",
}
_RELEASE = "UPDATE matches SET pack_from = {} WHERE pack_from IS NOT NULL"


class Club:
    """Forty guests who play as the medium bot would, with a person's pauses in the log."""

    def __init__(self, site, service, nobody):
        self.site, self._service, self._rng = site, service, Random(1)
        self._pairs = [(nobody.guest(), nobody.guest()) for _ in range(AT_ONCE)]

    def play_round(self):
        """Each match with its host."""
        played = [(self._open(*pair), pair[0]) for pair in self._pairs]
        live, to_row = [match["id"] for match, _ in played], log.to_row
        # A hand is stored at a time, which is far quicker, and each event keeps its own time.
        with mock.patch.object(log, "to_row", lambda e, _: to_row(e, read_time(e["at"]))):
            while live := [match_id for match_id in live if self._play_hand(match_id)]:
                pass
        runner = JobRunner(self._service, handlers())
        while runner.run():
            pass
        keep_ledger(self.site)
        return [(host.match(match), host) for match, host in played]

    def pack(self):
        """The logs' times lie ahead, so the wait is less than none."""
        settings = dataclasses.replace(self._service.settings, pack_seconds=-86_400)
        with closing(Service(settings)) as service, mock.patch.object(job, "REST", 0):
            packer = job.Packer(service)
            while packer.run():
                pass

    def _open(self, host, guest):
        """With entropy from both, as the browser table gives."""
        match = host.create(options={"target": 100})
        succeeded(host.send("PUT", f"{path_of(match)}/entropy", {"entropy": secrets.token_hex(16)}))
        return guest.join(match, entropy=secrets.token_hex(16))

    def _play_hand(self, match_id):
        def decide(draft):
            scribe, deals = draft.scribe, draft.before.match.deals
            onlooker = Onlooker(
                log.read(draft.tx, match_id, range(deals[-1], scribe.match.seq + 1))
            )
            while (match := scribe.match).turn and match.deals == deals:
                seat, seen = match.turn.seat, len(scribe.events)
                scribe.now += self._rng.randint(*THINKING_MS)
                move = match.game.bots["medium"](onlooker.sight(match, seat), self._rng)
                scribe.play(seat, move, "player")
                onlooker.watch(scribe.events[seen:])

        done = change(self._service, SYSTEM, match_id, Permission.SYSTEM, decide)
        return not done.loaded.match.reason


def sizes(site):
    """Bytes by table, with its indexes. SQLite's free pages, which it uses first, are left out."""
    if site.kind == "postgres":
        site.sql("VACUUM")
    return Counter({table: int(size) for table, size in site.sql(_SIZES[site.kind])})


def disk(rig, club, rounds):
    """Growth once the space that rows leave behind is being used again, with no rewrite."""
    site, empty = club.site, sizes(club.site)
    played = club.play_round()
    rig.report("a match, unpacked", f"{(sizes(site) - empty).total() / AT_ONCE:,.0f} bytes")
    club.pack()
    for number in range(1, rounds):
        if number == (settling := rounds // 5 or 1):
            before = sizes(site)
        played += club.play_round()
        club.pack()
        after = sizes(site)
    count = (rounds - settling) * AT_ONCE
    rig.report(
        f"events in each of {len(played)} matches", f"{mean(m['seq'] for m, _ in played):.0f}"
    )
    [(packed,)] = site.sql("SELECT avg(length(data)) FROM packs")
    rig.report("its pack", f"{packed:,.0f} bytes")
    for table, grown in (after - before).most_common():
        rig.report(f"  growth of {table}", f"{grown / count:,.0f} bytes")
    grown = (after.total() - before.total()) / count / 1000
    rig.judge(f"growth for each of the last {count} matches", grown, " kB", at_most=5)
    site.sql("VACUUM FULL" if site.kind == "postgres" else "VACUUM")
    rewritten = (sizes(site).total() - empty.total()) / len(played) / 1000
    rig.judge("a match, once the database has been rewritten", rewritten, " kB", at_most=5)


def reading(rig, club, plain):
    """More matches than any cache holds. A second lot stays unpacked, and cancels any drift."""
    lots = {"packed": club.play_round() + club.play_round(), "control": club.play_round()}
    unpacked = ", ".join(f"'{match['id']}'" for match, _ in lots["control"])
    club.site.sql(f"{_RELEASE.format(2**60)} AND id IN ({unpacked})")

    def ratios():
        taken = defaultdict(list)
        for _ in range(5):
            for name, path in READS.items():
                for pair in zip(lots["packed"], cycle(lots["control"])):
                    for lot, (match, host) in zip(lots, pair, strict=True):
                        began = time.perf_counter()
                        answer = host.at(plain).send("GET", path_of(match) + path.format(**match))
                        taken[name, lot, match["id"]].append(time.perf_counter() - began)
                        answer.raise_for_status()
        best = Counter()
        for (name, lot, _), times in taken.items():
            best[name, lot] += min(times)
        return {name: best[name, "packed"] / best[name, "control"] for name in READS}

    before = ratios()
    club.pack()
    for name, ratio in ratios().items():
        rig.judge(f"{name}, packed ÷ unpacked", ratio / before[name], at_most=1.5)


def moving(rig, club, plain):
    """One worker, in spells with a backlog and without. A client moves every 20 ms."""
    site, taken, packed = club.site, {True: [], False: []}, "SELECT count(*) FROM packs"
    match, [(before,)] = {"turn": None}, site.sql(packed)
    for _ in range(SPELLS):
        for has_backlog in (True, False):
            site.sql(_RELEASE.format(0 if has_backlog else 2**60))
            time.sleep(1.5)
            until = time.monotonic() + SPELL_SECONDS
            while time.monotonic() < until:
                if not match["turn"]:
                    match, people = seat_people(plain)
                    move = "draw"
                began = time.perf_counter()
                answer = people[match["turn"]["seat"]].move(match, move)
                taken[has_backlog].append(time.perf_counter() - began)
                match, card = answer["match"], answer["hand"]["newest"]
                move = {"type": "discard", "card": card} if move == "draw" else "draw"
                time.sleep(0.02)
            if has_backlog:
                left = site.sql("SELECT count(*) FROM matches WHERE pack_from = 0")[0][0]
                assert left, "the backlog ran out"
    for name, figure in (("median", median), ("99th percentile", partial(percentile, share=0.99))):
        busy, quiet = (1000 * figure(taken[each]) for each in (True, False))
        shown = f"{busy / quiet:.2f}× ({busy:.1f} and {quiet:.1f} ms)"
        rig.report(f"a move's {name}, beside a backlog ÷ without", shown)
    rate = (site.sql(packed)[0][0] - before) / (SPELLS * (SPELL_SECONDS + 1))
    rig.report("matches that the worker packs", f"about {rate:.0f} a second")


def measure(rig, kind, rounds):
    site = rig.site(kind)
    service = site.service()
    with ExitStack() as stack:
        club = Club(site, service, stack.enter_context(in_process(service)))

        def served(**env):
            server = stack.enter_context(site.serve(**env))
            return server, Caller(stack.enter_context(httpx.Client(base_url=server.url)))

        disk(rig, club, rounds)
        server, plain = served(RUMMY_WEB_JOBS="off")
        reading(rig, club, plain)
        server.stop()
        for _ in range(8):
            club.play_round()
        site.sql(_RELEASE.format(2**60))
        moving(rig, club, served(RUMMY_PACK_SECONDS="1")[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs="*", default=["sqlite", "postgres"])
    parser.add_argument("--rounds", type=int, default=60, help=f"of {AT_ONCE} matches each")
    args = parser.parse_args()
    with Rig() as rig:
        for kind in args.databases:
            print(kind)
            measure(rig, kind, max(args.rounds, 2))
    raise SystemExit(rig.missed > 0)


if __name__ == "__main__":
    main()
