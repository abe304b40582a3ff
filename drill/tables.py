"""Playing matches while noting every acknowledgement, and holding the logs to those notes."""

import threading
import time
from collections import Counter
from dataclasses import dataclass, field

from drill.wire import PATIENCE_SECONDS, Refused, Stuck

# People, and the rest of the request. A target makes hands follow one another.
_LINE_UPS = [
    (2, {"game": "gin"}),
    (2, {"game": "rummy"}),
    (1, {"game": "gin", "bots": ["easy"], "options": {"target": 50}}),
    (2, {"game": "rummy", "seats": 3, "bots": ["easy"]}),
    (2, {"game": "gin", "options": {"target": 50}}),
    (3, {"game": "rummy", "seats": 3, "options": {"target": 50}}),
]
_ROUTINE = ("take", "discard", "put_back", "swap_joker")
# The share of moves that are `auto`, and of turns that begin with no look at the hand. Thinking
# and looking cost the servers more than a move does.
_AUTOS, _BLIND_DRAWS = 0.08, 0.85


class Tally:
    def __init__(self):
        self.counts = Counter()
        self._guard = threading.Lock()

    def add(self, what, amount=1):
        with self._guard:
            self.counts[what] += amount


@dataclass
class Notes:
    """What the clients of one match were told."""

    match_id: str
    hashes: set = field(default_factory=set)
    own_moves: list = field(default_factory=list)


class Table:
    """One thread's people, who play match after match."""

    def __init__(self, number, wire, rng, tally, *, keyed):
        self._people, self._request = _LINE_UPS[number % len(_LINE_UPS)]
        self.wire, self._rng, self._tally, self._keyed = wire, rng, tally, keyed
        self._tokens = {}
        self._notes = []
        self.findings = []
        self.new_player = lambda: wire.post("/players", None, {})
        """Gives an `id` and a `token`. A check may replace it, to seat an app's players."""
        self.reads_may_be_lost = False
        """A failover may undo what was read and never acknowledged. See docs/failover.md."""
        self._last_read = None

    @property
    def match_id(self):
        return self._notes[-1].match_id if self._notes else None

    @property
    def match_ids(self):
        return [notes.match_id for notes in self._notes]

    def play_until(self, last_call):
        """The match in play is then played out, which shows that it is not stuck."""
        try:
            guests = [self.new_player() for _ in range(self._people)]
            self._tokens = {guest["id"]: guest["token"] for guest in guests}
            while not (self._notes and last_call.is_set()):
                self._play(self._open())
        except Stuck as error:
            self.findings.append(("stuck", str(error)))
        except Refused as error:
            self.findings.append(("refused", str(error)))

    def compare_with_logs(self):
        for notes in self._notes:
            where = f"match {notes.match_id}"
            try:
                log = self.wire.get(f"/matches/{notes.match_id}/export", self._host)["events"]
            except Refused as error:
                self.findings.append(("lost", str(error)))
                continue
            for seq, _ in sorted(notes.hashes - {(e["seq"], e["hash"]) for e in log}):
                self.findings.append(("lost", f"{where}: event {seq} was acknowledged"))
            moves = [e for e in log if e["type"] == "move_made"]
            played = Counter(e["seq"] for e in moves if e["data"]["by"] in ("player", "auto"))
            for seq in played - Counter(notes.own_moves):
                self.findings.append(("twice", f"{where}: no answer accounts for move {seq}"))
            for seq in Counter(notes.own_moves) - played:
                self.findings.append(("lost", f"{where}: move {seq} is not an answer's own"))
            if log[-1]["type"] != "match_ended":
                self.findings.append(("stuck", f"{where} never ended"))
            self._tally.add("bots' moves", len(moves) - played.total())

    @property
    def _host(self):
        return next(iter(self._tokens.values()))

    def _open(self):
        match = self.wire.post("/matches", self._host, self._request)
        self._notes.append(Notes(match["id"]))
        self._tally.add("matches")
        for token in list(self._tokens.values())[1:]:
            invite = {"invite": match["invite"]}
            match = self.wire.post(f"/matches/{match['id']}/seats", token, invite)
        return match

    def _play(self, match):
        path, hand = f"/matches/{match['id']}", None
        self._last_read = None
        while (match := self._confirmed(path, match))["status"] != "finished":
            player = match["seats"][match["turn"]["seat"]]["player"]
            if player is None:
                match, hand = self._await_bot(path, match["seq"]), None
                continue
            token, hand_path = self._tokens[player["id"]], f"{path}/hands/{match['hand']}"
            try:
                if hand and hand["legal_moves"]:
                    move = self._choose(hand)
                elif hand and hand["turn"] and hand["stock"] and self._rng.random() < _BLIND_DRAWS:
                    move = {"type": "draw"}
                else:
                    move = self._choose(self.wire.get(hand_path, token))
                answer = self.wire.post(f"{hand_path}/moves", token, move, keyed=self._keyed)
            except Refused as error:
                if not self._read_was_lost(path):
                    self.findings.append(("refused", str(error)))
                if len(self.findings) > 100:
                    raise
                match, hand = self._read(path), None
            else:
                self._note(answer)
                match, hand = answer["match"], answer["hand"]

    def _choose(self, hand):
        """A repeated `auto` would be legal, so only its key can keep it from acting twice."""
        legal = hand["legal_moves"]
        eager = [move for move in legal if move["type"] not in _ROUTINE]
        if not legal or self._rng.random() < _AUTOS:
            return {"type": "auto"}
        if not eager and (deadwood := hand.get("deadwood_after")):
            legal = [min(legal, key=lambda move: deadwood.get(move.get("card"), 999))]
        return self._rng.choice(eager or legal)

    def _note(self, answer):
        notes = self._notes[-1]
        notes.own_moves.append(answer["events"][0]["seq"])
        notes.hashes |= {(e["seq"], e["hash"]) for e in [*answer["events"], answer["receipt"]]}
        self._tally.add("acknowledged moves")
        self._last_read = None

    def _await_bot(self, path, seq):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not self.wire.get(f"{path}/events?after={seq}&wait=10", self._host)["items"]:
            if self._read_was_lost(path):
                break
            if time.monotonic() > give_up:
                raise Stuck(f"the bot of {path} did not move")
        return self._read(path)

    def _read(self, path):
        while True:
            match = self.wire.get(path, self._host)
            if not self.reads_may_be_lost:
                return match
            if event := self._event(path, match["seq"]):
                self._last_read = event
                return match

    def _event(self, path, seq):
        found = self.wire.get(f"{path}/events?after={seq - 1}&limit=1", self._host)["items"]
        return found[0] if found else None

    def _read_was_lost(self, path):
        """Only a loss that the log shows excuses a refusal."""
        read, self._last_read = self._last_read, None
        if not read or self._event(path, read["seq"]) == read:
            self._last_read = read
            return False
        self._tally.add("reads that a failover undid")
        return True

    def _confirmed(self, path, match):
        """An ending that was only read is not final until an export has it."""
        while match["status"] == "finished" and self._last_read:
            self.wire.get(f"{path}/export", self._host)
            if not self._read_was_lost(path):
                break
            match = self._read(path)
        return match
