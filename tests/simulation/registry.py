"""What the files in `steps/` declare."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from tests.simulation import steps


class Step(NamedTuple):
    run: Callable
    covers: frozenset[str]
    weight: float


STEPS, OPENINGS, OBSERVERS, INVARIANTS, CLOSINGS, FINALS = [], [], [], [], [], []
EXCUSED = {}


def step(*covers, weight=1):
    """Every step runs at least once. At a weight of 0 it runs no more than it must."""

    def register(run):
        STEPS.append(Step(run, frozenset(covers), weight))
        return run

    return register


def not_a_step(name, why):
    """Excuses an operation or a command."""
    EXCUSED[name] = why


def _adding_to(hooks):
    def register(hook):
        hooks.append(hook)
        return hook

    return register


opening = _adding_to(OPENINGS)
"""Runs before the first step."""
observer = _adding_to(OBSERVERS)
"""Learns from each answer, before any invariant judges it."""
invariant = _adding_to(INVARIANTS)
closing = _adding_to(CLOSINGS)
"""Ends what is still open, after the last step and before any final check."""
final = _adding_to(FINALS)


def discover():
    for module in pkgutil.iter_modules(steps.__path__):
        import_module(f"{steps.__name__}.{module.name}")
    STEPS.sort(key=lambda each: (each.run.__module__, each.run.__name__))
