"""Easy: a beginner, who collects pairs, clings to them, and soon forgets what has gone."""

from random import Random

from rummy_core.game import Sight
from rummy_core.gin.bots.memory import declining, must_draw
from rummy_core.gin.bots.shapes import POINTS, completing, discards, has_big_gin, melds_with
from rummy_core.gin.masks import BIT, CARD, bits_of, mask_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.gin.rules import rules_of
from rummy_core.moves import BIG_GIN, TAKE, Move

REMEMBERED_MOVES = 4
OVERLOOKS = 0.35
"""How often it fails to see that the card on offer would meld."""
TEMPTED = 0.7
"""How often it takes a card that only makes a pair."""
PAIR_WORTH = 8
"""The points that it will carry to keep a pair."""
VAGUENESS = 4
"""Cards whose points are closer than this may go in either order."""


def play(sight: Sight, rng: Random) -> Move:
    view = sight.view
    held = mask_of(view["cards"])
    gone = mask_of(move.card for move in sight.history[-REMEMBERED_MOVES:] if move.card)
    if view["turn"]["phase"] == "draw":
        takes = not must_draw(sight) and _wants(held, BIT[view["pile"]["top"]], gone, rng)
        return TAKE if takes else declining(sight)
    rules = rules_of(sight.options, sight.upcard)
    if has_big_gin(held, rules):
        return BIG_GIN
    picked_up = sight.history[-1].card
    just_taken = BIT[picked_up] if picked_up else 0
    left, card = discards(held, just_taken)[0]
    if left <= rules.knock_limit:
        return Move("knock", CARD[card])
    loose = arrange(held).loose

    def burden(card: int) -> float:
        return POINTS[card] - PAIR_WORTH * _pairs(card, loose, gone) + VAGUENESS * rng.random()

    return Move("discard", CARD[max(bits_of(loose & ~just_taken), key=burden, default=card)])


def _wants(held: int, top: int, gone: int, rng: Random) -> bool:
    if melds_with(held, top):
        return discards(held | top, top)[0][0] < deadwood(held) and rng.random() >= OVERLOOKS
    loose = arrange(held).loose
    has_spare = any(not _pairs(card, loose | top, gone) for card in bits_of(loose))
    return has_spare and _pairs(top, loose, gone) and rng.random() < TEMPTED


def _pairs(card: int, loose: int, gone: int) -> bool:
    """Whether `card` and another loose card wait for a third that is not known to have gone."""
    return bool(completing(loose | card) & ~completing(loose & ~card) & ~gone)
