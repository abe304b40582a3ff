"""Medium: takes what melds, sheds deadwood, favours live pairs, and knocks when it can."""

from random import Random

from rummy_core.game import Sight
from rummy_core.gin.bots.memory import declining, must_draw, recall
from rummy_core.gin.bots.shapes import completing, discards, has_big_gin, melds_with
from rummy_core.gin.masks import CARD
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.moves import BIG_GIN, TAKE, Move

OUT_WORTH = 0.5
"""The deadwood that it will carry for each unseen card that would make a new meld."""
WEIGHED = 4


def play(sight: Sight, rng: Random) -> Move:
    memory = recall(sight)
    held, top, limit = memory.held, memory.top, memory.rules.knock_limit
    if top:
        left, _ = discards(held | top, top)[0]
        useful = left <= limit or melds_with(held, top)
        takes = useful and left < deadwood(held) and not must_draw(sight)
        return TAKE if takes else declining(sight)
    if has_big_gin(held, memory.rules):
        return BIG_GIN
    choices = discards(held, memory.just_taken)
    left, card = choices[0]
    if left <= limit:
        return Move("knock", CARD[card])

    def cost(choice: tuple[int, int]) -> tuple[float, float]:
        left, card = choice
        outs = completing(arrange(held ^ card).loose) & memory.unseen
        return left - OUT_WORTH * outs.bit_count(), rng.random()

    _, card = min(choices[:WEIGHED], key=cost)
    return Move("discard", CARD[card])
