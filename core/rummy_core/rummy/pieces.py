"""The melds that a hand could make, as bit masks, and no more of them than a search needs.

A run that can be cut into two runs is left out, for the halves hold the same cards and points.
Spare jokers always go at the high end, where they are worth most.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rummy_core.cards import JOKER, SUITS, Card
from rummy_core.rummy.melds import FULL_SET, LADDER, SHORTEST, STEP_POINTS, TOP_STEP
from rummy_core.rummy.pack import VALUE, Cards, value_of

BIT: dict[Card, int] = {JOKER: 0} | {
    card: 1 << (16 * s + step)
    for s, suit in enumerate(SUITS)
    for step, card in enumerate(LADDER[suit][1:], 1)
}
"""The ace has its high step, so a search that works upwards decides on it last, at either end."""
_ROW = 0xFFFF
_EACH_SUIT = 0x0001_0001_0001_0001
# Any run of six natural cards can be cut, and so can any whose natural cards span nine steps.
_MOST_NATURALS = 5
_REACH = 8


class Masks(NamedTuple):
    """A hand: the natural cards that it has at least once, those that it has twice, and jokers."""

    once: int
    twice: int
    jokers: int

    def less(self, mask: int, jokers: int) -> "Masks":
        doubled = self.twice & mask
        return Masks(self.once ^ mask ^ doubled, self.twice ^ doubled, self.jokers - jokers)


class Piece(NamedTuple):
    mask: int
    jokers: int
    cards: Cards
    points: int
    value: int
    """What its cards would count if they were left in the hand."""


def masks_of(cards: Cards) -> Masks:
    once = twice = 0
    for card in cards:
        bit = BIT[card]
        twice |= once & bit
        once |= bit
    return Masks(once, twice, cards.count(JOKER))


def piece_of(cards: Cards, points: int) -> Piece:
    return Piece(
        sum([BIT[card] for card in cards]), cards.count(JOKER), cards, points, value_of(cards)
    )


def set_of(cards: Iterable[Card]) -> Cards:
    """The one order in which the engine itself writes a set."""
    return tuple(sorted(cards))


def pieces_in(hand: Masks) -> list[Piece]:
    once, _, jokers = hand
    c, d, h, s = rows = once & _ROW, once >> 16 & _ROW, once >> 32 & _ROW, once >> 48 & _ROW
    pieces: list[Piece] = []
    ranks = c & d | h & s | (c | d) & (h | s) if jokers else c & d & (h | s) | h & s & (c | d)
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        pieces += _sets(once & rank * _EACH_SUIT, min(jokers, 2))
    for suit, row in zip(SUITS, rows, strict=True):
        row |= row >> TOP_STEP
        if jokers:
            starts = row & (row >> 1 | row >> 2 if jokers == 1 else row)
        else:
            starts = row & row >> 1 & row >> 2
        while starts:
            step = starts.bit_length() - 1
            starts ^= 1 << step
            pieces += _runs(suit, step, row >> step & (1 << min(_REACH, 5 + jokers)) - 1, jokers)
    return pieces


@lru_cache(maxsize=512)
def _sets(mask: int, jokers: int) -> tuple[Piece, ...]:
    held = [card for card, bit in BIT.items() if bit & mask]
    return tuple(
        piece_of(set_of(naturals + (JOKER,) * wild), VALUE[held[0]] * (count + wild))
        for count in range(2, len(held) + 1)
        for naturals in combinations(held, count)
        for wild in range(jokers + 1)
        if SHORTEST <= count + wild <= FULL_SET
    )


@lru_cache(maxsize=8192)
def _runs(suit: str, first: int, ahead: int, jokers: int) -> tuple[Piece, ...]:
    """The runs whose lowest natural card is on step `first`. `ahead` has the steps from there."""
    found = (
        _run(suit, steps, spare)
        for steps, left in _climbs((first,), ahead << first, jokers)
        for spare in range(left + 1)
    )
    return tuple(filter(None, found))


def _climbs(steps: tuple[int, ...], row: int, jokers: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each way to go on from `steps` with jokers in the gaps, and the jokers then left."""
    for gap in range(jokers + 1):
        step = steps[-1] + 1 + gap
        if row >> step & 1:
            yield (*steps, step), jokers - gap
            if len(steps) + 1 < _MOST_NATURALS:
                yield from _climbs((*steps, step), row, jokers - gap)


@lru_cache(maxsize=8192)
def _run(suit: str, steps: tuple[int, ...], spare: int) -> Piece | None:
    length = steps[-1] - steps[0] + 1 + spare
    above = min(steps[0] + length, TOP_STEP + 1)
    low = above - length
    cuts = range(max(low + SHORTEST, steps[1] + 1), min(above - SHORTEST, steps[-2]) + 1)
    if length < SHORTEST or cuts:
        return None
    cards = tuple([LADDER[suit][step] if step in steps else JOKER for step in range(low, above)])
    return piece_of(cards, sum(STEP_POINTS[low:above]))
