"""The computer's Gin players."""

from random import Random

from rummy_core.game import LEVELS, Advice, Bot, Sight
from rummy_core.gin.masks import BIT, VALUE, mask_of
from rummy_core.gin.melds import arrange
from rummy_core.gin.showdown import KNOCK_LIMIT
from rummy_core.moves import DRAW, TAKE, Move


def advise(sight: Sight, _rng: Random) -> Advice:
    view = sight.view
    if view["turn"]["phase"] == "draw":
        top = view["pile"]["top"]
        grown = arrange(mask_of(view["cards"]) | BIT[top])
        if not grown.loose & BIT[top] and grown.deadwood < view["arrangement"]["points"]:
            return Advice(TAKE, f"{top} melds with your cards.")
        return Advice(DRAW, f"{top} would not improve your melds.")
    after = view["deadwood_after"]
    card = min(after, key=lambda card: (after[card], -VALUE[card]))
    move = Move("knock" if after[card] <= KNOCK_LIMIT else "discard", card)
    return Advice(move, f"Letting {card} go leaves the lowest deadwood, {after[card]}.")


def sound(sight: Sight, rng: Random) -> Move:
    return advise(sight, rng).move


BOTS: dict[str, Bot] = dict.fromkeys(LEVELS, sound)
