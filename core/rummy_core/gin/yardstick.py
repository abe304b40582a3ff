"""Gin's cards, measured by deadwood."""

from collections.abc import Iterable, Sequence

from rummy_core.cards import Card
from rummy_core.gin.bots.shapes import completing, discards, melds_with
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import BIT, VALUE, mask_of
from rummy_core.gin.melds import deadwood
from rummy_core.yardstick import Offer, Yardstick


def _deal(cards: Sequence[Card]) -> float:
    return -deadwood(mask_of(cards))


def _gains(held: int, cards: Iterable[Card]) -> list[float]:
    """How far each card would lower the deadwood, after the best discard."""
    now, nine, melding = deadwood(held), discards(held, 0)[0][0], completing(held)
    after = [
        discards(held | BIT[card], 0)[0][0] if BIT[card] & melding else nine + VALUE[card]
        for card in cards
    ]
    return [max(now - points, 0) for points in after]


def _stock(hand: GinHand, seat: int) -> list[float]:
    return _gains(hand.held[seat], hand.stock)


def _offer(hand: GinHand, seat: int) -> Offer:
    held, top = hand.held[seat], hand.pile[-1]
    if _gains(held, [top]) == [0]:
        return Offer.NOTHING
    return Offer.MELDS if melds_with(held, BIT[top]) else Offer.HELPS


YARDSTICK = Yardstick(_deal, _stock, _offer, reckless=0.065)
