"""Random Gin in the core, against OpenSpiel through its Python API. Dealing is counted in both."""

import random
import time

from rummy_core import shuffle
from rummy_core.gin import GIN


def ours(rng):
    deal = shuffle.deal(GIN.pack, rng.randbytes(32), 2, GIN.cards_each, 0)
    hand, moves = GIN.start(deal, {}), 0
    while legal := hand.legal_moves():
        hand, moves = hand.play(rng.choice(legal)), moves + 1
    assert hand.result is not None
    return moves


def open_spiel(game, rng):
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        # A card that is dealt or drawn is one of its legal actions too, and all are equally likely.
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


async def playouts(rig):
    import pyspiel

    game, rng = pyspiel.load_game("gin_rummy"), random.Random(0)
    engines = {"the core": ours, "OpenSpiel": lambda rng: open_spiel(game, rng)}
    moves, seconds = dict.fromkeys(engines, 0), dict.fromkeys(engines, 0.0)
    for _ in range(20):
        for name, playout in engines.items():
            began = time.process_time()
            moves[name] += sum(playout(rng) for _ in range(50))
            seconds[name] += time.process_time() - began
    rates = {name: moves[name] / seconds[name] for name in engines}
    rig.report(
        "moves a CPU second", ", ".join(f"{rate:,.0f} {name}" for name, rate in rates.items())
    )
    rig.judge("the core, to OpenSpiel", rates["the core"] / rates["OpenSpiel"], at_least=2)
