"""How Gin's levels measure against each other and against outside rivals, and what hard costs."""

from functools import partial
from random import Random
from statistics import mean
from time import process_time

import click

from bench.budgets import MEAN_TURN_MS, WORST_TURN_MS
from bench.gin_rivals import open_spiel, patient
from rummy_core.arena import play_fixture, standings
from rummy_core.game import Options, Sight
from rummy_core.gin import GIN
from rummy_core.moves import Move
from rummy_core.options import with_defaults
from rummy_service.features.coaching.commands.arena import play_series, write_estimate

PLAYERS = {**GIN.bots, "patient": patient, "openspiel": open_spiel}
TARGETS = {
    "standard": {
        "hard-openspiel": 0.80,
        "hard-patient": 0.63,
        "hard-medium": 0.70,
        "medium-easy": 0.70,
    },
    "classic": {"hard-medium": 0.70, "medium-easy": 0.70},
    "oklahoma": {"hard-medium": 0.70, "medium-easy": 0.70},
}
"""By rules: who plays, and the share of matches that the first must win."""
TIMED_MATCHES = 60


def turn_costs(options: Options, rivals: list[str], matches: int, seed: int) -> list[float]:
    """Hard's CPU milliseconds in each of its turns, against short hands and long ones."""
    costs: list[float] = []

    def timed(sight: Sight, rng: Random) -> Move:
        began = process_time()
        move = PLAYERS["hard"](sight, rng)
        cost = (process_time() - began) * 1000
        costs.append(cost if sight.view["turn"]["phase"] == "draw" else costs.pop() + cost)
        return move

    for number in range(matches):
        rival = PLAYERS[rivals[number % len(rivals)]]
        play_fixture("gin", [timed, rival], options, seed, number)
    return costs


@click.command(help=__doc__)
@click.option("--matches", type=click.IntRange(1), default=2000, show_default=True)
@click.option("--seed", type=int, default=100, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Processes to use.  [default: all cores]")
@click.option("--rules", type=click.Choice(list(TARGETS)), default="standard", show_default=True)
@click.option(
    "--pair",
    "pairs",
    type=click.Choice([f"{first}-{second}" for first in PLAYERS for second in PLAYERS]),
    metavar="A-B",
    multiple=True,
    help=f"Two of {', '.join(PLAYERS)}; may be repeated.  [default: the pairs with a target]",
)
def main(matches: int, seed: int, jobs: int | None, rules: str, pairs: tuple[str, ...]) -> None:
    missed, targets = [], TARGETS[rules]
    options = with_defaults(GIN, {"target": 100, **GIN.presets[rules]})
    if rules != "standard" and {name for p in pairs for name in p.split("-")} - set(GIN.bots):
        raise click.UsageError("The outside rivals know the standard game only.")
    rivals = ["medium", "patient"] if rules == "standard" else ["medium", "easy"]
    costs = turn_costs(options, rivals, min(matches, TIMED_MATCHES), seed)
    click.echo(f"hard, {len(costs):,} turns: mean {mean(costs):.2f} ms, worst {max(costs):.1f} ms")
    if mean(costs) > MEAN_TURN_MS or max(costs) > WORST_TURN_MS:
        missed.append(f"a hard turn may cost {MEAN_TURN_MS} ms, and {WORST_TURN_MS} ms at worst")
    for pair in pairs or targets:
        players = [PLAYERS[name] for name in pair.split("-")]
        fixture = partial(play_fixture, "gin", players, options, seed)
        first, second = standings(play_series(fixture, matches, jobs))
        click.echo(
            f"{pair}: {first.wins:,} of {matches:,}, {write_estimate(first.win_rate, '.1%')}; "
            f"points a hand {first.points_per_hand.value:.1f} to {second.points_per_hand.value:.1f}"
        )
        if first.win_rate.value < targets.get(pair, 0):
            missed.append(f"{pair} must be {targets[pair]:.0%}")
    if missed:
        raise click.ClickException(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
