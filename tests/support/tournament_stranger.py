"""A checker written from docs/tournaments.md alone. It imports nothing of the product.

It pairs a Swiss by trying every pairing, so it suits only a few players. It takes each match's own
log as sound, and checks no signature.
"""

import json
from collections import Counter
from datetime import datetime, timedelta
from hashlib import sha256, shake_256


def jcs(value):
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def draw(tournament_id, secret, entropy):
    key = sha256(jcs({"entropy": entropy, "secret": secret, "tournament_id": tournament_id}))
    stream, order = shake_256(key.digest() + b"draw").digest(8192), sorted(entropy)
    words = (int.from_bytes(stream[at : at + 4]) for at in range(0, len(stream), 4))
    for i in range(len(order) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order


def pairings(players):
    if not players:
        yield []
    for rival in players[1:]:
        for others in pairings([each for each in players[1:] if each != rival]):
            yield [[players[0], rival], *others]


def swiss(players, history):
    """`players` as drawn. `history` is each earlier table, as its players and its winner."""
    wins = Counter(winner for _, winner in history)
    met = Counter(frozenset(table) for table, _ in history)
    order, tables, bye = sorted(players, key=lambda each: -wins[each]), [], []

    def repeats(pairing):
        return sum(met[frozenset(table)] for table in pairing)

    def cost_of_bye(player):
        others = [each for each in order if each != player]
        return met[frozenset([player])], min(map(repeats, pairings(others))), -order.index(player)

    if len(order) % 2:
        bye = [[min(order, key=cost_of_bye)]]
        order.remove(bye[0][0])
    for score in sorted({wins[each] for each in order}, reverse=True):
        group = [each for each in order if wins[each] >= score]

        def inside(pairing, group=group):
            return [table for table in pairing if table[1] in group]

        def cost(pairing, group=group):
            rivals = {a: group.index(b) for a, b in inside(pairing)}
            return repeats(pairing), -len(rivals), [rivals.get(a, len(group)) for a in group]

        tables += (chosen := inside(min(pairings(order), key=cost)))
        order = [each for each in order if not any(each in table for table in chosen)]
    return tables + bye


def knockout(players, history, last_winners):
    size = 1 << (len(players) - 1).bit_length()
    count, half, left = size - len(players), size // 2, list(players)
    if not history:
        sizes = [1 if (t + 1) * count // half > t * count // half else 2 for t in range(half)]
        return [[left.pop(0) for _ in range(each)] for each in sizes]

    def claim(player):
        had = sum(table == [player] for table, _ in history)
        return had, last_winners[last_winners.index(player) ^ 1] in players

    byes = sorted(players, key=claim)[:count]
    others = [each for each in players if each not in byes]
    tables = [[each] for each in byes] + [others[at : at + 2] for at in range(0, len(others), 2)]
    return sorted(tables, key=lambda table: players.index(table[0]))


class Tournament:
    def __init__(self, export):
        self.logs = {m["events"][0]["data"]["match_id"]: m["events"] for m in export["matches"]}
        self.entropy, self.order, self.out, self.removed = {}, [], set(), set()
        self.history, self.open, self.winners, self.missed = [], {}, [], Counter()
        self.round, self.hash = 0, "00" * 32
        for seq, event in enumerate(export["events"], 1):
            body = jcs({name: event[name] for name in ("seq", "at", "type", "data")})
            self.hash = sha256(bytes.fromhex(self.hash) + body).hexdigest()
            assert (event["seq"], event["hash"]) == (seq, self.hash)
            getattr(self, event["type"])(**event["data"])
        assert export["seal"]["hash"] == self.hash

    def left(self):
        pool = self.winners if self.round and self.terms["format"] == "knockout" else self.order
        return [each for each in pool if each and each not in self.out]

    def is_over(self):
        most = self.terms["rounds"] or (len(self.order) - 1).bit_length()
        return len(self.left()) < 2 or self.round == most

    def match_id(self, table):
        return sha256(jcs({"event": self.hash, "table": table})).hexdigest()[:16]

    def tournament_created(self, **terms):
        self.terms = terms

    def player_entered(self, player, entropy):
        self.entropy[player] = entropy

    def player_withdrew(self, player, by):
        if not self.order:
            del self.entropy[player]
            return
        self.out.add(player)
        if by != "player":
            self.removed.add(player)

    def tournament_started(self, secret):
        assert sha256(bytes.fromhex(secret)).hexdigest() == self.terms["commitment"]
        self.order = draw(self.terms["tournament_id"], secret, self.entropy)

    def round_paired(self, tables, **data):
        assert not self.open
        assert not self.is_over()
        if self.terms["format"] == "swiss":
            assert tables == swiss(self.left(), self.history)
        else:
            assert tables == knockout(self.left(), self.history, self.winners)
        self.round += 1
        assert data["round"] == self.round
        self.winners = [table[0] if len(table) == 1 else None for table in tables]
        self.history += [(table, table[0]) for table in tables if len(table) == 1]
        self.open = {n: (each, self.match_id(n), 1) for n, each in enumerate(tables) if each[1:]}

    def table_ended(self, table, result, winner, absent, **said):
        players, match_id, attempt = self.open.pop(table)
        won, missing = self.read_match(players, match_id, said) if said["hash"] else (None, [])
        present = [each for each in players if each not in self.out and each not in missing]
        if won:
            expected = "played", won
        elif len(present) < 2:
            expected = "forfeit", present[0] if present else None
        else:
            expected = (
                ("replay", None) if attempt < 3 else ("lot", min(players, key=self.order.index))
            )
        assert (result, winner, absent) == (*expected, missing)
        if result == "replay":
            self.open[table] = players, self.match_id(table), attempt + 1
            return
        self.history.append((players, winner))
        self.winners[table] = winner
        self.missed.update(absent)
        self.out.update(each for each in absent if self.missed[each] == 2)

    def read_match(self, players, match_id, said):
        first, *events, last = self.logs[match_id]
        assert (said["match_id"], said["hash"], last["type"]) == (
            match_id,
            last["hash"],
            "match_ended",
        )
        assert all(first["data"][name] == self.terms[name] for name in ("game", "options"))
        seated = set()
        for event in events:
            if event["type"] in ("seat_taken", "seat_left"):
                player = players[event["data"]["seat"]]
                assert event["data"].get("player", player) == player
                seated ^= {player}
        lasted = datetime.fromisoformat(last["at"]) - datetime.fromisoformat(first["at"])
        ran_out = lasted >= timedelta(seconds=self.terms["show_up_seconds"])
        absent = []
        if len(seated) < 2 and said["declined_by"]:
            absent = [said["declined_by"]]
        elif said["cancelled_by"] == "tournament" and ran_out:
            absent = [each for each in players if each not in seated]
        seat = last["data"]["winner"]
        return None if seat is None else players[seat], absent

    def tournament_ended(self, status, standings, **_):
        if status == "cancelled":
            return
        assert not self.open
        assert self.is_over()
        wins = Counter(winner for _, winner in self.history)

        def score(player):
            if self.terms["format"] == "knockout":
                return player not in self.removed, wins[player], player in self.left()
            theirs = [(table, winner) for table, winner in self.history if player in table]
            rivals = [(wins[r], w == player) for table, w in theirs for r in table if r != player]
            tie_breaks = sum(n for n, _ in rivals), sum(n for n, beaten in rivals if beaten)
            return player not in self.removed, wins[player], *tie_breaks

        assert [(each["player"], each["rank"], each["wins"]) for each in standings] == [
            (player, 1 + sum(score(other) > score(player) for other in self.order), wins[player])
            for player in sorted(self.order, key=score, reverse=True)
        ]
