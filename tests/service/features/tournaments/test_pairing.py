"""The pure rules, with no service."""

from collections import Counter
from random import Random

import pytest

from rummy_service.features.tournaments.rules import referee, swiss
from rummy_service.features.tournaments.rules.referee import Ending, Step
from rummy_service.features.tournaments.rules.standings import standings, winner
from rummy_service.features.tournaments.rules.state import State, draw_of
from tests.support import tournament_stranger as stranger


def then(state, step):
    return state.after([referee.as_event(state, step, 0)])


def started(count, form, rounds=None):
    terms = {"tournament_id": "t", "format": form, "rounds": rounds, "show_up_seconds": 5}
    state = then(State(), Step("tournament_created", terms))
    for number in range(count):
        state = then(state, referee.enter(f"p{number:03}", None))
    return then(state, referee.start("00" * 32))


def won_by(player, table):
    return Ending("", player, frozenset(table.players), 0, None, None)


def rounds_of(state, rng, mishaps):
    """Yields the state before each round, and that round's tables."""
    while (step := referee.between_rounds(state)).type == "round_paired":
        yield state, step.data["tables"]
        state = then(state, step)
        for number, table in state.open_tables().items():
            ending = won_by(rng.choice(table.players), table)
            if rng.random() < mishaps:
                seated = frozenset(rng.sample(table.players, rng.randint(0, 1)))
                ending = Ending("", None, seated, 5000, "tournament", None)
            state = then(state, referee.end_table(state, number, ending))
        if rng.random() < mishaps:
            state = then(state, referee.withdraw(rng.choice(state.draw), "player"))


def history(state):
    return [(list(table.players), table.winner) for table in state.tables()]


@pytest.mark.parametrize("count", range(2, 10))
def test_a_swiss_is_paired_as_trying_every_pairing_would(count):
    for seed in range(4):
        state = started(count, "swiss", rounds=count + 1)
        for before, tables in rounds_of(state, Random(seed), mishaps=seed / 20):
            left = list(filter(before.is_in, before.draw))
            assert tables == stranger.swiss(left, history(before))


@pytest.mark.parametrize(("count", "rounds"), [(21, 7), (30, 6), (41, 4)])
def test_the_short_cuts_for_a_large_swiss_change_no_table(monkeypatch, count, rounds):
    for before, tables in rounds_of(started(count, "swiss", rounds), Random(count), mishaps=0.1):
        with monkeypatch.context() as patched:
            patched.setattr(swiss, "_enough", lambda _: count + 1)
            assert swiss.pair(before) == tables


def test_a_swiss_pairs_equal_scores_and_repeats_no_pairing():
    met = Counter()
    for before, tables in rounds_of(started(128, "swiss"), Random(1), mishaps=0):
        wins = Counter(table.winner for table in before.tables())
        assert all(wins[one] == wins[other] for one, other in tables)
        met.update(map(frozenset, tables))
    assert (len(met), set(met.values())) == (7 * 64, {1})


@pytest.mark.parametrize("form", ["knockout", "swiss"])
def test_nobody_has_a_second_bye_while_a_player_in_that_round_has_none(form):
    for count in range(3, 40 if form == "knockout" else 14):
        byes = Counter()
        for _, tables in rounds_of(started(count, form), Random(count), mishaps=0.3):
            byes.update(table[0] for table in tables if len(table) == 1)
            had = [byes[player] for table in tables for player in table]
            assert max(had) - min(had) <= 1


def test_a_knockout_is_paired_as_the_manual_says():
    for count in range(2, 40):
        for before, tables in rounds_of(started(count, "knockout"), Random(count), count % 3 / 6):
            winners = (
                [table.winner for table in before.rounds[-1]] if before.rounds else before.draw
            )
            left = list(filter(before.is_in, winners))
            assert tables == stranger.knockout(left, history(before), winners)


def test_a_double_no_show_gives_the_bye_to_whoever_would_have_met_its_winner():
    state = started(8, "knockout")
    state = then(state, referee.between_rounds(state))
    a, _, _, _, c, _, d, _ = state.draw
    for number, table in state.open_tables().items():
        nobody_came = Ending("", None, frozenset(), 5000, "tournament", None)
        ending = nobody_came if number == 1 else won_by(table.players[0], table)
        state = then(state, referee.end_table(state, number, ending))

    assert referee.between_rounds(state).data["tables"] == [[a], [c, d]]


def test_buchholz_breaks_a_tie_and_level_players_share_a_rank():
    state = started(6, "swiss", rounds=2)
    a, b, c, d, e, f = state.draw
    for winners in ([a, c, e], [a, e, d]):
        state = then(state, referee.between_rounds(state))
        for (number, table), player in zip(state.open_tables().items(), winners, strict=True):
            assert player in table.players
            state = then(state, referee.end_table(state, number, won_by(player, table)))

    assert [(s.rank, s.player, s.wins, s.buchholz) for s in standings(state)] == [
        (1, a, 2, 1),
        (2, e, 2, 0),
        (3, c, 1, 3),
        (4, d, 1, 1),
        (5, b, 0, 4),
        (6, f, 0, 3),
    ]
    assert winner(standings(state)) == a
    assert {each.rank for each in standings(started(4, "swiss"))} == {1}
    assert winner(standings(started(4, "swiss"))) is None


def test_a_drawn_match_is_played_again():
    state = started(2, "knockout")
    state = then(state, referee.between_rounds(state))
    drawn = won_by(None, state.rounds[0][0])._replace(lasted_ms=10**7)

    assert referee.end_table(state, 0, drawn).data["result"] == "replay"


def test_the_manuals_worked_draw_and_any_entrants_entropy_changes_it():
    entropy = {"a": "one", "b": None, "c": "three", "d": None, "e": "five"}
    drawn = draw_of("t", "00" * 32, entropy)

    assert list(drawn) == stranger.draw("t", "00" * 32, entropy) == list("cbeda")
    assert draw_of("t", "00" * 32, dict(reversed(entropy.items()))) == drawn
    assert draw_of("t", "00" * 32, entropy | {"b": "two"}) != drawn
