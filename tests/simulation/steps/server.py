"""The service itself: its loops, the passing of time, restarts, and what it says of itself."""

import json

from tests.simulation.registry import not_a_step, step

not_a_step("serve", "It never returns. The simulation's workers stand for it.")
not_a_step("worker", "It never returns. The simulation runs its loops.")
not_a_step("db distribute", "It needs a Citus cluster.")


@step(weight=8)
def run_the_loops(world):
    world.settle()


@step(weight=2)
def let_time_pass(world):
    world.wait(world.rng.choice([2, 6, 17]))


@step(weight=0.4)
def restart_a_worker(world):
    world.deployment.restart()


@step("db upgrade", weight=0.1)
def stop_for_a_while(world):
    with world.stopped():
        world.rummy("db", "upgrade")
        world.deployment.advance(world.rng.choice([10, 3600, 2 * 86_400]) * 1000)
    world.settle()


@step("listMessages", "openapi", weight=0)
def read_the_reference(world):
    assert world.ok(world.nobody, "GET", "/messages")["items"]
    assert json.loads(world.rummy("openapi"))["paths"]


@step(weight=0.2)
def set_the_clock_wrong_for_a_moment(world):
    jump = world.rng.choice([1, -1]) * 30 * 86_400_000
    world.wait(2)
    for ms in (jump, -jump):
        world.deployment.advance(ms)
        world.wait(6)
