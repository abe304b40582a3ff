"""Rotating the signing key and the data keys, as the manual says to."""

from rummy_service.platform.keys.key_files import KEY_FILE
from rummy_service.platform.keys.signing import SigningKey
from tests.simulation.registry import step
from tests.simulation.steps.integrity import Ledger


def _new_key(world):
    return world.secret("a private key", text=world.rng.randbytes(32).hex())


def _signing_key(world):
    return world.site.env.get("RUMMY_SIGNING_KEY") or (world.site.folder / KEY_FILE).read_text()


def _rotate(world, setting, old):
    env, new = world.site.env, _new_key(world)
    with world.stopped():
        env[setting] = f"{new},{old}"
    world.rummy("db", "protect")
    with world.stopped():
        env[setting] = new


@step("keys list", "keys rotate", "keys revoke", weight=0.05)
def replace_a_leaked_signing_key(world):
    world.settle()
    before = world.rummy("keys", "list", "--json")["items"]
    leaked = SigningKey(bytes.fromhex(_signing_key(world))).id
    assert leaked in [key["id"] for key in before]
    if "RUMMY_SIGNING_KEY" in world.site.env:
        _rotate(world, "RUMMY_SIGNING_KEY", _signing_key(world))
    else:
        with world.stopped():
            world.rummy("keys", "rotate")
    world.own(Ledger).is_replaced = True
    world.rummy("keys", "revoke", leaked)
    world.settle()


@step("db protect", weight=0.05)
def rotate_by_the_settings(world):
    """Once the signing key is a setting, `rummy keys rotate` is no longer of use."""
    if world.succeeded["keys rotate"] and world.rng.random() < 0.5:
        _rotate(world, "RUMMY_SIGNING_KEY", _signing_key(world))
        world.own(Ledger).is_replaced = True
    else:
        _rotate(world, "RUMMY_DATA_KEYS", world.site.env.get("RUMMY_DATA_KEYS", ""))
