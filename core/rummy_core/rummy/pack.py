"""Rummy's 108 cards: how many there are of each, their order in a hand, and what they count."""

from collections.abc import Iterable

from rummy_core.cards import JOKER, PACK, RANKS, Card

Cards = tuple[Card, ...]

JOKERS = 4
CARDS_EACH = 13
DOUBLE_PACK: Cards = (*PACK, *PACK, *[JOKER] * JOKERS)
COPIES: dict[Card, int] = dict.fromkeys(PACK, 2) | {JOKER: JOKERS}

VALUE: dict[Card, int] = {
    card: 11 if card[0] == "A" else min(RANKS.index(card[0]) + 1, 10) for card in PACK
} | {JOKER: 20}
"""What a card counts against the seat that is left holding it."""

_PLACE = {card: place for place, card in enumerate(COPIES)}


def in_order(cards: Iterable[Card]) -> Cards:
    """By suit, then by rank, with jokers last."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def value_of(cards: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, cards))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """Each card in `gone` takes one copy away, if there is one."""
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)
