"""How Gin's levels measure against each other and against outside rivals, and what hard costs."""

from functools import partial
from random import Random
from statistics import mean
from time import process_time

import click

from bench.budgets import MEAN_TURN_MS, WORST_TURN_MS
from bench.gin_rivals import open_spiel, patient
from rummy_core.arena import play_fixture, standings
from rummy_core.game import Sight
from rummy_core.gin import GIN
from rummy_core.moves import Move
from rummy_core.options import with_defaults
from rummy_service.commands.arena import play_series, write_estimate

OPTIONS = with_defaults(GIN, {"target": 100})
PLAYERS = {**GIN.bots, "patient": patient, "openspiel": open_spiel}
TARGETS = {"hard-openspiel": 0.80, "hard-patient": 0.63, "hard-medium": 0.70, "medium-easy": 0.70}
"""Who plays, and the share of matches that the first must win."""
TIMED_MATCHES = 60


def turn_costs(matches: int, seed: int) -> list[float]:
    """Hard's CPU milliseconds in each of its turns, against short hands and long ones."""
    costs: list[float] = []

    def timed(sight: Sight, rng: Random) -> Move:
        began = process_time()
        move = PLAYERS["hard"](sight, rng)
        cost = (process_time() - began) * 1000
        costs.append(cost if move.card is None else costs.pop() + cost)
        return move

    for number in range(matches):
        rival = PLAYERS["patient" if number % 2 else "medium"]
        play_fixture("gin", [timed, rival], OPTIONS, seed, number)
    return costs


@click.command(help=__doc__)
@click.option("--matches", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--seed", type=int, default=100, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes to use.  [default: all cores]")
@click.option(
    "--pair",
    "pairs",
    type=click.Choice([f"{first}-{second}" for first in PLAYERS for second in PLAYERS]),
    metavar="A-B",
    multiple=True,
    default=list(TARGETS),
    help=f"Two of {', '.join(PLAYERS)}; may be repeated.  [default: the pairs with a target]",
)
def main(matches: int, seed: int, jobs: int | None, pairs: tuple[str, ...]) -> None:
    missed = []
    costs = turn_costs(min(matches, TIMED_MATCHES), seed)
    click.echo(f"hard, {len(costs):,} turns: mean {mean(costs):.2f} ms, worst {max(costs):.1f} ms")
    if mean(costs) > MEAN_TURN_MS or max(costs) > WORST_TURN_MS:
        missed.append(f"a hard turn may cost {MEAN_TURN_MS} ms, and {WORST_TURN_MS} ms at worst")
    for pair in pairs:
        players = [PLAYERS[name] for name in pair.split("-")]
        fixture = partial(play_fixture, "gin", players, OPTIONS, seed)
        first, second = standings(play_series(fixture, matches, jobs))
        click.echo(
            f"{pair}: {first.wins:,} of {matches:,}, {write_estimate(first.win_rate, '.1%')}; "
            f"points a hand {first.points_per_hand.value:.1f} to {second.points_per_hand.value:.1f}"
        )
        if first.win_rate.value < TARGETS.get(pair, 0):
            missed.append(f"{pair} must be {TARGETS[pair]:.0%}")
    if missed:
        raise click.ClickException(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
