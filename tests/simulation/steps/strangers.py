"""Any caller tries any route of the spec, with real ids. The invariants judge what comes back."""

import re

from tests.simulation import adapter
from tests.simulation.registry import step
from tests.simulation.steps.players import a_player

_SMALL = {"number": [1, 1, 2], "seat": [0, 1, 5], "game": ["gin", "rummy"]}
_ROUTES = [(method, path.removeprefix("/v1")) for method, path, _ in adapter.operations()]


def _filled(world, path, **chosen):
    def value(found):
        known = _SMALL.get(found[1]) or world.ids[found[1]][-20:] or ["0" * 16]
        return str(chosen.get(found[1]) or world.rng.choice(known))

    return re.sub(r"\{(\w+)\}", value, path)


@step(weight=6)
def read_anything(world):
    for path in world.rng.sample([path for method, path in _ROUTES if method == "GET"], 6):
        # A review is slow, and has a step of its own.
        if not path.endswith("/review"):
            world.call(world.anybody(), "GET", _filled(world, path))


@step(weight=2)
def meddle_with_a_match(world):
    routes = [each for each in _ROUTES if each[0] != "GET" and "{match_id}" in each[1]]
    for method, path in world.rng.sample(routes, 3):
        body = world.rng.choice([None, {}, {"type": "discard", "card": "KH"}, {"type": "draw"}])
        world.call(world.anybody(), method, _filled(world, path), body)


@step()
def meddle_with_a_player(world):
    player = a_player(world)
    for method, path in _ROUTES:
        who = world.anybody()
        if method != "GET" and path.startswith("/players/{") and who not in (player, player.app):
            body = {"name": "Mallory"} if method == "PATCH" else None
            world.refused(who, method, _filled(world, path, player_id=player.id), body)
