"""One run: choosing the steps, and then judging what they left."""

import logging
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.simulation import adapter, registry
from tests.simulation.world import World

_TRIES = 20
"""After so many runs, or a fault, a step is steered to no more."""


def simulate(seed, steps, database_url=None, trace=lambda _line: None):
    """Returns the world as it ended, with its `faults` and `examples`."""
    registry.discover()
    with (
        TemporaryDirectory(prefix="rummy-simulation-") as folder,
        adapter.Deployment(folder, database_url) as deployment,
    ):
        deployment.start(seed)
        world = World(deployment, seed, trace)
        with _hearing_logs(world):
            for hook in registry.OPENINGS:
                hook(world)
            for number, step in enumerate(_chosen(world, steps), 1):
                _run(world, seed, f"step {number}", step.run)
            for hook in registry.CLOSINGS:
                _run(world, seed, "closing", hook)
            for hook in (World.settle, *registry.FINALS, _everything_succeeded):
                _run(world, seed, "at the end", hook)
    return world


def _run(world, seed, when, act):
    world.doing = f"{when}, {act.__name__}"
    world.trace(world.doing)
    world.deployment.reseed(f"{seed} {when} {act.__module__} {act.__name__}")
    with world.recording_faults():
        act(world)


def _chosen(world, steps):
    """By weight, but ever more often one that is still owed. It runs over until none is."""
    tries = dict.fromkeys(registry.STEPS, 0)
    weights = [step.weight for step in registry.STEPS]
    left = steps
    while True:
        owed = [
            step
            for step, tried in tries.items()
            if not tried or (tried < _TRIES and not all(world.succeeded[c] for c in step.covers))
        ]
        if not owed and left <= 0:
            return
        if world.chance(len(owed) / max(left, 1)):
            step = world.rng.choice(owed)
        else:
            [step] = world.rng.choices(registry.STEPS, weights)
        faults = len(world.faults)
        yield step
        tries[step] += 1 if len(world.faults) == faults else _TRIES
        left -= 1


def _everything_succeeded(world):
    offered = {each["operationId"] for *_, each in adapter.operations()} | set(adapter.commands())
    covered = {name for step in registry.STEPS for name in step.covers}
    excused = registry.EXCUSED.keys()
    for complaint, names in {
        "no step covers": offered - covered - excused,
        "these never succeeded": {name for name in covered if not world.succeeded[name]},
        "these are excused, but do not exist": excused - offered,
    }.items():
        if names:
            world.fault(f"{complaint}: {', '.join(sorted(names))}")


@contextmanager
def _hearing_logs(world):
    class Listener(logging.Handler):
        def emit(self, record):
            world.hear_log(record, self.format(record))

    root, listener = logging.getLogger(), Listener()
    root.addHandler(listener)
    try:
        yield
    finally:
        root.removeHandler(listener)
