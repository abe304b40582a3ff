"""Playing a whole match, and searching all that each reader was told for what it may not know."""

import re
from collections import defaultdict
from contextlib import closing
from itertools import cycle
from typing import NamedTuple

from harness.client import Caller, moves_of, path_of
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM, hash_token

# A token is random text, in which something like a card can stand between two hyphens.
_CARD = re.compile(r"(?<![\w-])(?:(?:[A2-9TJQK]|10)[CDHS♣♦♥♠]|JK)(?![\w-])")
_PLAIN = str.maketrans("♣♦♥♠", "CDHS")


def cards_in(text):
    return {card.translate(_PLAIN).replace("10", "T") for card in _CARD.findall(str(text))}


class Heard(NamedTuple):
    reader: str
    what: str
    text: str
    cards: set
    """Those that it names, but for any that the reader had just named."""
    seq: int
    first_hand: int
    """It may speak of every hand from this one on."""


class Eavesdropper:
    def __init__(self, nobody, auditor, app, game, seats, **options):
        self.people = [app.sign_in("north"), *(nobody.guest() for _ in range(seats - 1))]
        self.match = self.people[0].create(game, seats=seats, options=options)
        for person in self.people[1:]:
            self.match = person.join(self.match)
        self.readers = {f"seat {seat}": person for seat, person in enumerate(self.people)}
        self.readers |= {"watcher": nobody, "auditor": Caller(nobody.http, auditor)}
        self.readers |= {"stranger": nobody.guest(), "app": app}
        self.heard = []
        self._probes = cycle(_PROBES)

    def play(self, resignations):
        """To the match's end. `resignations` says which seat resigns at which step."""
        step = 0
        while self.match["status"] != "finished":
            self._look_around()
            turn = self.match["turn"]["seat"]
            if step in resignations:
                self._act(resignations[step], f"{path_of(self.match)}/resign", None)
            else:
                self._act(turn, moves_of(self.match), {"type": "auto"})
            step += 1
        for reader in self.readers:
            self.ask(reader, "GET", f"{path_of(self.match)}/export", first_hand=1)

    def ask(self, reader, method, path, body=None, *, first_hand=None, **params):
        if reader == "watcher":
            params["watch"] = self.match["watch"]
        response = self.readers[reader].send(method, path, body, params=params)
        text = f"{response.headers.multi_items()} {response.text}"
        named = cards_in(text)
        if path.endswith("hint") and response.is_success:
            # A hint's reason lists cards that would help, wherever they are. The core's conformance
            # suite shows that it does not depend on where they are.
            hint = response.json()
            named -= cards_in(hint["reason"]) - cards_in(hint["move"])
        what, first_hand = f"{method} {path}", first_hand or self.match["hand"]
        self.heard.append(
            Heard(reader, what, text, named - cards_in(body), self.match["seq"], first_hand)
        )
        return response

    def listen(self, messages):
        """Each message of a stream is held to what was public when its event happened."""
        hand = 1
        for message in messages:
            event = message["data"]
            hand = event.get("data", {}).get("hand", hand)
            heard = Heard("watcher", "the stream", str(message), cards_in(message), 0, hand)
            self.heard.append(heard._replace(seq=event["seq"]))

    def _act(self, seat, path, body):
        answer = self.ask(f"seat {seat}", "POST", path, body).raise_for_status().json()
        self.match = answer.get("match", answer)
        self.heard[-1] = self.heard[-1]._replace(seq=self.match["seq"])

    def _look_around(self):
        """Everybody reads the hand, and tries one other thing."""
        at = path_of(self.match)
        hand, probe = f"{at}/hands/{self.match['hand']}", next(self._probes)
        for reader in self.readers:
            self.ask(reader, "GET", hand)
            probe(lambda *a, who=reader, **k: self.ask(who, *a, **k), at, hand, self.match)


