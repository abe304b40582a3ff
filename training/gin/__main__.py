"""Practise, learn from the practice, and repeat; then write the weights into the core."""

import ctypes
import os
from pathlib import Path
from random import Random

# The matrices are so small that more threads only get in each other's way.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import click
import numpy as np

from harness.house_rules import combination
from rummy_core.gin.bots import weights as shipped
from rummy_core.gin.rules import PRESETS, STANDARD, rules_of
from rummy_core.network import WEIGHT_BITS
from training.gin.network import Floats, Network
from training.gin.simulator import PADDING, RIVAL_SIZES, WORTH_SIZES, Lessons, Rival, Rules, build

LESSONS_A_ROUND = 20_000
REPORTS = 10
RIVALS = {
    "greedy": Rival(knocks_at=10, share=0.35),
    "keeps pairs": Rival(knocks_at=10, out_worth=1.2, share=0.2),
    "knocks low": Rival(knocks_at=4, out_worth=1.5, share=0.08),
    "waits for gin": Rival(knocks_at=0, share=0.17),
    "itself": Rival(self=True, share=0.2),
}


@click.command()
@click.option("--rounds", type=click.IntRange(REPORTS), default=1200, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option(
    "--house-rules",
    is_flag=True,
    help="Fit the worths under house rules, starting from the standard game's networks.",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Where to write the weights.  [default: over the bot's own]",
)
def main(rounds: int, seed: int, house_rules: bool, out: Path | None) -> None:
    """Fit the hard Gin bot's networks. Needs a C compiler, `cc`."""
    simulator, rng = build(), np.random.default_rng(seed)
    rival, worth = Network(RIVAL_SIZES, True, rng), Network(WORTH_SIZES, False, rng)
    houses = _houses(Random(seed)) if house_rules else [Rules.of(STANDARD)]
    if house_rules:
        rival.load(shipped.RIVAL_SIZES, _numbers(shipped.RIVAL))
        worth.load(shipped.WORTH_SIZES, _numbers(shipped.WORTH))
    # A round stops at the end of a match, or at twice its lessons; a step notes two of the rival.
    of_rival, of_worth = (
        np.zeros((5 * LESSONS_A_ROUND, sizes[0] + sizes[-1]), np.float32)
        for sizes in (RIVAL_SIZES, WORTH_SIZES)
    )
    tally = np.zeros((len(RIVALS), 2), np.int32)
    for done in range(rounds):
        to_go = 1 - done / rounds
        noted = Lessons(of_rival.ctypes.data, of_worth.ctypes.data)
        simulator.practise(
            np.concatenate([rival.flat, worth.flat, np.zeros(PADDING, np.float32)]).ctypes,
            (Rival * len(RIVALS))(*RIVALS.values()),
            len(RIVALS),
            (Rules * len(houses))(*houses),
            len(houses),
            ctypes.c_uint64(int(rng.integers(1 << 63))),
            ctypes.c_float(0.005 + 0.015 * to_go),
            LESSONS_A_ROUND,
            ctypes.byref(noted),
            tally.ctypes,
        )
        if not house_rules:
            rival.study(of_rival[: noted.rivals], 3e-3 * to_go, rng)
        worth.study(of_worth[: noted.worths], 1e-3 * to_go, rng)
        if (done + 1) % (rounds // REPORTS) == 0:
            rates = zip(RIVALS, tally[:, 1] / tally.sum(axis=1), strict=True)
            wins = ", ".join(f"{name} {rate:.1%}" for name, rate in rates)
            click.echo(f"round {done + 1}, matches to 100 won against: {wins}")
            tally[:] = 0
    command = f"python -m training.gin --rounds {rounds} --seed {seed}"
    name, source = "weights.py", rival.source("RIVAL")
    if house_rules:
        name, source, command = "house_weights.py", "", f"{command} --house-rules"
    (out or Path(shipped.__file__).with_name(name)).write_text(
        f'"""Written by `{command}`; do not edit."""\n{source}{worth.source("WORTH")}'
    )


def _houses(rng: Random) -> list[Rules]:
    """Half are the presets, which most people play."""
    mixed = [combination(rng.random()) for _ in range(500)]
    presets = [PRESETS["classic"]] * 200 + [PRESETS["oklahoma"]] * 300
    return [Rules.of(rules_of(options)) for options in mixed + presets]


def _numbers(source: str) -> Floats:
    return np.array(source.split(), np.float32) / (1 << WEIGHT_BITS)


if __name__ == "__main__":
    main()
