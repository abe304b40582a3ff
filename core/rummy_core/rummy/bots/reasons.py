"""Why a move is good, told as facts of the position that a learner can check."""

from rummy_core.cards import JOKER, Card
from rummy_core.game import Sight
from rummy_core.messages import Message
from rummy_core.moves import Move
from rummy_core.rummy.bots import hint_texts as says
from rummy_core.rummy.bots.hard import last_turn
from rummy_core.rummy.bots.memory import recall
from rummy_core.rummy.bots.plans import best_plan, cards_in
from rummy_core.rummy.bots.reading import after_take, drawing, outs_for, position_of, unseen_cards
from rummy_core.rummy.bots.rivals import clues_about, read_rival
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import value_of
from rummy_core.rummy.position import Position
from rummy_core.rummy.starters import starters_with

FEW_CARDS = 3
LIKELY_SOON = 0.25
"""The chance of going out within three turns at which a rival is worth a warning."""


def reason_for(move: Move, sight: Sight) -> Message:
    position = position_of(sight)
    if drawing(sight):
        return _pick_up(move, sight, position)
    if move.type == "put_back":
        return (says.PUT_BACK_COSTLY if position.plays() else says.PUT_BACK)(cards=position.owed)
    if move.type == "discard":
        return _discard(move.card or "", sight, position)
    if (plan := best_plan(position)) and plan.goes_out:
        return says.HAND_RUMMY() if position.opening else says.GO_OUT()
    return _table_play(move, sight, position)


def _pick_up(move: Move, sight: Sight, position: Position) -> Message:
    taken = after_take(sight, position)
    if taken is None:
        why = says.MUST_DRAW
    elif move.type == "take":
        plan, plain = best_plan(taken), says.TAKE_OPEN if position.opening else says.TAKE_PLAY
        why = says.TAKE_OUT if plan and plan.goes_out else plain
    elif taken.plays():
        why = says.DRAW_CLOSED if position.opening else says.DRAW_FRESH
    else:
        why = says.DRAW_NO_OPENING if position.opening else says.DRAW_NO_PLAY
    return why(cards=[sight.view["pile"]["top"]])


def _table_play(move: Move, sight: Sight, position: Position) -> Message:
    cards, (after, _) = cards_in((move,)), position.play(move)
    if move.type == "swap_joker":
        return says.SWAP(card=move.card)
    if position.owed:
        return (says.PAYS_PART if after.owed else says.PAYS)(owed=position.owed)
    points = value_of(cards)
    if move.type == "lay_off":
        why = says.LAY_OFF(card=move.card, meld=position.table[move.meld or 0].cards, points=points)
    elif move.type == "meld":
        why = (says.MELD if read_meld(cards).room else says.MELD_FULL)(points=points)
    else:
        swaps = [play.card for play in after.plays() if play.type == "swap_joker"]
        why = says.OPEN_SWAP(points=points, card=swaps[0]) if swaps else says.OPEN(points=points)
    return why.then(_warning(sight, position))


def _warning(sight: Sight, position: Position) -> Message | None:
    memory = recall(sight, position)
    rivals = range(1, len(memory.seats))
    soon = {rival: read_rival(clues_about(rival, memory, position.table)).soon for rival in rivals}
    nearest = max(rivals, key=lambda rival: (memory.seats[rival].cards <= FEW_CARDS, soon[rival]))
    seat, count = (sight.view["you"] + nearest) % len(memory.seats), memory.seats[nearest].cards
    if count <= FEW_CARDS:
        return says.FEW_CARDS(seat=seat, count=count) if count > 1 else says.ONE_CARD(seat=seat)
    return says.LIKELY_NEAR(seat=seat, count=count) if soon[nearest] >= LIKELY_SOON else None


def _discard(card: Card, sight: Sight, position: Position) -> Message:
    held = position.held
    if len(held) == 1:
        return says.LAST_CARD(card=card)
    if last_turn(sight):
        return says.DISCARD_DEAREST(card=card)
    if card == JOKER:
        why = says.DISCARD_JOKER()
    elif held.count(card) > 1:
        why = says.DISCARD_TWICE(card=card)
    elif starters_with(card, held):
        why = says.DISCARD_MISSED_LEAST(card=card)
    else:
        unseen = unseen_cards(sight, position)
        outs = outs_for(card, held, unseen)
        template = says.DISCARD_FEW_OUTS if outs else says.DISCARD_NO_OUTS
        why = template(card=card, outs=outs, unseen=sum(unseen.values()))
    if any(play.type in ("open", "meld") for play in position.plays()):
        return why.then(says.HOLD_CLOSED() if position.opening else says.HOLD())
    return why
