"""A small dense network with rectified hidden layers, and Adam to fit it."""

import textwrap
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rummy_core.network import WEIGHT_BITS

Floats = NDArray[np.float32]

BATCH = 512


class Network:
    def __init__(self, sizes: tuple[int, ...], chances: bool, rng: np.random.Generator) -> None:
        """With `chances`, the outputs are log-odds; without, plain numbers."""
        self.sizes, self.chances = sizes, chances
        self.flat: Floats = np.zeros(sum((a + 1) * b for a, b in pairwise(sizes)), np.float32)
        self.layers = self._carve(self.flat)
        for layer in self.layers:
            layer[:-1] = rng.normal(0, len(layer) ** -0.5, layer[:-1].shape)
        self.layers[-1] *= 0.1
        self._slope, self._mean, self._square = (np.zeros_like(self.flat) for _ in range(3))
        self._slopes = self._carve(self._slope)
        self._steps = 0

    def load(self, sizes: tuple[int, ...], weights: Floats) -> None:
        """Starts from a fitted network. Inputs that it lacks start with no weight."""
        inputs, width = sizes[:2]
        lacking = np.zeros((self.sizes[0] - inputs) * width)
        self.flat[:] = np.insert(weights, inputs * width, lacking)

    def source(self, name: str) -> str:
        """The weights as Python, for the core."""
        whole = np.rint(self.flat * (1 << WEIGHT_BITS)).astype(int)
        numbers = textwrap.fill(" ".join(map(str, whole)), 100, break_on_hyphens=False)
        return f'\n{name}_SIZES = {self.sizes}\n{name} = """\n{numbers}\n"""\n'

    def _carve(self, flat: Floats) -> list[Floats]:
        """A view for each layer: a row for each input, and then the biases."""
        layers = []
        for ins, outs in pairwise(self.sizes):
            layers.append(flat[: (ins + 1) * outs].reshape(ins + 1, outs))
            flat = flat[(ins + 1) * outs :]
        return layers

    def study(self, lessons: Floats, rate: float, rng: np.random.Generator) -> None:
        """One pass. A lesson is the inputs and then the answers, NaN where there is none."""
        order = rng.permutation(len(lessons))
        for start in range(0, len(order) - BATCH + 1, BATCH):
            batch = lessons[order[start : start + BATCH]]
            self._find_slope(batch[:, : self.sizes[0]], batch[:, self.sizes[0] :])
            self._steps += 1
            self._mean += 0.1 * (self._slope - self._mean)
            self._square += max(0.002, 1 / self._steps) * (self._slope**2 - self._square)
            self.flat -= rate * (self._mean / (np.sqrt(self._square) + 1e-4) + 0.01 * self.flat)

    def _find_slope(self, inputs: Floats, answers: Floats) -> None:
        seen = [inputs]
        for layer in self.layers[:-1]:
            seen.append(np.maximum(seen[-1] @ layer[:-1] + layer[-1], 0))
        said = seen[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        if self.chances:
            said = 0.5 + 0.5 * np.tanh(said / 2)
        error = np.where(np.isnan(answers), 0, said - answers)
        for depth in reversed(range(len(self.layers))):
            self._slopes[depth][:-1] = seen[depth].T @ error
            self._slopes[depth][-1] = error.sum(axis=0)
            if depth:
                error = (error @ self.layers[depth][:-1].T) * (seen[depth] > 0)
