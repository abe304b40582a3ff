"""A version of a bot never changes its choices, or honest logs would fail `verify --bots`."""

import builtins

import pytest

from rummy_core.floats import added
from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_core.gin.bots import medium
from rummy_core.referee import ADVISER
from tests.support.bot_choices import TABLES, digest

CHOICES = 1000
PINS = {
    ("gin", "easy", 1): "512e3cbc4318c954",
    ("gin", "medium", 1): "eb5eabcc9f10a68c",
    ("gin", "hard", 1): "8304d1353a2e9f46",
    ("rummy", "easy", 1): "3b5946e7c816057f",
    ("rummy", "medium", 1): "05094a553aaf1170",
    ("rummy", "hard", 1): "4ef5edff66b9d3ff",
    ("rummy", "hard", 2): "4c3f155ebd9acd04",
}
"""Those of version 1 were taken from release 0.1.0 itself."""

HOUSES = [
    (2, {"target": 100, "upcard_offer": True, "big_gin_bonus": 100, "knock_limit": 0}),
    (2, {"target": 100, "oklahoma": True, "spades_double": True, "undercut_bonus": 10}),
    (2, {"target": 50, "gin_bonus": 20, "box_bonus": 25, "shutout_bonus": 100}),
]
HOUSE_PINS = {
    ("easy", 1): "00070e9faa5ae85d",
    ("medium", 1): "7caf1b7d4d63c6c8",
    ("hard", 1): "c4a9b2ae1e54c5bd",
}
CHANGED = "Its choices have changed. Keep the old bot in VERSIONS, and add this as a new version."


def test_every_version_is_pinned_and_the_highest_is_the_one_that_plays():
    levels = [(game, level) for game in GAMES.values() for level in LEVELS]

    assert {(g.name, level, n) for g, level in levels for n in g.bot_versions[level]} == set(PINS)
    assert {pin[1:] for pin in PINS if pin[0] == "gin"} == set(HOUSE_PINS)
    for game, level in levels:
        assert game.bots[level] is game.bot_versions[level][game.version_of(level)]


@pytest.mark.parametrize(("game", "level", "version"), PINS)
def test_a_version_makes_the_choices_that_it_always_made(game, level, version):
    bot = GAMES[game].bot_versions[level][version]

    assert digest(game, bot, TABLES[game], CHOICES) == PINS[game, level, version], CHANGED


@pytest.mark.parametrize(("level", "version"), HOUSE_PINS)
def test_so_it_does_under_house_rules(level, version):
    bot = GAMES["gin"].bot_versions[level][version]

    assert digest("gin", bot, HOUSES, 600) == HOUSE_PINS[level, version], CHANGED


def test_a_slight_change_to_a_bot_breaks_its_pin(monkeypatch):
    monkeypatch.setattr(medium, "OUT_WORTH", medium.OUT_WORTH + 0.01)

    assert digest("gin", medium.play, TABLES["gin"], CHOICES) != PINS["gin", "medium", 1]


@pytest.mark.parametrize("name", GAMES)
def test_auto_plays_the_move_of_the_level_whose_version_it_logs(name):
    game, tables = GAMES[name], TABLES[name]

    def auto(sight, rng):
        return game.advise(sight, rng).move

    assert digest(name, auto, tables, 100) == digest(name, game.bots[ADVISER], tables, 100)


@pytest.mark.parametrize(("game", "level", "version"), PINS)
def test_no_version_leaves_a_float_to_sum(monkeypatch, game, level, version):
    """From Python 3.12 on, `sum` rounds floats differently, and a verifier may run on either."""
    plain, kinds = builtins.sum, set()

    def noted(values, start=0):
        total = plain(values, start)
        kinds.add(type(total))
        return total

    tables = TABLES[game] + (HOUSES if game == "gin" else [])
    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", noted)
        digest(game, GAMES[game].bot_versions[level][version], tables, 400)

    assert kinds & {int, float} == {int}


def test_floats_are_added_as_python_3_11_summed_them():
    assert added([0.1] * 10) == 0.9999999999999999
    assert added([1e16, 1.0, -1e16]) == 0
