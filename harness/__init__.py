"""What the tests, the benchmarks and the drill share: throwaway databases, sites and a client."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
