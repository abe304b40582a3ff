"""Sums that add up over hands and matches, in any order."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple


class Tally(NamedTuple):
    """Some values, by their number, their sum and the sum of their squares."""

    size: int = 0
    total: float = 0.0
    squares: float = 0.0

    @property
    def mean(self) -> float:
        return self.total / self.size if self.size else 0.0


def added(tallies: Iterable[Tally]) -> Tally:
    sizes, totals, squares = zip(Tally(), *tallies, strict=True)
    return Tally(sum(sizes), fsum(totals), fsum(squares))


def tally_of(value: float) -> Tally:
    return Tally(1, value, value * value)


def luck_of(worths: Sequence[float]) -> Tally:
    """The share of `worths` that the first one beats, less a half. A tie counts as half.

    `squares` holds the square that chance would give on average, so it is the exact variance.
    """
    size, first = len(worths), worths[0]
    lead = sum([(first > other) - (first < other) for other in worths])
    ties = sum([count**3 for count in Counter(worths).values()])
    return Tally(1, lead / (2 * size), (1 - ties / size**3) / 12)
