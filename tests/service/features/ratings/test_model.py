from collections import defaultdict
from itertools import combinations

import pytest

from rummy_core.games import GAMES
from rummy_service.features.ratings import model
from rummy_service.features.ratings.model import Entrant, Rating
from rummy_service.matches.rated import WHOLE, places_of, play_of


class Pool:
    def __init__(self, target=100):
        self.beta = GAMES["gin"].luck.beta(target)
        self.ratings, self.recent = defaultdict(Rating), defaultdict(list)

    def beat(self, winner, loser, play=WHOLE):
        table = [
            Entrant(winner, 0, self.ratings[winner]),
            Entrant(loser, 1 if play == WHOLE else 2, self.ratings[loser], play),
        ]
        rated = model.rate(self.beta, table, self.recent)
        for each, (after, *_) in zip(table, rated, strict=True):
            self.ratings[each.player] = after
            self.recent[each.player].append(table)
        return rated


def test_each_model_gives_what_stored_ratings_were_made_with():
    table = [Entrant("a", 0, Rating()), Entrant("b", 1, Rating(1_650_000, 80_000, 30))]
    for version in model.VERSIONS:
        won, lost = model.rate(250, table, {"a": [], "b": []}, version)

        assert won.after == Rating(1_600_801, 182_858, 1)
        assert lost.after[:3] == (1_633_737, 79_319, 31)
    assert Pool().beat("a", "b", 400)[0].after == (1533049, 192822, 1, 1, 33049, 0)
    assert [tuple(game.luck) for game in GAMES.values()] == [(570, 12), (1000, 24)]


def test_a_seat_that_a_bot_played_on_to_win_is_a_loss():
    assert places_of([0, 1, 2], winner=1, resigned=[1]) == {0: 1, 1: 2, 2: 1}


@pytest.mark.parametrize(
    ("target", "reached", "turns", "play"),
    [(None, None, 0, 100), (None, None, 12, WHOLE), (100, None, 9, 327), (100, 80, 0, 906)],
)
def test_a_match_that_was_left_is_worth_the_shorter_one_that_was_played(
    target, reached, turns, play
):
    assert play_of("gin", target, reached, turns) == play


def test_a_high_target_adds_nothing_to_a_win_in_a_few_moves():
    one_hand, long = (
        Pool(target).beat("a", "b", play_of("gin", target, None, 1))[0] for target in (None, 1000)
    )

    assert Rating().rating < long.after.rating <= one_hand.after.rating
    assert long.reduced_by == ("short_match",)


def test_leaving_costs_as_much_as_playing_on_and_losing():
    assert Pool().beat("a", "b", 30)[1] == Pool().beat("a", "b")[1]


def test_newcomers_add_at_most_90_points_and_list_nobody():
    pool = Pool()
    for guest in range(40):
        won, _ = pool.beat("farmer", guest)

    assert (won.after.points, won.after.provisional) == (1590, True)
    assert won.reduced_by == ("new_rival",)


def test_a_rival_is_real_after_three_played_matches_with_others():
    pool = Pool()
    for _ in range(3):
        pool.beat("friend", "real")
        pool.beat("friend", "hasty", 499)
        pool.beat("ann", "puppet")

    proven = [pool.beat("ann", rival)[0].after.proven for rival in ("puppet", "hasty", "real")]
    assert proven == [0, 0, 1]


def test_the_first_four_players_of_a_server_get_listed():
    pool = Pool()
    for winner, loser in list(combinations("abcd", 2)) * 4:
        pool.beat(winner, loser)

    assert not any(each.provisional for each in pool.ratings.values())
    assert sorted(pool.ratings, key=pool.ratings.get) == list("dcba")
