"""A hand of Gin as one seat sees it, built up from what that seat may know."""

from rummy_core.game import public_view
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import BIT, VALUE, cards_of
from rummy_core.gin.melds import arrange
from rummy_core.moves import Json


def view(hand: GinHand, seat: int | None) -> Json:
    seen = public_view(hand, seat)
    seen["seats"] = [{"seat": n, "cards": held.bit_count()} for n, held in enumerate(hand.held)]
    seen["knock_limit"], seen["doubled"] = hand.rules.knock_limit, hand.rules.doubled
    seen["upcard_offered"] = hand.upcard_offered
    seen["deadwood_after"] = {}
    if seat is None:
        return seen
    held, spare = hand.held[seat], 0
    if after := hand.deadwood_after(seat):
        if not hand.has_big_gin(seat):
            spare = BIT[min(after, key=lambda card: (after[card], -VALUE[card]))]
        seen["deadwood_after"] = after
        seen["newest"] = hand.newest
    seen["cards"] = list(cards_of(held))
    seen["arrangement"] = arrangement(held, spare)
    return seen


def arrangement(held: int, spare: int = 0) -> Json:
    """`spare` is the best discard of eleven cards: it lies loose, and is not counted."""
    best = arrange(held ^ spare)
    return {
        "melds": [list(cards_of(meld)) for meld in best.runs + best.sets],
        "loose": list(cards_of(best.loose | spare)),
        "points": best.deadwood,
    }
