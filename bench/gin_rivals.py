"""The outside rivals by which the hard Gin bot is measured, as bots for the arena.

They know the standard game only.
"""

from functools import cache
from random import Random
from typing import Any

import pyspiel

from rummy_core.cards import RANKS, Card
from rummy_core.game import Sight
from rummy_core.gin.bots.shapes import melds_with
from rummy_core.gin.masks import BIT, mask_of
from rummy_core.gin.rules import STANDARD
from rummy_core.moves import DRAW, TAKE, Move

PATIENT_UNTIL_STOCK = 4

_CARDS = [rank + suit for suit in "SCDH" for rank in RANKS]
NUMBER = {card: number for number, card in enumerate(_CARDS)}
TAKE_UPCARD, DRAW_STOCK, PASS_UPCARD, KNOCK = range(52, 56)


def patient(sight: Sight, _rng: Random) -> Move:
    """Takes only what melds, discards to the lowest deadwood, and knocks with gin or very late."""
    view = sight.view
    if view["turn"]["phase"] == "draw":
        return TAKE if melds_with(mask_of(view["cards"]), BIT[view["pile"]["top"]]) else DRAW
    return _lowest(sight, STANDARD.knock_limit if view["stock"] <= PATIENT_UNTIL_STOCK else 0)


def open_spiel(sight: Sight, _rng: Random) -> Move:
    """OpenSpiel's simple bot. It has no memory, so each question is put in a fresh deal."""
    view = sight.view
    _, bot = _blank_and_bot()
    bot.restart()
    if view["turn"]["phase"] == "draw":
        return TAKE if bot.step(_dealt(view["cards"], view["pile"]["top"])) == TAKE_UPCARD else DRAW
    state = _dealt([card for card in view["cards"] if card != view["newest"]], view["newest"])
    state.apply_action(TAKE_UPCARD)
    action = bot.step(state)
    if knocks := action == KNOCK:
        state.apply_action(KNOCK)
        action = bot.step(state)
    move = Move("knock" if knocks else "discard", _CARDS[action])
    # Our rules forbid throwing back the card just taken.
    return move if move.to_json() in view["legal_moves"] else _lowest(sight, STANDARD.knock_limit)


def _lowest(sight: Sight, knocks_at: int) -> Move:
    after = sight.view["deadwood_after"]
    card = min(after, key=lambda card: (after[card], -RANKS.index(card[0])))
    return Move("knock" if after[card] <= knocks_at else "discard", card)


@cache
def _blank_and_bot() -> tuple[Any, Any]:
    """A new state costs twenty times as much as a copy of this one."""
    game = pyspiel.load_game("gin_rummy")
    return game.new_initial_state(), pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), 0)


def _dealt(held: list[Card], upcard: Card) -> Any:
    fillers = [card for card in _CARDS if card != upcard and card not in held][:10]
    state = _blank_and_bot()[0].clone()
    for card in (*held, *fillers, upcard):
        state.apply_action(NUMBER[card])
    return state
