"""Medium: takes what melds, sheds deadwood, favours live pairs, and knocks when it can."""

from random import Random

from rummy_core.game import Sight
from rummy_core.gin.bots.memory import recall
from rummy_core.gin.bots.shapes import completing, discards, melds_with
from rummy_core.gin.masks import CARD
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.gin.showdown import KNOCK_LIMIT
from rummy_core.moves import DRAW, TAKE, Move

OUT_WORTH = 0.5
"""The deadwood that it will carry for each unseen card that would make a new meld."""
WEIGHED = 4


def play(sight: Sight, rng: Random) -> Move:
    memory = recall(sight)
    held, top = memory.held, memory.top
    if top:
        left, _ = discards(held | top, top)[0]
        useful = left <= KNOCK_LIMIT or melds_with(held, top)
        return TAKE if useful and left < deadwood(held) else DRAW
    choices = discards(held, memory.just_taken)
    left, card = choices[0]
    if left <= KNOCK_LIMIT:
        return Move("knock", CARD[card])

    def cost(choice: tuple[int, int]) -> tuple[float, float]:
        left, card = choice
        outs = completing(arrange(held ^ card).loose) & memory.unseen
        return left - OUT_WORTH * outs.bit_count(), rng.random()

    _, card = min(choices[:WEIGHED], key=cost)
    return Move("discard", CARD[card])
