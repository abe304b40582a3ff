"""A beginner: melds what it sees, overlooks some chances, and is afraid of high cards."""

from random import Random

from rummy_core.cards import JOKER
from rummy_core.game import Sight
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.rummy.bots.medium import spare_cards
from rummy_core.rummy.bots.neighbours import CLOSE
from rummy_core.rummy.bots.plans import best_plan
from rummy_core.rummy.bots.reading import after_take, drawing, position_of, way_out_of_debt
from rummy_core.rummy.pack import VALUE

NOTICES_THE_PILE = 0.6
NOTICES_A_PAIR = 0.6


def play(sight: Sight, rng: Random) -> Move:
    position = position_of(sight)
    if drawing(sight):
        taken = after_take(sight, position)
        return TAKE if taken and rng.random() < NOTICES_THE_PILE and best_plan(taken) else DRAW
    if position.owed:
        plan = best_plan(position)
        return plan.steps[0][0] if plan else way_out_of_debt(sight)
    for move in position.plays():
        if move.type != "swap_joker":
            return move
    spare = spare_cards(position)
    if JOKER not in spare and rng.random() < NOTICES_A_PAIR:
        spare = tuple([card for card in spare if set(spare).isdisjoint(CLOSE[card])]) or spare
    return Move("discard", max(spare, key=VALUE.__getitem__))
