"""The smallest melds: three cards, or two with only jokers between them.

Every meld is one of these with cards laid off on it, so they settle whether any meld is possible.
"""

from collections.abc import Iterator
from itertools import combinations

from rummy_core.cards import JOKER, PACK, RANKS, SUITS, Card
from rummy_core.rummy.melds import LADDER, SHORTEST
from rummy_core.rummy.pack import JOKERS, Cards
from rummy_core.rummy.pieces import Piece, masks_of, piece_of, set_of


def starters_with(card: Card, held: Cards) -> list[Cards]:
    """Those in `held` that have the natural card, with the ones that need no joker first."""
    once, _, jokers = masks_of(held)
    return [
        piece.cards
        for piece in _WITH[card]
        if piece.mask & once == piece.mask and piece.jokers <= jokers
    ]


def starters(held: Cards) -> Iterator[Cards]:
    rest = tuple(dict.fromkeys(card for card in held if card != JOKER))
    jokers = (JOKER,) * held.count(JOKER)
    for index, card in enumerate(rest):
        yield from starters_with(card, rest[index:] + jokers)


def _every_starter() -> Iterator[Cards]:
    for rank in RANKS:
        yield from map(set_of, combinations([*(rank + suit for suit in SUITS), JOKER], SHORTEST))
    for ladder in LADDER.values():
        for a, b, c in zip(ladder, ladder[1:], ladder[2:], strict=False):
            yield from ((a, b, c), (a, b, JOKER), (JOKER, b, c))
        for gap in range(1, JOKERS + 1):
            for low, high in zip(ladder, ladder[gap + 1 :], strict=False):
                yield (low, *[JOKER] * gap, high)


def _by_card() -> dict[Card, list[Piece]]:
    by_card: dict[Card, list[Piece]] = {card: [] for card in PACK}
    for cards in sorted(_every_starter(), key=lambda cards: cards.count(JOKER)):
        for card in cards:
            if card != JOKER:
                by_card[card].append(piece_of(cards, 0))
    return by_card


_WITH = _by_card()
