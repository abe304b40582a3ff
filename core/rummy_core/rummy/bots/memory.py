"""What a seat with a perfect memory knows of the cards and of each seat's play."""

from dataclasses import dataclass
from typing import NamedTuple

from rummy_core.cards import JOKER, Card
from rummy_core.game import Sight
from rummy_core.race import needs_of
from rummy_core.rummy.bots.masks import CLOSE
from rummy_core.rummy.bots.reading import unseen_cards
from rummy_core.rummy.hand import opening_of
from rummy_core.rummy.pack import VALUE
from rummy_core.rummy.pieces import BIT, Masks
from rummy_core.rummy.position import PLAYS, Position


@dataclass(slots=True)
class Record:
    """What the whole table knows of one seat."""

    cards: int
    opened: bool
    need: int
    thrown: int = 0
    passed: int = 0
    """It could have taken these, and drew instead."""
    turns: int = 0
    takes: int = 0
    idle: int = 0
    """Its turns since it last played to the table."""
    broken: int = 0
    """How often it threw a card close to one that it threw before, as in giving up a pair."""
    just_broke: bool = False
    lately: tuple[int, ...] = (0, 0, 0)
    """The values of its last discards, the latest first."""

    def throw(self, card: Card) -> None:
        self.just_broke = bool(self.thrown & CLOSE.get(BIT[card], 0))
        self.broken += self.just_broke
        self.thrown |= BIT[card]
        self.lately = (VALUE[card], *self.lately[:2])
        self.turns += 1
        self.idle += 1


class Memory(NamedTuple):
    unseen: Masks
    """In the stock or in a rival's hand."""
    stock: int
    opening: int
    seats: list[Record]
    """This seat first, and then the others in order of play."""


def recall(sight: Sight, position: Position) -> Memory:
    view = sight.view
    me, needs = view["you"], needs_of(sight.scores, sight.options.get("target"), 0)
    records = [Record(seat["cards"], seat["opened"], needs[seat["seat"]]) for seat in view["seats"]]
    top = sight.upcard
    for seat, move, card, _ in sight.history:
        record = records[seat]
        if move.type == "draw":
            record.passed |= BIT[top]
        elif move.type in PLAYS:
            # The turn's discard brings this to 0.
            record.idle = -1
        elif move.type == "discard" and card:
            record.throw(top := card)
        else:
            record.takes += 1 if move.type == "take" else -1
    copies = unseen_cards(sight, position)
    once, twice = (sum([BIT[card] for card, n in copies.items() if n > had]) for had in (0, 1))
    unseen = Masks(once, twice, copies[JOKER])
    return Memory(unseen, view["stock"], opening_of(sight.options), records[me:] + records[:me])
