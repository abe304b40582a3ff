"""The best that a hand's own melds can do: the most points, the least left, and an opening."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from rummy_core.cards import Card
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import Cards, without
from rummy_core.rummy.packing import Packing
from rummy_core.rummy.pieces import BIT, Piece, masks_of, pieces_in

WAIVED_AT = 1
"""An opening that leaves this many cards, or fewer, needs no points."""

# More than any hand's points or value, so that the second aim only settles ties in the first.
_FIRST = 1000


class Arrangement(NamedTuple):
    melds: tuple[Cards, ...]
    loose: Cards
    points: int


def most_points(held: Cards, including: Card | None = None) -> Arrangement:
    """With `including`, only melds that hold that card will do; there may then be none."""
    richest = _solve(held, _by_points, None)
    if including is None or richest.loose.count(including) < held.count(including):
        return richest
    return _solve(held, _by_points, including)


def least_left(held: Cards) -> Arrangement:
    return _solve(held, _by_value, None)


def fewest_left(held: Cards) -> Arrangement:
    return _solve(held, _by_count, None)


def openings(held: Cards, needed: int, including: Card | None = None) -> list[Arrangement]:
    """The opening of most points and the one that goes out, of which a hand may have neither."""
    richest = most_points(held, including)
    if not richest.melds:
        return []
    if len(richest.loose) <= WAIVED_AT:
        return [richest]
    found = [richest] if richest.points >= needed else []
    if _strays(held) <= WAIVED_AT:
        fullest = _solve(held, _by_count, including)
        if len(fullest.loose) <= WAIVED_AT:
            found.append(fullest)
    return found


def joined(melds: Iterable[Cards]) -> tuple[Cards, ...]:
    """The same melds, with runs that meet end to end made one, as a player would lay them."""
    whole: list[Cards] = []
    for meld in sorted(map(read_meld, melds), key=lambda meld: (meld.kind, meld.suit, meld.low)):
        for index, cards in enumerate(whole if meld.kind == "run" else ()):
            below = read_meld(cards)
            meets = below.suit == meld.suit and below.low + len(cards) == meld.low
            if meets and len(meld.cards) <= below.room:
                whole[index] += meld.cards
                break
        else:
            whole.append(meld.cards)
    return tuple(whole)


def _by_points(piece: Piece) -> int:
    return piece.points * _FIRST + piece.value


def _by_value(piece: Piece) -> int:
    return piece.value * _FIRST + piece.points


def _by_count(piece: Piece) -> int:
    return len(piece.cards) * _FIRST + piece.points


def _strays(held: Cards) -> int:
    """How many different natural cards belong to no meld at all."""
    hand = masks_of(held)
    strays = hand.once
    for piece in pieces_in(hand):
        strays &= ~piece.mask
    return strays.bit_count()


@lru_cache(maxsize=512)
def _solve(held: Cards, weigh: Callable[[Piece], int], including: Card | None) -> Arrangement:
    hand = masks_of(held)
    packing = Packing([(piece, weigh(piece)) for piece in pieces_in(hand)])
    packed = packing.best(hand) if including is None else packing.best_with(hand, BIT[including])
    if packed is None or not packed[1]:
        return Arrangement((), held, 0)
    melds = [piece.cards for piece in packed[1]]
    loose = without(held, [card for meld in melds for card in meld])
    return Arrangement(joined(melds), loose, sum([piece.points for piece in packed[1]]))
