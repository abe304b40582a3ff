"""Rivals for Rummy's benchmark that hold melds back, and discard as hard's first version does."""

from random import Random

from rummy_core.cards import JOKER
from rummy_core.game import Sight
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.rummy.bots.plans import best_plan, cards_in
from rummy_core.rummy.bots.reading import after_take, drawing, position_of, unseen_cards
from rummy_core.rummy.bots.v1 import hard as first_hard
from rummy_core.rummy.bots.v1.discards import best_discard
from rummy_core.rummy.bots.v1.timing import danger

LATE_TURN = 7
FEW_CARDS = 4


def hoarder(sight: Sight, rng: Random) -> Move:
    """Plays to the table only to pay for a card that it took, or to go out."""
    position, view = position_of(sight), sight.view
    if drawing(sight) or position.owed:
        return first_hard.play(sight, rng)
    plan = best_plan(position)
    if plan and plan.goes_out and plan.steps:
        return plan.steps[0][0]
    following = view["seats"][(view["you"] + 1) % len(view["seats"])]
    unseen = unseen_cards(sight, position)
    return Move("discard", best_discard(position, unseen, following, danger(sight, 0)))


def purist(sight: Sight, rng: Random) -> Move:
    """Plays for Hand Rummy alone: it takes a card only to go out."""
    if not drawing(sight):
        return hoarder(sight, rng)
    taken = after_take(sight, position_of(sight))
    plan = taken and best_plan(taken)
    return TAKE if plan and plan.goes_out else DRAW


def latecomer(sight: Sight, rng: Random) -> Move:
    """A purist until the hand is old or a rival is low, and then sheds all but spare jokers.

    Nothing like it is among the rivals in fitting.
    """
    view, me = sight.view, sight.view["you"]
    turn = 1 + sum(seen.seat == me and seen.move.type == "discard" for seen in sight.history)
    if turn < LATE_TURN and all(seat["cards"] > FEW_CARDS for seat in view["seats"]):
        return purist(sight, rng)
    position = position_of(sight)
    plan = None if drawing(sight) or position.owed else best_plan(position)
    if plan and plan.steps and cards_in(plan.steps[0]) != (JOKER,):
        return plan.steps[0][0]
    return hoarder(sight, rng)
