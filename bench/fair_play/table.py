"""Matches between programs that sit as people, and may cheat."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from rummy_core import seating
from rummy_core.cards import Card
from rummy_core.events import Event
from rummy_core.game import Sight
from rummy_core.match import Match
from rummy_core.moves import Move
from rummy_core.referee import deal_of, resign
from rummy_core.scribe import Scribe
from rummy_core.sight import Onlooker

TARGETS = {"gin": 100, "rummy": 200}

Style = Callable[[Sight, Random], Move | None]
"""None resigns."""


class Player(NamedTuple):
    id: str
    style: Style
    peek: Callable[[Sight, Move, Sequence[Card]], Move] | None = None
    """Sees the stock, and may change the style's move."""
    favoured: Callable[[Sequence[Card]], float] | None = None
    """In one hand of five, the dealer gives this player the best of three deals by this measure."""


def play(game: str, players: Sequence[Player], name: str) -> list[Event]:
    """The secrets form no chain, since a real chain would not let a dealer choose a hand."""
    rng, onlooker = Random(name), Onlooker()

    def secrets(hand: int) -> str:
        three = [sha256(f"{name} {hand} {n}".encode()).hexdigest() for n in range(3)]
        for seat, player in enumerate(players):
            if player.favoured and Random(f"{name} {hand}").random() < 1 / 5:
                worths = [player.favoured(_held(scribe.match, hand, s, seat)) for s in three]
                return three[worths.index(max(worths))]
        return three[0]

    options = {"target": TARGETS[game], "assist": False}
    created = seating.create(name, game, len(players), options, "0" * 64)
    scribe = Scribe(created.match, secrets, 0)
    scribe.write(created)
    for seat, player in enumerate(players):
        scribe.write(seating.seat_player(scribe.match, seat, player.id))
    scribe.start()
    watched = 0
    while turn := (match := scribe.match).turn:
        onlooker.watch(scribe.events[watched:])
        watched = len(scribe.events)
        player, sight = players[turn.seat], onlooker.sight(match, turn.seat)
        move = player.style(sight, rng)
        if move is None:
            scribe.write(resign(match, turn.seat, "player"))
            continue
        if player.peek:
            move = player.peek(sight, move, match.hand.stock)
        scribe.play(turn.seat, move, "player")
    return scribe.events


def _held(match: Match, hand: int, secret: str, seat: int) -> Sequence[Card]:
    return deal_of(match, hand, secret).held[seat]
