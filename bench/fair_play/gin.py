"""Gin's honest styles and cheats. None of them was seen when the thresholds were set."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bench.fair_play.table import Style
from bench.gin_rivals import open_spiel, patient
from rummy_core.cards import Card
from rummy_core.game import Sight
from rummy_core.gin.bots.memory import Memory, recall
from rummy_core.gin.bots.shapes import POINTS, completing, discards, melds_with
from rummy_core.gin.masks import BIT, CARD, bits_of, mask_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.moves import DRAW, TAKE, Move


class Habits(NamedTuple):
    overlooks: float
    takes_up_to: int
    """The highest card that it takes merely for being low."""
    patience: float
    """How many draws it counts on, in pricing the cards that would meld."""
    caution: float
    """The points that it will carry rather than feed the rival's known cards."""
    vagueness: float
    knocks_at: int

    def __call__(self, sight: Sight, rng: Random) -> Move:
        memory = recall(sight)
        held, top = memory.held, memory.top
        if top:
            lowers = discards(held | top, top)[0][0] < deadwood(held)
            wanted = melds_with(held, top) or POINTS[top] <= self.takes_up_to
            return TAKE if lowers and wanted and rng.random() >= self.overlooks else DRAW
        choices = discards(held, memory.just_taken)
        if choices[0][0] <= (self.knocks_at if memory.stock > 8 else 10):
            return Move("knock", CARD[choices[0][1]])
        _, card = min(
            choices[:5], key=lambda c: self._burden(memory, *c) + rng.gauss(0, self.vagueness)
        )
        return Move("discard", CARD[card])

    def _burden(self, memory: Memory, left: int, card: int) -> float:
        kept = memory.held ^ card
        outs = bits_of(completing(kept) & memory.unseen)
        hope = sum(max(left - deadwood(kept | out), 0) for out in outs) / memory.unseen.bit_count()
        feeds = completing(memory.taken | card) != completing(memory.taken) & ~card
        return left - self.patience * hope * memory.stock / 30 + self.caution * feeds


def honest(rng: Random) -> Style:
    kind = rng.random()
    if kind < 0.2:
        return open_spiel if kind < 0.1 else patient
    expert = kind < 0.5
    return Habits(
        overlooks=0 if expert else rng.uniform(0, 0.3),
        takes_up_to=rng.randrange(5),
        patience=rng.uniform(3, 8) if expert else rng.uniform(0, 12),
        caution=rng.uniform(0, 6),
        vagueness=0.1 if expert else rng.uniform(0.5, 5),
        knocks_at=rng.choice((0, 3, 5, 7, 10, 10)),
    )


def _promise(held: int) -> float:
    return 2 * completing(arrange(held).loose).bit_count() - deadwood(held)


def _after(held: int, cards: Sequence[Card]) -> float:
    for card in cards:
        held |= BIT[card]
        held ^= discards(held, 0)[0][1]
    return _promise(held)


def _plans(sight: Sight, move: Move, stock: Sequence[Card]) -> Move:
    """Looks two turns ahead, on the guess that the rival draws."""
    if move not in (DRAW, TAKE):
        return move
    held, top = mask_of(sight.view["cards"]), sight.view["pile"]["top"]
    lead = _after(held, [top, stock[1]]) - _after(held, [stock[0], stock[2]])
    return move if abs(lead) < 5 else TAKE if lead > 0 else DRAW


def _glances(sight: Sight, move: Move, stock: Sequence[Card]) -> Move:
    """Draws any card that melds, and dodges one that does not if the pile's is low."""
    if move not in (DRAW, TAKE):
        return move
    held, top = mask_of(sight.view["cards"]), BIT[sight.view["pile"]["top"]]
    if melds_with(held, BIT[stock[0]]):
        return DRAW
    return TAKE if POINTS[top] <= 4 and POINTS[BIT[stock[0]]] > POINTS[top] else move


def _compares(sight: Sight, move: Move, stock: Sequence[Card]) -> Move:
    """Takes the better of the two cards, but only in every other turn."""
    if move not in (DRAW, TAKE) or len(sight.history) // 4 % 2:
        return move
    held, top = mask_of(sight.view["cards"]), sight.view["pile"]["top"]
    return TAKE if _after(held, [top]) > _after(held, stock[:1]) else DRAW


def _wrecks(own: Style, sight: Sight, rng: Random) -> Move | None:
    """Never knocks, and breaks a meld in one turn of three."""
    move, after = own(sight, rng), sight.view["deadwood_after"]
    if not after:
        return move
    return Move("discard", max(after, key=after.get) if rng.random() < 1 / 3 else move.card)


def _hoards(own: Style, sight: Sight, rng: Random) -> Move | None:
    """Keeps its melds, but sheds its lowest loose card, and never takes or knocks."""
    if not (after := sight.view["deadwood_after"]):
        return DRAW
    loose = [card for card in sight.view["arrangement"]["loose"] if card in after]
    return Move("discard", max(loose or after, key=after.get))


def _serves(own: Style, sight: Sight, rng: Random) -> Move | None:
    """Throws whatever goes with the cards that its partner took, and never takes or knocks."""
    if not (after := sight.view["deadwood_after"]):
        return DRAW
    taken = recall(sight).taken
    wanted = [card for card in after if completing(taken | BIT[card]) != completing(taken)]
    return Move("discard", rng.choice(wanted) if wanted else own(sight, rng).card)


PEEKS = {"plans": _plans, "glances": _glances, "compares": _compares}
THROWS = {"wrecks": _wrecks, "hoards": _hoards, "serves": _serves}
DEALERS = {
    "by deadwood": lambda cards: -deadwood(mask_of(cards)),
    "by deadwood and outs": lambda cards: _promise(mask_of(cards)),
}
