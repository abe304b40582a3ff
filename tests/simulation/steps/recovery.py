"""Declaring a restore, or that nothing was lost."""

from tests.simulation.registry import step
from tests.simulation.steps.integrity import Ledger
from tests.simulation.steps.matches import a_match, look


@step("recover", weight=0.02)
def recover(world):
    match = a_match(world, "playing")
    with world.stopped():
        world.rummy("recover")
    world.own(Ledger).is_replaced = True
    assert look(world, match)["reason"] == "cancelled"


@step(weight=0.03)
def move_the_database(world):
    match = a_match(world, "playing")
    with world.stopped():
        world.site.sql("""UPDATE home SET marks = '{"table": "0", "folder": "0"}'""")
        world.rummy("db", "protect", exits=(2,))
        world.rummy("recover", "--nothing-lost")
    assert look(world, match)["reason"] != "cancelled"
