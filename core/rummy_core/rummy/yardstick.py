"""Rummy's cards, measured by how many of them find a place."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from rummy_core.cards import JOKER, Card
from rummy_core.rummy.bots.neighbours import CLOSE, NEAR, partners
from rummy_core.rummy.hand import RummyHand
from rummy_core.rummy.pack import in_order, value_of
from rummy_core.rummy.solver import least_left
from rummy_core.yardstick import Offer, Yardstick

# Both are more than any count of partners.
_MELDS, _WILD = 100, 200


def _deal(cards: Sequence[Card]) -> float:
    """The fewer loose cards the better, and then the fewer points. A joker is never a burden."""
    loose = [card for card in least_left(in_order(cards)).loose if card != JOKER]
    return -(1000 * len(loose) + value_of(loose))


def _completes(card: Card, loose: set[Card]) -> bool:
    mates = [other for other in (*CLOSE[card], *NEAR[card]) if other in loose]
    return any(
        other in CLOSE[one] + NEAR[one] and not (one in NEAR[card] and other in NEAR[card])
        for one, other in combinations(mates, 2)
    )


def _worths(hand: RummyHand, seat: int, cards: Iterable[Card]) -> dict[Card, float]:
    loose = least_left(hand.held[seat]).loose
    naturals = set(loose)
    fitting = {card for meld in hand.table for card, _ in meld.lay_offs}
    fitting.update(card for meld in hand.table for _, freeing in meld.jokers for card in freeing)

    def worth(card: Card) -> float:
        if card == JOKER:
            return _WILD
        if card in fitting:
            return _MELDS
        near = 0 if card in naturals else partners(card, loose)
        return _MELDS if near > 2 and _completes(card, naturals) else near

    return {card: worth(card) for card in cards}


def _stock(hand: RummyHand, seat: int) -> list[float]:
    worths = _worths(hand, seat, set(hand.stock))
    return [worths[card] for card in hand.stock]


def _offer(hand: RummyHand, seat: int) -> Offer:
    """A seat that has not opened can seldom use even a card that melds."""
    [worth] = _worths(hand, seat, hand.pile[-1:]).values()
    if worth < _MELDS:
        return Offer.NOTHING
    return Offer.MELDS if seat in hand.owners else Offer.HELPS


YARDSTICK = Yardstick(_deal, _stock, _offer, reckless=0.04)
