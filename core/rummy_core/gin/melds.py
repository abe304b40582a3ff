"""The lowest deadwood of a hand, exactly, and the melds that reach it.

Once the sets are chosen, every card in a sequence of three or more is melded and no choice is
left. So a search over the few possible sets, with a table for each suit, finds the best.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rummy_core.gin.masks import ACES, SUIT, bits_of


class Arrangement(NamedTuple):
    sets: tuple[int, ...]
    runs: tuple[int, ...]
    loose: int
    deadwood: int


def in_runs(mask: int) -> int:
    """The cards that lie in a sequence of three or more."""
    starts = mask & mask >> 1 & mask >> 2
    return starts | starts << 1 | starts << 2


def _suit_deadwood() -> list[int]:
    values = [0]
    for rank in range(1, 14):
        values += [value + min(rank, 10) for value in values]
    return [values[suit & ~in_runs(suit)] for suit in range(SUIT + 1)]


_SUIT_DEADWOOD = _suit_deadwood()


def _outside_runs(mask: int) -> int:
    table = _SUIT_DEADWOOD
    return (
        table[mask & SUIT] + table[mask >> 16 & SUIT] + table[mask >> 32 & SUIT] + table[mask >> 48]
    )


def _without_sets(mask: int) -> list[int]:
    """What each choice of sets, none included, leaves of the hand."""
    c, d, h, s = mask & SUIT, mask >> 16 & SUIT, mask >> 32 & SUIT, mask >> 48
    ranks = c & d & (h | s) | h & s & (c | d)
    rests = [mask]
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        held = mask & rank * ACES
        sets = [held] if held != rank * ACES else [held, *[held ^ bit for bit in bits_of(held)]]
        rests += [rest ^ chosen for rest in rests for chosen in sets]
    return rests


def deadwood(mask: int) -> int:
    return min(map(_outside_runs, _without_sets(mask)))


def deadwood_without(mask: int, bits: list[int]) -> list[int]:
    """For each of `bits`, the deadwood once that card has gone."""
    first, *others = _without_sets(mask)
    lowest = [_outside_runs(first ^ bit) for bit in bits]
    for rest in others:
        for i, bit in enumerate(bits):
            if rest & bit and (points := _outside_runs(rest ^ bit)) < lowest[i]:
                lowest[i] = points
    return lowest


def best_arrangements(mask: int) -> Iterator[Arrangement]:
    """Every arrangement of lowest deadwood. A long run is kept whole: cut, it has the same ends."""
    rests = _without_sets(mask)
    lowest = min(map(_outside_runs, rests))
    for rest in rests:
        if _outside_runs(rest) == lowest:
            melded = in_runs(rest)
            yield Arrangement(_sets(mask ^ rest), _runs(melded), rest ^ melded, lowest)


def arrange(mask: int) -> Arrangement:
    return next(best_arrangements(mask))


def _sets(mask: int) -> tuple[int, ...]:
    ranks = (mask | mask >> 16 | mask >> 32 | mask >> 48) & SUIT
    return tuple([mask & rank * ACES for rank in bits_of(ranks)])


def _runs(mask: int) -> tuple[int, ...]:
    runs = []
    while mask:
        # Adding the lowest card carries through its run and clears it.
        run = mask & ~(mask + (mask & -mask))
        runs.append(run)
        mask ^= run
    return tuple(runs)
