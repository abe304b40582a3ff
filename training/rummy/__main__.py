"""Practise, learn from the practice, and repeat; then write the weights into the core."""

import ctypes
import os
from pathlib import Path

# The matrices are so small that more threads only get in each other's way.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import click
import numpy as np
from numpy.typing import NDArray

from training.gin.network import Network
from training.gin.simulator import Lessons
from training.rummy.simulator import RIVAL_SIZES, STYLES, WORTH_SIZES, build

WEIGHTS = Path(__file__).parents[2] / "core/rummy_core/rummy/bots/weights.py"
LESSONS_A_ROUND = 20_000
REPORTS = 10
SHARES = {
    "seats": {2: 0.6, 3: 0.1, 4: 0.2, 5: 0.05, 6: 0.05},
    "style": dict(enumerate((0.2, 0.2, 0.35, 0.05, 0.1, 0.1))),
    "opening": {30: 0.15, 40: 0.7, 51: 0.15},
    "target": {1: 0.3, 100: 0.08, 200: 0.58, 500: 0.03, 1000: 0.01},
}
"""The columns of a fixture, and how often each value comes up."""


@click.command()
@click.option("--rounds", type=click.IntRange(REPORTS), default=150, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=WEIGHTS,
    help="Where to write the weights, at each report.  [default: over the bot's own]",
)
def main(rounds: int, seed: int, out: Path) -> None:
    """Fit the hard Rummy bot's networks. Needs a C compiler, `cc`."""
    simulator, rng = build(), np.random.default_rng(seed)
    rival, worth = Network(RIVAL_SIZES, True, rng), Network(WORTH_SIZES, False, rng)
    of_rival, of_worth = (
        np.zeros((LESSONS_A_ROUND + 1000, sizes[0] + sizes[-1]), np.float32)
        for sizes in (RIVAL_SIZES, WORTH_SIZES)
    )
    played = []
    for done in range(rounds):
        to_go = 1 - done / rounds
        noted, fixtures = Lessons(of_rival.ctypes.data, of_worth.ctypes.data), _fixtures(rng)
        finished = simulator.practise(
            np.concatenate([rival.flat, worth.flat]).ctypes,
            fixtures.ctypes,
            len(fixtures),
            ctypes.c_uint64(int(rng.integers(1 << 62))),
            ctypes.c_float(0.002 + 0.012 * to_go),
            LESSONS_A_ROUND,
            ctypes.byref(noted),
        )
        played.append(fixtures[:finished])
        rival.study(of_rival[: noted.rivals], 3e-3 * to_go, rng)
        worth.study(of_worth[: noted.worths], 1.5e-3 * to_go**1.5, rng)
        if (done + 1) % (rounds // REPORTS) == 0 or done + 1 == rounds:
            click.echo(f"round {done + 1}, matches to 200 won: {_report(np.concatenate(played))}")
            played.clear()
            out.write_text(
                f'"""Written by `python -m training.rummy --rounds {rounds} --seed {seed}`; '
                f'do not edit."""\n{rival.source("RIVAL")}{worth.source("WORTH")}'
            )


def _fixtures(rng: np.random.Generator) -> NDArray[np.int32]:
    """More than a round can play. The last column is for whether hard won."""
    columns = [rng.choice(list(s), 1000, p=list(s.values())) for s in SHARES.values()]
    return np.column_stack([*columns, np.zeros(1000)]).astype(np.int32)


def _report(played: NDArray[np.int32]) -> str:
    seats, style, _, target, won = played.T
    tables = {name: (2, number) for number, name in enumerate(STYLES) if number}
    tables["three first hards"] = (4, STYLES.index("first hard"))
    return ", ".join(
        f"{name} {won[(seats == count) & (style == number) & (target == 200)].mean():.1%}"
        for name, (count, number) in tables.items()
    )


if __name__ == "__main__":
    main()
