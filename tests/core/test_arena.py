from random import Random

import pytest

from rummy_core.arena import MatchResult, play_fixture, play_match, proportion, ratio, standings
from rummy_core.game import Sight
from rummy_core.games import GAMES
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.options import with_defaults
from rummy_core.refusals import Refusal

GIN = GAMES["gin"]
MEDIUM = GIN.bots["medium"]
ONE_HAND = with_defaults(GIN, {})


def never_knocks(sight, _rng):
    view = sight.view
    return DRAW if view["turn"]["phase"] == "draw" else Move("discard", view["newest"])


def watched(bot, sights):
    def play(sight, rng):
        assert type(sight) is Sight
        assert type(rng) is Random
        sights.append(sight)
        return bot(sight, rng)

    return play


def test_a_match_goes_on_until_one_seat_reaches_the_target():
    match = play_match("gin", [MEDIUM, MEDIUM], with_defaults(GIN, {"target": 100}), "long")

    assert match.reason == "won"
    assert match.scores[match.winner] >= 100 > match.scores[1 - match.winner]


def test_a_bot_is_shown_its_own_seat_only():
    sights = [[], []]

    play_match("gin", [watched(MEDIUM, seen) for seen in sights], ONE_HAND, "own")

    assert [{sight.view["you"] for sight in seen} for seen in sights] == [{0}, {1}]


def test_an_illegal_move_is_refused_as_at_a_live_table():
    with pytest.raises(Refusal, match="now discard"):
        play_match("gin", [lambda sight, rng: TAKE] * 2, ONE_HAND, "cheat")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_player_gets_each_seat_of_the_same_deal(game):
    seats = min(3, game.seats[-1])

    def dealt(number):
        sights = [[] for _ in range(seats)]
        players = [watched(game.bots["medium"], seen) for seen in sights]
        play_fixture(game.name, players, with_defaults(game, {}), 7, number)
        return [(seen[0].view["you"], seen[0].view["cards"]) for seen in sights]

    first = dealt(0)

    for shift in range(1, seats):
        assert dealt(shift) == first[shift:] + first[:shift]
    assert dealt(seats) != first


@pytest.mark.parametrize("number", [0, 1])
def test_a_win_goes_to_the_player_wherever_it_sat(number):
    outcome = play_fixture("gin", [never_knocks, MEDIUM], ONE_HAND, 1, number)

    assert outcome.winner == 1
    assert outcome.points[0] == 0 < outcome.points[1]


def test_the_seed_fixes_the_series():
    def series(seed):
        return [play_fixture("gin", [GIN.bots["easy"], MEDIUM], ONE_HAND, seed, n) for n in (0, 2)]

    assert series(1) == series(1) != series(2)


def test_a_drawn_match_is_a_win_for_nobody():
    first, second = standings([MatchResult(0, (30, 10), 4), MatchResult(None, (0, 0), 6)])

    assert (first.wins, second.wins) == (1, 0)
    assert (first.win_rate.value, second.win_rate.value) == (0.5, 0)
    assert (first.points_per_hand.value, second.points_per_hand.value) == (3, 1)


@pytest.mark.parametrize(
    ("wins", "matches", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_a_win_rate_has_wilsons_interval(wins, matches, interval):
    assert proportion(wins, matches).interval == pytest.approx(interval, abs=1e-4)


def test_points_per_hand_of_one_hand_matches_have_the_interval_of_a_mean():
    assert ratio([10, 20, 30], [1, 1, 1]).interval == pytest.approx((8.684, 31.316), abs=1e-3)


def test_one_match_is_too_few_for_an_interval_on_points():
    assert ratio([30], [4]) == (7.5, None)
