"""Real logs, written by the referee, that between them hold every kind of event and ending."""

import json
from functools import cache, partial
from hashlib import sha256
from random import Random

from harness.house_rules import combination
from rummy_core import referee, seating
from rummy_core.events import LOG_FORMAT
from rummy_core.games import GAMES
from rummy_core.moves import DRAW, TAKE
from rummy_core.options import with_defaults
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_core.sight import Onlooker
from rummy_service.platform.keys.signing import SigningKey
from tests.support.vectors import FOLDER

VECTORS = FOLDER / "logs"
KEY = SigningKey(b"the key of the service, 32 bytes")
KEYS = {KEY.id: KEY.public_key}
NOON = 1_800_014_400_000


class Sitting:
    """A match played straight on the referee, a second between actions."""

    def __init__(self, game="gin", seats=("ann", "bob"), name="m", rematch_of=None, **options):
        secrets = partial(secret_of, sha256(name.encode()).digest())
        options = with_defaults(GAMES[game], options)
        created = seating.create(name, game, len(seats), options, secrets(0), rematch_of)
        self.scribe, self.random = Scribe(created.match, secrets, NOON), Random(name)
        self.scribe.write(created)
        for number, taker in enumerate(seats):
            if taker:
                self.do(seating.seat_bot if taker == "easy" else seating.seat_player, number, taker)

    @property
    def match(self):
        return self.scribe.match

    @property
    def events(self):
        return copied(self.scribe.events)

    def do(self, decide, *details):
        self.scribe.now += 1000
        self.scribe.write(decide(self.match, *details))
        return self

    def start(self):
        return self.do(referee.start, self.scribe.secrets)

    def play(self, move=None, by=None):
        match, seat = self.match, self.match.turn.seat
        by = by or ("bot" if match.seats[seat].bot else "player")
        self.scribe.now = max(self.scribe.now + 1000, match.deadline if by == "clock" else 0)
        self.scribe.play(seat, move or self._sensible_move(), by)
        return self

    def turn(self, by=None, *, idly=False):
        """Plays out the turn; idly, by throwing away the card drawn."""
        began = self.match.turn_began
        while self.match.turn and self.match.turn_began == began:
            hand = self.match.hand
            thrown = DRAW._replace(type="discard", card=hand.newest) if hand.newest else DRAW
            self.play(thrown if idly else None, by)
        return self

    def turns(self, count):
        for _ in range(count):
            self.turn()
        return self

    def finish(self):
        while self.match.turn:
            self.play()
        return self

    def _sensible_move(self):
        hand = self.match.hand
        legal = hand.legal_moves()
        if hand.turn.phase == "draw":
            takes = TAKE in legal and self.random.random() < 0.25
            return TAKE if takes else next(move for move in legal if move != TAKE)
        if bold := [move for move in legal if move.type not in ("discard", "put_back")]:
            return self.random.choice(bold)
        if self.match.game.name == "gin":
            left = hand.deadwood_after(hand.turn.seat)
            return min(legal, key=lambda move: left[move.card])
        return self.random.choice(legal)


def copied(value):
    return json.loads(json.dumps(value))


def vector(name):
    return json.loads((VECTORS / f"{name}.json").read_text())["events"]


def receipt(events, seq, key=KEY):
    return key.head(events[0]["data"]["match_id"], seq, events[seq - 1]["hash"])


def sealed(events, key=KEY):
    return {"format": LOG_FORMAT, "events": events, "seal": receipt(events, len(events), key)}


def seq_of(events, kind, **data):
    """The first event of this type whose data, or whose move, has these values."""
    return next(
        event["seq"]
        for event in events
        if event["type"] == kind
        and data.items() <= (event["data"] | event["data"].get("move", {})).items()
    )


def _gin():
    """A rematch with a change of seats, entropy, `auto`, a clock, a score and a resignation."""
    table = Sitting("gin", ("ann", "cat"), "gin", rematch_of="old", target=500, turn_seconds=30)
    table.do(seating.leave, 1).do(seating.seat_bot, 1, "easy").do(seating.add_entropy, 0, "tea")
    table.start()
    for by in ("auto", "clock"):
        if table.match.turn.seat == 1:
            table.turn()
        table.turn(by)
    while table.match.hand_number == 1:
        table.play()
    return table.turns(1).do(referee.resign, 0, "player")


def _rummy():
    """Six seats, every kind of move, a reshuffle, and a bot that takes a seat over."""
    table = Sitting("rummy", ("ann", "bob", "cat", "easy", "dan", "eve"), "rummy 4", opening=30)
    table.do(seating.add_entropy, 2, "rain").start()
    table.turn().do(referee.resign, 1, "player")
    while table.match.turn and not table.match.reshuffles:
        table.turn(idly=True)
    return table.finish()


def _house(seed):
    """One scored hand between two who play as medium, under a seeded choice of house rules."""
    table, onlooker = Sitting(name=f"house {seed}", **combination(seed)).start(), Onlooker()
    watched = 0
    while turn := (match := table.match).turn:
        onlooker.watch(table.scribe.events[watched:])
        watched = match.seq
        table.play(match.game.bots["medium"](onlooker.sight(match, turn.seat), table.random))
    return table


HOUSES = {f"house {seed}": partial(_house, seed) for seed in (4, 11, 77)}
"""Between them: a pass, a low limit, a doubled hand and big gin."""


@cache
def _written(game):
    return json.dumps({"gin": _gin, "rummy": _rummy, **HOUSES}[game]().events)


def full_log(game):
    return json.loads(_written(game))
