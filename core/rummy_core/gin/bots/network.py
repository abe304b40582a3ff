"""A small fitted network, run in whole numbers.

One input's weights for a whole layer are packed side by side into one long integer, 32 bits each.
A single multiplication and addition then serve every unit, which in plain Python is about ten
times as fast as a loop over the units.
"""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from struct import Struct

WEIGHT_BITS = 10
"""A weight is stored as a whole number of 1/1024ths."""
ONE = 1 << 12
"""An input of 1. That leaves each lane room for sums within ±512."""


def _packed(lanes: Iterable[int]) -> int:
    return sum(value << 32 * lane for lane, value in enumerate(lanes))


class Layer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        """A row of weights for each input, and then one of biases."""
        *self.inputs, bias = map(_packed, rows)
        self._lanes = Struct(f"<{len(rows[0])}i")
        # Lanes start half full, so that a negative sum never borrows from its neighbour.
        self._signs = _packed([1 << 31] * len(rows[0]))
        self.bias = bias * ONE + self._signs

    def sums(self, packed: int) -> tuple[int, ...]:
        return self._lanes.unpack((packed ^ self._signs).to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, sizes: Sequence[int], weights: str) -> None:
        numbers = map(int, weights.split())
        self.layers = [
            Layer([list(islice(numbers, units)) for _ in range(inputs + 1)])
            for inputs, units in pairwise(sizes)
        ]
        self._steps = list(pairwise(self.layers))

    def weigh(self, values: Iterable[float], first: int = 0) -> int:
        """What these inputs, numbered from `first`, add to the first layer. Such sums add up."""
        rows = self.layers[0].inputs[first:]
        return sum([int(value * ONE) * row for value, row in zip(values, rows, strict=False) if value])

    def answer(self, weighed: int) -> list[float]:
        """The outputs, given the sum of all the weighed inputs."""
        packed = weighed + self.layers[0].bias
        for layer, following in self._steps:
            units = zip(layer.sums(packed), following.inputs, strict=True)
            packed = sum([(x >> WEIGHT_BITS) * row for x, row in units if x > 0], following.bias)
        return [x / (ONE << WEIGHT_BITS) for x in self.layers[-1].sums(packed)]
