"""A player for the match: counts the packs, and shows its melds no sooner than it pays to."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

from rummy_core.cards import JOKER, Card
from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.rummy.bots.plans import Plan, best_plan, cards_in, joker_lay_offs, played
from rummy_core.rummy.bots.reading import (
    after_take,
    drawing,
    position_of,
    unseen_cards,
    way_out_of_debt,
)
from rummy_core.rummy.bots.v1 import timing
from rummy_core.rummy.bots.v1.discards import best_discard
from rummy_core.rummy.pack import VALUE, value_of
from rummy_core.rummy.position import Position

# In points a turn, as in `timing`.
HAND_RUMMY = 10.0
PLAY_PUT_OFF = 0.5


def play(sight: Sight, _rng: Random) -> Move:
    position = position_of(sight)
    if drawing(sight):
        return TAKE if _worth_taking(position, after_take(sight, position)) else DRAW
    plan = best_plan(position)
    if plan and plan.goes_out and plan.steps:
        return plan.steps[0][0]
    if position.owed and not plan:
        return way_out_of_debt(sight)
    unseen = unseen_cards(sight, position)
    risk = timing.danger(sight, _stuck_with(plan))
    choose = _opening if position.opening else _table_play
    if plan and plan.steps and (move := choose(position, plan, unseen, risk)):
        return move
    seats = sight.view["seats"]
    next_seat = seats[(sight.view["you"] + 1) % len(seats)]
    return Move("discard", best_discard(position, unseen, next_seat, risk))


def _worth_taking(position: Position, taken: Position | None) -> bool:
    """A take must do more than pass through the hand, as one that spends a loose card does."""
    plan = taken and best_plan(taken)
    if not plan:
        return False
    without = None if plan.goes_out else best_plan(position)
    return without is None or len(plan.left) <= len(without.left)


def _stuck_with(plan: Plan | None) -> int:
    """The points that would stay in hand after every play and the dearest discard."""
    return sum(sorted(VALUE[card] for card in plan.left)[:-1]) if plan else 0


def _opening(
    position: Position, plan: Plan, unseen: Mapping[Card, int], risk: float
) -> Move | None:
    """The opening that gives away least, unless it is better to wait."""
    (fullest,), *later = plan.steps
    melds = fullest.melds or ()
    holding = {cards: timing.worth_holding(cards, unseen, risk) for cards in melds}
    choices = [
        (added([holding[cards] for cards in chosen]), Move("open", melds=chosen))
        for count in range(1, len(melds) + 1)
        for chosen in combinations(melds, count)
    ]
    choices.sort(key=lambda choice: choice[0])
    waiting, move = next(choice for choice in choices if played(position, [choice[1]]))
    if position.owed or any(step[0].type == "swap_joker" for step in later):
        return move
    put_off = [card for step in later for card in cards_in(step)]
    waiting += HAND_RUMMY / len(plan.left) - risk * value_of(put_off) - PLAY_PUT_OFF * len(put_off)
    return move if waiting < 0 else None


def _table_play(
    position: Position, plan: Plan, unseen: Mapping[Card, int], risk: float
) -> Move | None:
    """The first play of the plan that is owed, or that is better made now than later."""
    for step in plan.steps:
        move, cards = step[0], cards_in(step)
        if move.type == "swap_joker":
            return move
        if position.owed:
            due = position.owed[0] in cards
        elif move.type == "meld":
            due = timing.worth_holding(cards, unseen, risk) <= 0
        else:
            due = move.card != JOKER or risk * value_of(cards) > timing.JOKER_IN_HAND
        if due and cards != (JOKER,):
            return move
        if due and (safest := _safest_joker(position, unseen)):
            return safest
    return plan.steps[0][0] if position.owed else None


def _safest_joker(position: Position, unseen: Mapping[Card, int]) -> Move | None:
    def given_away(move: Move) -> float:
        meld = position.table[move.meld or 0]
        after = meld.extended(JOKER, move.end)
        return timing.exposure(after, unseen) - timing.exposure(meld, unseen)

    moves = sorted(joker_lay_offs(position), key=given_away)
    return next((move for move in moves if played(position, [move])), None)
