"""Packing, which must change no answer. It also goes on by itself, among all the other steps."""

from tests.simulation.registry import final, step
from tests.simulation.steps.matches import a_match, path_of


def is_packed(world, match):
    return bool(world.site.sql(f"SELECT 1 FROM packs WHERE match_id = '{match['id']}'"))


@step(weight=0.5)
def read_a_match_before_and_after_it_is_packed(world):
    match = a_match(world, "finished")
    paths = [f"{path_of(match)}/{part}" for part in ("events", "scores", "audit", "hands/1/replay")]
    before = [world.ok(world.auditor, "GET", path) for path in paths]

    world.settle()
    world.wait(int(world.site.env["RUMMY_PACK_SECONDS"]))

    assert is_packed(world, match), "a finished match was not packed in its time"
    assert [world.ok(world.auditor, "GET", path) for path in paths] == before


@final
def a_log_is_in_rows_or_in_packs(world):
    both = "SELECT DISTINCT match_id FROM packs JOIN events USING (match_id)"
    early = "SELECT id FROM matches JOIN packs ON match_id = id WHERE status <> 'finished'"
    assert world.site.sql(both) == world.site.sql(early) == []
