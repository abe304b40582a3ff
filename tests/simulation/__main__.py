"""The simulation's command line."""

import gc
import time
from contextlib import ExitStack

import click

from tests.simulation.adapter import Cluster
from tests.simulation.runner import simulate

_KINDS = ("sqlite", "postgres")


@click.command()
@click.option("--seed", default=1, help="The first seed.")
@click.option("--seeds", default=1, help="How many seeds to run.")
@click.option("--steps", default=150, help="The least number of steps in each run.")
@click.option("--database", "kinds", type=click.Choice(_KINDS), multiple=True, default=_KINDS)
@click.option("--trace", is_flag=True, help="Print each step, request and command.")
def main(seed, seeds, steps, kinds, trace):
    """Drive the whole product with seeded random steps. Exits 1 if it finds a fault."""
    # Python would otherwise search every module for cycles, again and again.
    gc.set_threshold(50_000)
    failed = False
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster("fsync = off")) if "postgres" in kinds else None
        for each in range(seed, seed + seeds):
            for kind in kinds:
                url = cluster.new_database() if kind == "postgres" else None
                began = time.process_time()
                world = simulate(each, steps, url, click.echo if trace else lambda _line: None)
                click.echo(
                    f"Seed {each} on {kind}: {world.succeeded.total():,} successful calls, "
                    f"{len(world.faults)} faults, {time.process_time() - began:.0f} s of CPU."
                )
                for fault in world.faults.values():
                    click.echo(f"- {fault}")
                if world.faults:
                    failed = True
                    again = f"--seed {each} --steps {steps} --database {kind} --trace"
                    click.echo(f"To repeat it: python -m tests.simulation {again}")
    raise SystemExit(failed)


main(prog_name="python -m tests.simulation")
