"""A group of distinct cards as one integer: sixteen bits a suit, with the ace lowest."""

from collections.abc import Iterable
from functools import lru_cache

from rummy_core.cards import RANKS, SUITS, Card

SUIT = (1 << 13) - 1
ACES = 0x0001_0001_0001_0001
"""Multiplying one rank's bit by this gives its four cards."""

BIT: dict[Card, int] = {
    rank + suit: 1 << (16 * s + r) for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)
}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}
VALUE: dict[Card, int] = {card: min(RANKS.index(card[0]) + 1, 10) for card in BIT}


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for card in cards:
        mask |= BIT[card]
    return mask


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bit = mask & -mask
        bits.append(bit)
        mask ^= bit
    return bits


@lru_cache(maxsize=1024)
def cards_of(mask: int) -> tuple[Card, ...]:
    """By suit, then by rank."""
    return tuple([CARD[bit] for bit in bits_of(mask)])