# The moves are illegal at any time, so that a probe never changes the match.
_PROBES = [
    lambda ask, at, hand, match: ask("GET", f"{hand}/hint"),
    lambda ask, at, hand, match: ask("GET", f"{hand}/replay"),
    lambda ask, at, hand, match: ask("GET", f"{hand}/review"),
    lambda ask, at, hand, match: ask("GET", f"{at}/audit", first_hand=1),
    lambda ask, at, hand, match: ask("GET", f"{at}/export", first_hand=1),
    lambda ask, at, hand, match: ask("GET", f"{at}/hands", first_hand=1),
    lambda ask, at, hand, match: ask("POST", f"{hand}/moves", {"type": "knock", "card": "JK"}),
    lambda ask, at, hand, match: ask("POST", f"{hand}/moves", {"type": "meld", "cards": ["2C"]}),
    lambda ask, at, hand, match: ask("GET", hand, at=match["seq"] - 1, first_hand=1),
    lambda ask, at, hand, match: ask("GET", hand, at=match["seq"] + 1),
    lambda ask, at, hand, match: ask("GET", f"{hand}/moves"),
    lambda ask, at, hand, match: ask("GET", f"{at}/events", first_hand=1),
    lambda ask, at, hand, match: ask("GET", f"{at}/hands/current"),
    lambda ask, at, hand, match: ask("GET", f"{at}/scores"),
    lambda ask, at, hand, match: ask(
        "GET", f"{at}/events", view="true", after=max(match["seq"] - 5, 0), first_hand=1
    ),
    lambda ask, at, hand, match: ask("GET", at),
    lambda ask, at, hand, match: ask("GET", "/matches"),
    lambda ask, at, hand, match: ask("GET", "/players/me/export", first_hand=1),
    lambda ask, at, hand, match: ask("GET", "/players/me/tokens"),
    lambda ask, at, hand, match: ask("GET", f"/players/{match['creator']}"),
]


class Truth:
    """Who could know what and when, worked out from the replays once the match is over."""

    def __init__(self, table, site):
        self._readers, self._match = table.readers, table.match
        with closing(site.service()) as service:
            loaded = load_match(service.db, SYSTEM, table.match["id"])
        assert loaded.secret(0) == table.match["commitment"]
        self._secrets = {loaded.secret(hand): hand for hand in range(1, 201)}
        self._learnt = defaultdict(dict)
        self._ended = {}
        resigned = set()
        for hand in range(1, table.match["hand"] + 1):
            replay = table.people[0].get(f"{path_of(table.match)}/hands/{hand}/replay", limit=1000)
            for step in replay["items"]:
                event, then = step["event"], step["table"]
                if event["type"] == "seat_resigned":
                    resigned.add(event["data"]["seat"])
                self._learn("all", hand, event, [then["pile_cards"], then.get("table")])
                for held in then["hands"]:
                    if held["seat"] not in resigned:
                        self._learn(f"seat {held['seat']}", hand, event, held["cards"])
            self._learn("all", hand, event, then["hands"])
            self._ended[hand] = event["seq"]

    def _learn(self, who, hand, event, cards):
        for card in cards_in(cards):
            self._learnt[who].setdefault((hand, card), event["seq"])

    def leaks(self, heard):
        known = {
            card
            for who in ([] if heard.reader in ("stranger", "log") else ["all", heard.reader])
            for (hand, card), seq in self._learnt[who].items()
            if hand >= heard.first_hand and seq <= heard.seq
        }
        found = [f"card {card}" for card in sorted(heard.cards - known)]
        for text in re.findall("[0-9a-f]{64}", heard.text):
            hand = self._secrets.get(text)
            if hand and self._ended.get(hand, heard.seq + 1) > heard.seq:
                found.append(f"secret of hand {hand}")
        found += [name for name, text in self._private(heard.reader) if text in heard.text]
        return [f"{heard.reader} saw {leak} in {heard.what}, at seq {heard.seq}" for leak in found]

    def _private(self, reader):
        if not reader.startswith("seat"):
            yield from ((f"{name} key", self._match[name]) for name in ("invite", "watch"))
        for name, caller in self._readers.items():
            if caller.token:
                yield f"token of {name}", caller.token
                yield f"token hash of {name}", hash_token(caller.token).hex()


def leaks(table, site, log):
    """`log` is all that the server wrote. It may hold no card and no secret, ever."""
    lines = [Heard("log", "a line", line, cards_in(line), 0, 1) for line in log.splitlines()]
    truth = Truth(table, site)
    return [leak for heard in table.heard + lines for leak in truth.leaks(heard)]
