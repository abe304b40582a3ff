"""A sound player: puts down all that it can at once, and keeps the cards that go together."""

from random import Random

from rummy_core.cards import JOKER, Card
from rummy_core.game import Sight
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.rummy.bots.neighbours import partners
from rummy_core.rummy.bots.plans import best_plan, cards_in
from rummy_core.rummy.bots.reading import after_take, drawing, position_of, way_out_of_debt
from rummy_core.rummy.pack import VALUE, Cards
from rummy_core.rummy.position import Position
from rummy_core.rummy.solver import most_points


def play(sight: Sight, _rng: Random) -> Move:
    position = position_of(sight)
    if drawing(sight):
        taken = after_take(sight, position)
        return TAKE if taken and best_plan(taken) else DRAW
    plan = best_plan(position)
    if plan and plan.steps:
        step = plan.steps[0]
        if plan.goes_out or position.owed or cards_in(step) != (JOKER,):
            return step[0]
    if position.owed:
        return way_out_of_debt(sight)
    return Move("discard", _loneliest(spare_cards(position)))


def spare_cards(position: Position) -> Cards:
    """The cards to choose a discard from: loose ones if any, and a joker only as the last."""
    for cards in (most_points(position.held).loose, position.held):
        if naturals := tuple([card for card in cards if card != JOKER]):
            return naturals
    return position.held


def _loneliest(cards: Cards) -> Card:
    if JOKER in cards:
        return JOKER
    return min(cards, key=lambda card: (partners(card, cards) / cards.count(card), -VALUE[card]))
