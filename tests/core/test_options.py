import pytest

from rummy_core import seating
from rummy_core.games import GAMES
from rummy_core.options import with_defaults
from rummy_core.refusals import Refusal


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
