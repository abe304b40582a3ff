"""A Swiss on two servers that are killed, and what a round of 1,024 costs.

python -m bench.tournaments [swiss] [pairing] [clocks] [--players 256] [--rounds 8]
"""

import argparse
import json
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

import httpx

from bench.speed.rig import Rig, cpu_seconds
from bench.wire import Wire
from harness.apps import new_app
from harness.client import Caller
from harness.site import eventually
from rummy_core.events import read_time
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.state import PLAYERS, ROUNDS, State

CLIENTS, SHOW_UP_SECONDS, WARM_SECONDS = 16, 60, 5
SWISS = {"name": "Bench", "game": "gin", "format": "swiss", "options": {"turn_seconds": 600}}


class Club:
    """The clients of one tournament. Every tenth player enters and never comes."""

    def __init__(self, wire, pool, players, rounds):
        self._send, self._pool = wire.send, pool
        self.owner = wire.send("POST", "/players", body={})["token"]
        body = SWISS | {"rounds": rounds, "show_up_seconds": SHOW_UP_SECONDS}
        made = wire.send("POST", "/tournaments", self.owner, body)
        self.path = f"/tournaments/{made['id']}"
        self.tokens = dict(pool.map(self._enter, [made["invite"]] * players))
        self.present = {player for n, player in enumerate(self.tokens) if n % 10 != 9}
        self.rounds, self.misled = [], []

    def get(self, tail=""):
        return self._send("GET", self.path + tail, self.owner)

    def play(self):
        self._send("POST", f"{self.path}/start", self.owner)
        while (now := self.get())["status"] == "playing":
            if now["round"] == len(self.rounds):
                time.sleep(0.5)
                continue
            self.rounds.append(self.get(f"/rounds/{len(self.rounds) + 1}?limit=1000")["items"])
            tables = [table for table in self.rounds[-1] if table["match_id"]]
            dealt = filter(None, list(self._pool.map(self._sit, tables)))
            list(self._pool.map(self._play, dealt))

    def _enter(self, invite):
        guest = self._send("POST", "/players", body={})
        entry = {"invite": invite, "entropy": secrets.token_hex(8)}
        self._send("POST", f"{self.path}/players", guest["token"], entry)
        return guest["id"], guest["token"]

    def _sit(self, table):
        match = {}
        for player in self.present.intersection(table["players"]):
            token, seat = self.tokens[player], {"entropy": secrets.token_hex(8)}
            if self._send("GET", self.path, token)["you"]["match_id"] != table["match_id"]:
                self.misled.append(player)
            match = self._send("POST", f"/matches/{table['match_id']}/seats", token, seat)
        return match if match.get("status") == "playing" else None

    def _play(self, match):
        """One turn, and then either resigns."""
        at, tokens = (
            f"/matches/{match['id']}",
            [self.tokens[s["player"]["id"]] for s in match["seats"]],
        )
        mover = tokens[match["turn"]["seat"]]
        card = self._send("POST", f"{at}/hands/1/moves", mover, {"type": "draw"})["hand"]["newest"]
        self._send("POST", f"{at}/hands/1/moves", mover, {"type": "discard", "card": card})
        self._send("POST", f"{at}/resign", secrets.choice(tokens))


def swiss(rig, players, rounds):
    site = rig.site()
    with Wire(site) as wire, ThreadPoolExecutor(CLIENTS + 1) as pool:
        club = Club(wire, pool, players, rounds)
        kills = wire.kill_until_done([playing := pool.submit(club.play)])
        playing.result()
        eventually(lambda: "proof" in club.get("/export?round=1"))
        export = club.get("/export")
        (site.folder / "cup.json").write_text(json.dumps(export))
        (site.folder / "keys.json").write_text(json.dumps(wire.send("GET", "/keys")))
    tables = [table for each in club.rounds for table in each if table["match_id"]]
    made = {match_id for (match_id,) in site.sql("SELECT id FROM matches")}
    paired = {table["match_id"] for table in tables}
    seats = [
        Counter(player for table in each for player in table["players"]) for each in club.rounds
    ]
    results = [event["data"] for event in export["events"] if event["type"] == "table_ended"]
    forfeits = sum(result["result"] == "forfeit" for result in results)
    done = f"{len(made):,} matches, {forfeits} forfeits, {kills} kills"
    rig.report(f"{players} players, {len(club.rounds)} rounds", done)
    for what, count in {
        "rounds that were not played": rounds - len(club.rounds),
        "pairings with no match, and matches with no pairing": len(made ^ paired),
        "pairings made twice": len(tables) - len({frozenset(t["players"]) for t in tables}),
        "players not at exactly one table of a round": sum(
            each[player] != 1 for each in seats for player in club.present
        ),
        "players sent to another table than their own": len(club.misled),
        "players who came and were forfeited": sum(
            player in club.present for result in results for player in result["absent"]
        ),
        "exit code of `rummy verify`": site.rummy(
            "verify", site.folder / "cup.json", "--key", site.folder / "keys.json", seconds=900
        ).returncode,
        "exit code of `rummy audit`": site.rummy("audit", seconds=900).returncode,
    }.items():
        rig.judge(what, count, "", at_most=0)


