"""Declaring a restore."""

from tests.simulation.registry import step
from tests.simulation.steps.integrity import Ledger
from tests.simulation.steps.matches import a_match, look


@step("recover", weight=0.02)
def recover(world):
    match = a_match(world, "playing")
    with world.stopped():
        world.rummy("recover")
    world.own(Ledger).is_replaced, world.own(Ledger).began_at = True, world.now
    assert look(world, match)["reason"] == "cancelled"
