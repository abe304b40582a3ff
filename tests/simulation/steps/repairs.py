"""Damage to a match, its quarantine, and its repair."""

from contextlib import contextmanager

from tests.simulation import adapter
from tests.simulation.registry import step
from tests.simulation.steps.matches import a_match, look, path_of, seat_together
from tests.simulation.steps.players import company
from tests.simulation.steps.ratings import a_rated_match


@contextmanager
def quarantined(world, match):
    """Loses an event of the match for the block, and then does as the manual says."""
    world.settle()
    restore = adapter.lose_event(world.site, match, 2)
    try:
        with world.expecting_errors():
            assert world.refused(world.auditor, "GET", f"{path_of(match)}/events") == 409
            yield
    finally:
        restore()
        world.site.sql(f"DROP TABLE lost_{match['id']}_2")
        world.rummy("matches", "rebuild", match["id"])
    world.settle()


@step("matches quarantined", "matches rebuild", weight=0.3)
def lose_an_event(world):
    match = seat_together(world, company(world, 2))
    with quarantined(world, match):
        assert match["id"] in world.rummy("matches", "quarantined")
        assert world.refused(world.auditor, "GET", path_of(match)) == 409
    assert look(world, match)["seq"] == match["seq"]


@step(weight=0.5)
def rebuild_spoilt_caches(world):
    kind = world.rng.choice(["rated", "waiting", "playing", "finished"])
    match = look(world, a_rated_match(world) if kind == "rated" else a_match(world, kind))
    where = f"WHERE id = '{match['id']}'"
    world.site.sql(f"UPDATE matches SET snapshot = NULL, rated = {not match['rated']} {where}")
    world.rummy("matches", "rebuild", match["id"])
    [(rated,)] = world.site.sql(f"SELECT rated FROM matches {where}")
    assert bool(rated) == match["rated"], "a rebuild left the `rated` column wrong"
    after = look(world, match)
    for name in ("seq", "status", "rated", "creator", "visibility", "winner", "rematch"):
        assert after[name] == match[name], f"a rebuild changed `{name}`"
