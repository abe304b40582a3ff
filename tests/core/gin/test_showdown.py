from rummy_core.cards import cards
from rummy_core.gin.analysis import analyse_showdown
from rummy_core.gin.showdown import showdown
from tests.support.vectors import cases


def test_every_worked_showdown():
    for case in cases("gin-showdowns"):
        case.pop("kind")
        found = analyse_showdown(case.pop("knocker"), case.pop("defender"))
        assert {name: found[name] for name in case} == case


def test_defender_breaks_a_set_when_laying_off_pays_more():
    result = showdown(
        knocker=cards("4H 5H 6H  4C 5C 6C  TS JS QS  3D"),
        defender=cards("7H 7C 7D  KC KD KH  8H 8C 2C 2S"),
    )

    assert result.laid_off == cards("7C 8C 7H 8H")
    assert result.points == 11 - 3


def test_nothing_is_laid_off_on_gin():
    result = showdown(
        knocker=cards("4H 5H 6H  4C 5C 6C  9S TS JS QS"),
        defender=cards("7H KS  2C 2D 2S  8D 9D TD JD QD"),
    )

    assert (result.outcome, result.laid_off, result.points) == ("gin", (), 17 + 25)


def test_level_deadwood_is_an_undercut():
    result = showdown(
        knocker=cards("4H 5H 6H  4C 5C 6C  TS JS QS  3D"),
        defender=cards("3S  2C 2D 2S  8D 9D TD JD QD KD"),
    )

    assert (result.outcome, result.knocker_wins, result.points) == ("undercut", False, 25)
