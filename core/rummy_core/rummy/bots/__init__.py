"""The computer's Rummy players."""

from random import Random

from rummy_core.cards import JOKER
from rummy_core.game import LEVELS, Advice, Bot, Sight
from rummy_core.moves import DRAW, TAKE, Move, read_move
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import VALUE, in_order
from rummy_core.rummy.position import Position
from rummy_core.rummy.starters import starters_with

_PREFERRED = ("open", "swap_joker", "meld", "lay_off", "put_back")


def advise(sight: Sight, _rng: Random) -> Advice:
    view = sight.view
    held = tuple(view["cards"])
    if view["turn"]["phase"] == "draw":
        top = view["pile"]["top"]
        table = tuple(read_meld(tuple(meld["cards"])) for meld in view["table"])
        opening = 0 if view["seats"][view["you"]]["opened"] else sight.options["opening"]
        taken = Position(in_order((*held, top)), table, (top,), opening)
        if TAKE.to_json() in view["legal_moves"] and taken.plays():
            return Advice(TAKE, f"{top} can go to the table at once.")
        return Advice(DRAW, f"You cannot use {top} now.")
    for kind in _PREFERRED:
        for move in view["legal_moves"]:
            if move["type"] == kind:
                return Advice(read_move(move), "It leaves less in your hand.")
    card = min(
        view["arrangement"]["loose"] or held,
        key=lambda c: (c == JOKER or len(starters_with(c, (*held, JOKER))), -VALUE[c]),
    )
    return Advice(Move("discard", card), f"{card} is the card least likely to meld.")


def sound(sight: Sight, rng: Random) -> Move:
    return advise(sight, rng).move


BOTS: dict[str, Bot] = dict.fromkeys(LEVELS, sound)
