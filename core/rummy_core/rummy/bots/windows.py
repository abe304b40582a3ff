"""Every place where cards could lie together, and what a hand has and lacks for each.

A window is the cards of a short meld, or a row of lay-offs. One that the hand can fill is a piece;
one that lacks a card is a hope. `training/rummy/outlook.h` has the twin of this.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rummy_core.cards import RANKS, SUITS
from rummy_core.rummy.bots.masks import POINTS, bits_of, mask_of
from rummy_core.rummy.bots.spots import spots
from rummy_core.rummy.melds import LADDER, STEP_POINTS, Table
from rummy_core.rummy.pieces import BIT, Masks, Piece

MOST_JOKERS_FORESEEN = 2
LONGEST_ROW = 4

CARD_SCORE = 16
"""A hand scores this for each natural card that has a place, less 1 for each joker used."""
SCORE_SHIFT = 24
"""Below the score, a piece's weight settles ties: by value, and then by the cards themselves."""


class Window(NamedTuple):
    cards: int
    ends: int
    """No joker may stand for these, since the window would do as well without them."""
    points: int
    spot: int = 0


class Found(NamedTuple):
    pieces: list[tuple[Piece, int]]
    """With their weights."""
    hopes: list[tuple[int, int, int, int]]
    """The cards and spot that each uses, its jokers, its score, and the cards that complete it."""
    openers: list[tuple[int, int, int, int]]
    """The same for new melds alone, with points in place of the score."""


def _runs(suit: str) -> Iterator[Window]:
    ladder = LADDER[suit]
    for length in (3, 4, 5):
        for low in range(len(ladder) - length + 1):
            faces = ladder[low : low + length]
            ends = BIT[faces[0]] | BIT[faces[-1]] if length > 3 else 0
            yield Window(mask_of(faces), ends, sum(STEP_POINTS[low : low + length]))


def _sets(rank: str) -> Iterator[Window]:
    four, each = mask_of(rank + suit for suit in SUITS), POINTS[BIT[rank + "C"]]
    yield from (Window(four ^ omitted, 0, 3 * each) for omitted in bits_of(four))
    yield Window(four, four, 4 * each)


_FAMILIES = {mask_of(LADDER[suit]): list(_runs(suit)) for suit in SUITS} | {
    mask_of(rank + suit for suit in SUITS): list(_sets(rank)) for rank in RANKS
}
_TRIPLES = [w.cards for family in _FAMILIES.values() for w in family if w.cards.bit_count() == 3]
PAIRS_FOR = {card: [bits_of(three ^ card) for three in _TRIPLES if three & card] for card in POINTS}
"""Each two cards that meld with a card."""


def find(hand: Masks, table: Table) -> Found:
    jokers = min(hand.jokers, MOST_JOKERS_FORESEEN)
    found = _look_through(_rows(table), hand.once, jokers)
    for family in _FAMILIES:
        if held := family & hand.once:
            pieces, hopes, openers = _in_family(family, held, jokers)
            found.pieces.extend(pieces)
            found.hopes.extend(hopes)
            found.openers.extend(openers)
    return found


# An entry is about 2.5 KB, and a turn's looks share a few dozen.
@lru_cache(maxsize=512)
def _in_family(family: int, held: int, jokers: int) -> Found:
    return _look_through(_FAMILIES[family], held, jokers)


def _rows(table: Table) -> Iterator[Window]:
    for spot, meld, faces in spots(table):
        row = 0
        for card in faces[:LONGEST_ROW]:
            row = BIT[card] | (row if meld.kind == "run" else 0)
            yield Window(row, BIT[card], 0, spot)


def _look_through(windows: Iterable[Window], once: int, jokers: int) -> Found:
    pieces: dict[tuple[int, int], tuple[Piece, int]] = {}
    hopes: list[tuple[int, int, int, int]] = []
    for cards, ends, points, spot in windows:
        held, gaps = cards & once, cards & ~once
        missing, open_ends = gaps.bit_count(), ends & gaps
        if missing > jokers + 1 or not held | spot:
            continue
        if missing and open_ends.bit_count() < 2:
            hopes.append((held | spot, missing - 1, points, open_ends or gaps))
        if missing > jokers or open_ends or (held | spot).bit_count() < 2:
            continue
        # A second copy of one of the piece's cards would let the first serve elsewhere.
        hopes += [(held ^ card | spot, missing, points, card) for card in bits_of(held)]
        rival = pieces.get((held | spot, missing))
        if rival is None or points > rival[0].points:
            piece = Piece(held | spot, missing, (), points, 0)
            pieces[piece.mask, missing] = piece, _weight(held, missing)
    merged: dict[tuple[int, int, int], int] = {}
    for mask, spent, points, outs in hopes:
        key = mask, spent, CARD_SCORE * (mask.bit_count() + bool(points)) - spent
        merged[key] = merged.get(key, 0) | outs
    scored = [(*key, outs) for key, outs in merged.items()]
    return Found(list(pieces.values()), scored, [hope for hope in hopes if hope[2]])


def _weight(held: int, jokers: int) -> int:
    ties = sum([(POINTS[card] << 16) + (card.bit_length() - 1) ** 2 for card in bits_of(held)])
    return (CARD_SCORE * held.bit_count() - jokers << SCORE_SHIFT) + ties
