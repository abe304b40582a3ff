import pytest

from rummy_core import seating
from rummy_core.games import GAMES
from rummy_core.gin import GIN
from rummy_core.options import with_defaults
from rummy_core.refusals import Refusal
from rummy_core.replay import BadEvent, rebuild
from rummy_core.snapshot import to_snapshot
from tests.support.forgery import forged
from tests.support.matches import dealt, room


@pytest.mark.parametrize("game", GAMES)
def test_a_pause_is_logged_only_when_there_is_one_and_is_no_house_rule(game):
    standard = with_defaults(GAMES[game], {})
    paused = with_defaults(GAMES[game], {"pause_seconds": 600})

    assert with_defaults(GAMES[game], {"pause_seconds": 0}) == standard
    assert paused == standard | {"pause_seconds": 600}
    assert seating.create("m", game, 2, paused, "0" * 64).data["rules"] == 1


@pytest.mark.parametrize("pause", [-1, 601, False, 1.0, "5"])
def test_a_pause_out_of_range_is_refused(pause):
    with pytest.raises(Refusal, match="pause_seconds must be a whole number from 0 to 600"):
        with_defaults(GAMES["gin"], {"pause_seconds": pause})


def test_house_rules_at_their_standard_make_a_standard_match():
    standard = {name: rule.standard for name, rule in GIN.house_rules.items()}

    assert with_defaults(GIN, standard) == with_defaults(GIN, {})
    assert seating.create("m", "gin", 2, standard, "0" * 64).data["rules"] == 1


@pytest.mark.parametrize("name", GIN.house_rules)
def test_any_one_house_rule_is_logged_and_makes_rules_2(name):
    rule = GIN.house_rules[name]
    value = rule.allowed[1] if rule.allowed else True
    scribe = dealt(**{name: value})

    assert scribe.events[0]["data"]["options"] == with_defaults(GIN, {}) | {name: value}
    assert scribe.events[0]["data"]["rules"] == to_snapshot(scribe.match)["version"] == 2


@pytest.mark.parametrize(
    ("name", "value", "wanted"),
    [
        ("knock_limit", 11, "from 0 to 10"),
        ("knock_limit", 10.0, "from 0 to 10"),
        ("box_bonus", False, "from 0 to 500"),
        ("big_gin_bonus", 0, "from 1 to 100"),
        ("oklahoma", 0, "true or false"),
    ],
)
def test_a_house_rule_out_of_range_is_refused_even_if_it_equals_the_standard(name, value, wanted):
    with pytest.raises(Refusal, match=f"{name} must be .*{wanted}"):
        with_defaults(GIN, {name: value})


def test_rummy_has_no_house_rules():
    with pytest.raises(Refusal, match="rummy has no option 'oklahoma'"):
        with_defaults(GAMES["rummy"], {"oklahoma": True})


def test_a_missing_option_is_the_standard_rule():
    scribe = room("rummy")
    scribe.match = scribe.match._replace(options={})
    scribe.start()

    assert scribe.match.hand.opening == 40
    assert seating.create("m", "rummy", 2, {}, "0" * 64).data["rules"] == 1


def test_a_log_with_an_unknown_rule_is_not_refereed():
    scribe = dealt(oklahoma=True)
    later = scribe.match.options | {"jokers_wild": True}

    with pytest.raises(BadEvent, match="no option 'jokers_wild'"):
        rebuild(forged(scribe.events, 1, "data.options", later), scribe.secrets)
