"""Adding floats alike on every Python, since a bot's move must repeat wherever it is checked."""

from collections.abc import Iterable


def added(values: Iterable[float]) -> float:
    """From left to right, as `sum` did until Python 3.12 made it correct for rounding."""
    total = 0.0
    for value in values:
        total += value
    return total
