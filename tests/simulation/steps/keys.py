"""Rotating the signing key and the data keys, as the manual says to."""

from tests.simulation.registry import step
from tests.simulation.steps.integrity import Ledger


def _new_key(world):
    return world.secret("a private key", text=world.rng.randbytes(32).hex())


@step("keys list", "keys revoke", weight=0.05)
def replace_a_leaked_signing_key(world):
    world.settle()
    before = world.rummy("keys", "list", "--json")["items"]
    with world.stopped():
        world.site.env["RUMMY_SIGNING_KEY"] = _new_key(world)
    world.own(Ledger).is_replaced = True
    world.settle()
    world.rummy("keys", "revoke", before[-1]["id"])
    world.own(Ledger).proves_from = world.own(Ledger).began_at
    world.settle()


@step("db protect", weight=0.05)
def rotate_the_data_key(world):
    """The first time, this turns data keys on."""
    env, new = world.site.env, _new_key(world)
    with world.stopped():
        env["RUMMY_DATA_KEYS"] = ",".join(filter(None, [new, env.get("RUMMY_DATA_KEYS")]))
    world.rummy("db", "protect")
    env["RUMMY_DATA_KEYS"] = new
