"""Which cards could share a meld."""

from rummy_core.cards import PACK, SUITS, Card
from rummy_core.rummy.melds import LADDER, TOP_STEP, steps_of
from rummy_core.rummy.pack import Cards


def _in_suit(card: Card, distance: int) -> Cards:
    steps = [step + way for step in steps_of(card) for way in (-distance, distance)]
    return tuple(LADDER[card[1]][step] for step in steps if 0 <= step <= TOP_STEP)


CLOSE: dict[Card, Cards] = {
    card: (*(card[0] + suit for suit in SUITS if suit != card[1]), *_in_suit(card, 1))
    for card in PACK
}
"""With one of these, either of two cards makes a meld."""
NEAR: dict[Card, Cards] = {card: _in_suit(card, 2) for card in PACK}
"""With one of these, only the card between them does."""


def partners(card: Card, others: Cards) -> int:
    """A count of the cards that would make a meld of this one, had none been seen."""
    close = sum([other in others for other in CLOSE[card]])
    return 2 * close + sum([other in others for other in NEAR[card]])