def pairing(rig):
    """The rules alone, over the most rounds that there can be."""

    def then(*steps):
        nonlocal state
        for step in steps:
            state = state.after([referee.as_event(state, step, 0)])

    state, rng, seconds = State(), Random(1), []
    terms = {"tournament_id": "bench", "format": "swiss", "rounds": ROUNDS[-1]}
    then(referee.Step("tournament_created", terms))
    then(*(referee.enter(str(n), None) for n in range(PLAYERS[-1])), referee.start("00" * 32))
    for _ in ROUNDS:
        began = time.process_time()
        then(referee.between_rounds(state))
        seconds.append(time.process_time() - began)
        for number, table in state.open_tables().items():
            won = referee.Ending(
                "", rng.choice(table.players), frozenset(table.players), 0, None, None
            )
            then(referee.end_table(state, number, won))
        then(referee.withdraw(rng.choice(state.draw), "player"))
    rig.judge(f"pairing 1,024, the slowest of {len(ROUNDS)} rounds", max(seconds), " s", at_most=2)


def _lateness(log):
    """Of each turn that the clock played, in seconds."""
    for before, event in pairwise(log):
        is_by_clock = event["type"] == "move_made" and event["data"]["by"] == "clock"
        if is_by_clock and (
            before["type"] == "hand_dealt" or before["data"]["seat"] != event["data"]["seat"]
        ):
            yield (read_time(event["at"]) - read_time(before["at"])) / 1000 - 1


def clocks(rig):
    """One worker runs round 1 of 1,024 alone, and round 2 beside tables on a clock of a second."""
    site = rig.site()
    server = rig.enter_context(site.serve())
    app = new_app(Caller(rig.enter_context(httpx.Client(base_url=server.url, timeout=60))), site)
    people = {each.id: each for each in (app.sign_in(str(n)) for n in range(PLAYERS[-1]))}
    path = "/tournaments/" + app.post("/tournaments", SWISS | {"show_up_seconds": 3600})["id"]
    for player in people:
        app.post(f"{path}/players", {"player": player})
    pair = [app.sign_in(name).id for name in ("ann", "bob")]

    def is_seated(number):
        return site.sql("SELECT rounds_seated FROM tournaments") == [(number,)]

    def decline(table):
        people[table["players"][0]].post(f"/matches/{table['match_id']}/resign")

    def open_tables_until(is_done):
        tables = []
        while not is_done():
            tables.append(app.create(players=pair, seated=True, options={"turn_seconds": 1}))
            time.sleep(1)
        return tables

    began = cpu_seconds(server)
    app.post(f"{path}/start")
    eventually(lambda: time.sleep(0.5) or is_seated(1), 600)
    cost = cpu_seconds(server) - began
    rig.report("the worker's CPU for a round of 1,024, with its 512 matches", f"{cost:.1f} s")
    *others, last = app.get(f"{path}/rounds/1", limit=1000)["items"]
    for table in others:
        decline(table)
    warm_at = time.monotonic() + WARM_SECONDS
    tables = open_tables_until(lambda: time.monotonic() > warm_at)
    decline(last)
    tables += open_tables_until(lambda: is_seated(2))
    late = [each for match in tables for each in _lateness(app.log(match))]
    rig.judge(f"the latest of {len(late)} clocks beside round 2", max(late), " s", at_most=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["swiss", "pairing", "clocks"])
    parser.add_argument("--players", type=int, default=256)
    parser.add_argument("--rounds", type=int, default=8)
    args = parser.parse_args()
    with Rig() as rig:
        if "swiss" in args.parts:
            swiss(rig, args.players, args.rounds)
        if "pairing" in args.parts:
            pairing(rig)
        if "clocks" in args.parts:
            clocks(rig)
    raise SystemExit(rig.missed > 0)


if __name__ == "__main__":
    main()
