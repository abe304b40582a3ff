"""Why a move is good, told as facts of the position that a learner can check."""

from rummy_core.cards import JOKER, Card
from rummy_core.game import Sight
from rummy_core.moves import Move
from rummy_core.rummy.bots.plans import best_plan, cards_in
from rummy_core.rummy.bots.reading import after_take, drawing, position_of, unseen_cards
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import spoken, value_of
from rummy_core.rummy.position import Position, named
from rummy_core.rummy.starters import starters_with

CLOSE_TO_OUT = 3


def reason_for(move: Move, sight: Sight) -> str:
    position = position_of(sight)
    if drawing(sight):
        return _pick_up(move, sight, position)
    if move.type == "put_back":
        if position.plays():
            return f"Getting {named(position.owed)} down would cost too much, so put it back."
        return f"You cannot get {named(position.owed)} to the table this turn, so put it back."
    if move.type == "discard":
        return _discard(move.card or "", sight, position)
    if (plan := best_plan(position)) and plan.goes_out:
        doubled = ", and Hand Rummy doubles the score" if position.opening else ""
        return f"Play this and you can go out this turn{doubled}."
    return _table_play(move, sight, position)


def _pick_up(move: Move, sight: Sight, position: Position) -> str:
    top, taken = named((sight.view["pile"]["top"],)), after_take(sight, position)
    if taken is None:
        return f"You have put {top} back three times, so you must draw."
    if move.type == "take":
        if (plan := best_plan(taken)) and plan.goes_out:
            return f"With {top} you can go out this turn."
        return f"You can {'open with' if position.opening else 'play'} {top} at once."
    if taken.plays():
        return f"You could play {top}, but only with cards that have a use already."
    if position.opening:
        return f"You cannot open with {top}, so you could not keep it."
    return f"You cannot get {top} to the table this turn, so you could not keep it."


def _table_play(move: Move, sight: Sight, position: Position) -> str:
    cards, (after, _) = cards_in((move,)), position.play(move)
    if move.type == "swap_joker":
        return f"{move.card} frees a joker, which you can use elsewhere this turn."
    if position.owed:
        pays = "pays it" if not after.owed else "is a step towards paying"
        return f"You owe the table {named(position.owed)}, and this {pays}."
    shed = f"takes {value_of(cards)} points out of your hand"
    if move.type == "lay_off":
        why = f"{move.card} fits {spoken(position.table[move.meld or 0].cards)}, which {shed}."
    elif move.type == "meld":
        full = "" if read_meld(cards).room else ", and nobody can lay off on it"
        why = f"This meld {shed}{full}."
    else:
        swaps = [play.card for play in after.plays() if play.type == "swap_joker"]
        freeing = f", and lets you swap {swaps[0]} for a joker" if swaps else ""
        why = f"Opening {shed}{freeing}."
    return why + _warning(sight)


def _warning(sight: Sight) -> str:
    view = sight.view
    rivals = [seat for seat in view["seats"] if seat["seat"] != view["you"]]
    closest = min(rivals, key=lambda seat: seat["cards"])
    if (count := closest["cards"]) > CLOSE_TO_OUT:
        return ""
    return f" Seat {closest['seat']} is down to {count} card{'s' * (count > 1)}."


def _discard(card: Card, sight: Sight, position: Position) -> str:
    held = position.held
    if len(held) == 1:
        return f"{card} is your last card, so you go out."
    if card == JOKER:
        why = "You hold nothing but jokers."
    elif held.count(card) > 1:
        why = f"You hold {card} twice, and no meld can use both."
    elif starters_with(card, held):
        why = f"{card} could go in a meld, but it is the card that your hand misses least."
    else:
        unseen = unseen_cards(sight, position)
        outs = sum(n for other, n in unseen.items() if n and starters_with(card, (*held, other)))
        why = (
            f"{card} makes no meld with your cards, and {outs or 'none'} of "
            f"the {sum(unseen.values())} cards in the stock and other hands would change that."
        )
    if any(play.type in ("open", "meld") for play in position.plays()):
        hope = ", and keeps Hand Rummy possible" if position.opening else ""
        why += f" Holding your melds back gives rivals less to lay off on{hope}."
    return why
