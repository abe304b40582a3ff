"""Sets of cards as masks, with the bits of `pieces`."""

from collections.abc import Iterable

from rummy_core.cards import PACK, Card
from rummy_core.rummy.bots import neighbours
from rummy_core.rummy.melds import Table
from rummy_core.rummy.pack import VALUE
from rummy_core.rummy.pieces import BIT, Masks

CARD = {BIT[card]: card for card in PACK}
POINTS = {BIT[card]: VALUE[card] for card in PACK}


def mask_of(cards: Iterable[Card]) -> int:
    return sum({BIT[card] for card in cards})


MATES = {bit: mask_of(c for c in PACK if c[0] == card[0]) ^ bit for bit, card in CARD.items()}
CLOSE = {bit: mask_of(neighbours.CLOSE[card]) for bit, card in CARD.items()}
NEAR = {bit: mask_of(neighbours.NEAR[card]) for bit, card in CARD.items()}


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def among(cards: Masks, mask: int) -> int:
    """How many of the cards are in the mask, counting both copies."""
    return (cards.once & mask).bit_count() + (cards.twice & mask).bit_count()


def partners(cards: Masks, card: int) -> int:
    return 2 * among(cards, CLOSE[card]) + among(cards, NEAR[card])


def fitting(table: Table) -> int:
    """The natural cards that can be laid off."""
    return mask_of([card for meld in table for card, _ in meld.lay_offs])


def freeing(table: Table) -> int:
    """The cards that free a joker."""
    return mask_of([card for meld in table for _, cards in meld.jokers for card in cards])
