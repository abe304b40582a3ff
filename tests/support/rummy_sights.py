"""Rummy positions as a bot is given them."""

from random import Random

from rummy_core.game import Sight
from rummy_core.rummy import RUMMY
from rummy_core.shuffle import deal

OPTIONS = {"opening": 40, "target": 200}


def sight_of(hand, upcard="4D", history=(), scores=None, **options):
    view = RUMMY.view(hand, hand.turn.seat)
    return Sight(view, upcard, history, scores or (0,) * len(hand.held), OPTIONS | options)


def positions(seed, seats, choose):
    """Each moment of one hand, with the sight of the seat that is to move."""
    rng = Random(seed)
    dealt = deal(RUMMY.pack, rng.randbytes(32), seats, 13, 0)
    hand, history = RUMMY.start(dealt, OPTIONS), ()
    while hand.turn:
        sight = sight_of(hand, dealt.upcard, history)
        yield hand, sight
        hand = hand.play(choose(hand, sight, rng))
        history += (hand.last_move,)


def at_random(hand, _sight, rng):
    return rng.choice(hand.legal_moves())


def mostly(level):
    def choose(hand, sight, rng):
        return at_random(hand, sight, rng) if rng.random() < 0.1 else RUMMY.bots[level](sight, rng)

    return choose
