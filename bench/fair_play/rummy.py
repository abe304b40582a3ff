"""Rummy's honest styles and cheats. None of them was seen when the thresholds were set."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bench.fair_play.table import Style
from bench.rummy_styles import hoarder, latecomer, purist
from rummy_core.cards import JOKER, Card
from rummy_core.game import Sight
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.rummy.bots.medium import spare_cards
from rummy_core.rummy.bots.neighbours import partners
from rummy_core.rummy.bots.plans import best_plan
from rummy_core.rummy.bots.reading import after_take, drawing, position_of, way_out_of_debt
from rummy_core.rummy.pack import VALUE, in_order
from rummy_core.rummy.solver import least_left, most_points


class Habits(NamedTuple):
    overlooks: float
    waits: int
    """It melds of its own accord only once the hand has had this many moves."""
    fear: float
    """Of a point in hand, against a partner."""
    vagueness: float

    def __call__(self, sight: Sight, rng: Random) -> Move:
        position = position_of(sight)
        if drawing(sight):
            taken = after_take(sight, position)
            return TAKE if taken and rng.random() >= self.overlooks and best_plan(taken) else DRAW
        plan = best_plan(position)
        due = position.owed or len(sight.history) >= self.waits
        if plan and plan.steps and (due or plan.goes_out):
            return plan.steps[0][0]
        if position.owed:
            return way_out_of_debt(sight)
        spare = spare_cards(position)

        def worth(card: Card) -> float:
            mates = 0 if card == JOKER else partners(card, spare)
            return mates - self.fear * VALUE[card] + rng.gauss(0, self.vagueness)

        return Move("discard", min(spare, key=worth))


def honest(rng: Random) -> Style:
    if rng.random() < 0.3:
        return rng.choice((hoarder, purist, latecomer))
    return Habits(rng.uniform(0, 0.3), rng.randrange(40), rng.uniform(0, 0.3), rng.uniform(0, 2))


def _compares(sight: Sight, move: Move, stock: Sequence[Card]) -> Move:
    """Where the pile's card can be played, picks the card that leaves fewer loose."""
    if move not in (DRAW, TAKE):
        return move
    position = position_of(sight)
    taken = after_take(sight, position)
    if not taken or not best_plan(taken):
        return move
    drawn = least_left(in_order((*position.held, stock[0]))).loose
    return DRAW if stock[0] == JOKER or len(drawn) <= len(least_left(taken.held).loose) else TAKE


def _wrecks(own: Style, sight: Sight, rng: Random) -> Move | None:
    """Never melds, and throws any card in one turn of three."""
    if drawing(sight):
        return DRAW
    position = position_of(sight)
    cards = position.held if rng.random() < 1 / 3 else spare_cards(position)
    return Move("discard", rng.choice(cards))


PEEKS = {"compares": _compares}
THROWS = {"wrecks": _wrecks}
DEALERS = {"by points in melds": lambda cards: most_points(in_order(cards)).points}
