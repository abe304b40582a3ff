"""Each signal stands out for its cheat, and not for what merely looks like it."""

from functools import cache

import pytest

from rummy_core.fair_play import Survey, dealer, report_player, summarise
from rummy_core.fair_play.summary import Sums
from rummy_core.fair_play.tally import Tally
from rummy_core.gin import GIN
from rummy_core.moves import DRAW, TAKE, Move
from tests.core.fair_play.logs import level, played

MEDIUM = level("medium")


def series(style, rival, matches, *, judged=None, **options):
    styles = {"ann": style, rival: MEDIUM}
    logs = [played(f"{rival} {n}", styles, **options) for n in range(matches)]
    return [summarise(log, ["ann"], judged=judged)[0] for log in logs]


def signals(summaries):
    [report] = report_player(summaries)
    return {signal.name: signal for signal in report.signals}


def unusual(summaries):
    return {name for name, signal in signals(summaries).items() if signal.status == "unusual"}


@cache
def earnest(rival):
    return series(MEDIUM, rival, 5, target=30)


@cache
def wrecked():
    def wrecks(sight, hand, game):
        after = sight.view["deadwood_after"]
        return Move("discard", max(after, key=after.get)) if after else DRAW

    return series(wrecks, "pal", 5, target=30)


def test_an_honest_player_has_figures_with_their_uncertainty_and_nothing_unusual():
    found = signals(earnest("bob") + earnest("cy"))

    assert {signal.status for signal in found.values()} <= {"ordinary", "too_few"}
    low, high = found["draws"].interval
    assert low < 50 < high
    assert low < found["draws"].value < high
    assert found["thrown_matches"].status == found["feeding"].status == "ordinary"


def test_one_hand_is_too_little_for_any_figure():
    found = signals(series(MEDIUM, "bob", 1)).values()

    assert {(signal.status, signal.value) for signal in found} == {("too_few", None)}


def test_seeing_the_stock_shows_as_foresight():
    def peeks(sight, hand, game):
        if hand.turn.phase == "play":
            return MEDIUM(sight, hand, game)
        both = hand._replace(stock=(hand.stock[0], hand.pile[-1]))
        drawn, taken = GIN.yardstick.stock(both, hand.turn.seat)
        return TAKE if taken > drawn else DRAW

    summaries = series(peeks, "bob", 6, target=100, judged=())
    foresight = signals(summaries)["foresight"]

    assert foresight.status == "unusual"
    assert foresight.interval[0] > 0
    assert len({hand.match_id for hand in foresight.hands}) == 5


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_following_hard_shows_as_computer_help(game):
    summaries = series(level("hard"), "bob", 4, game=game, target=100)

    assert unusual(summaries) == {"computer_help"}
    assert signals(summaries)["computer_help"].value == 100


@pytest.mark.parametrize(
    ("agreed", "size", "status"),
    [(15, 20, "ordinary"), (70, 100, "unusual"), (5500, 10_000, "ordinary")],
)
def test_agreement_must_be_both_sure_and_well_above_strong_play(agreed, size, status):
    summary = earnest("bob")[0]._replace(as_hard=Sums(Tally(size, agreed, agreed)))

    assert signals([summary])["computer_help"].status == status


@pytest.mark.parametrize(("total", "hand"), [(10, 7), (-10, 3)])
def test_luck_stands_out_either_way_with_the_hands_that_went_that_way(total, hand):
    deals = Sums(Tally(100, total, 100 / 12), (0.4, 7), (-0.4, 3))

    signal = signals([earnest("bob")[0]._replace(deals=deals)])["deals"]

    assert (signal.status, signal.value, signal.hands) == (
        "unusual",
        50 + total,
        (("bob 0", hand),),
    )
    assert signal.interval == (pytest.approx(44.3 + total), pytest.approx(55.7 + total))


def test_thrown_matches_name_the_rival_and_hands_against_them():
    thrown = signals(wrecked() + earnest("bob") + earnest("cy"))["thrown_matches"]

    assert (thrown.status, thrown.rival) == ("unusual", "pal")
    assert {hand.match_id.split()[0] for hand in thrown.hands} == {"pal"}


def test_play_with_hints_is_no_standard_to_fall_short_of():
    hinted = [summary._replace(hints=True) for summary in earnest("bob")]

    assert signals(wrecked() + hinted)["thrown_matches"].rival != "pal"


def test_an_account_that_plays_only_to_lose_shows_as_feeding():
    resigned = series(lambda *_: None, "pal", 5, target=100)

    assert unusual(wrecked()) == unusual(resigned) == {"feeding"}
    assert signals(resigned)["feeding"].rival == "pal"


def test_losing_every_match_to_a_friend_is_not_feeding():
    lost = [summary._replace(lost_to="bob") for summary in earnest("bob") * 4]

    assert signals(lost)["feeding"].status == "ordinary"


def test_leaving_everybody_alike_is_not_feeding():
    def leaves(*_):
        return None

    assert unusual(series(leaves, "pal", 5) + series(leaves, "bob", 5)) == set()


def test_resigning_a_match_that_is_all_but_lost_is_not_giving_it_up():
    def yields(sight, hand, game):
        ours, theirs = sight.scores
        return None if theirs - ours >= 100 else hand.legal_moves()[0]

    log = played("yields", {"ann": yields, "bob": MEDIUM}, target=200)
    [ann] = summarise(log, ["ann"], judged=())

    assert log[-1]["data"]["reason"] == "resigned"
    assert (ann.lost_to, ann.left_early) == ("bob", False)


@cache
def dealt(game, seats):
    """A hand is over, and its cards known, as soon as everybody has resigned."""
    styles = {f"p{seat}": lambda *_: None for seat in range(seats - 1)} | {"bot": None}
    return [played(f"dealt {n}", styles, game=game) for n in range(60)]


def of_dealer(logs):
    survey = Survey(only="nobody")
    for log in logs:
        survey.add(log)
    [report] = survey.dealer()
    return {signal.name: signal for signal in report.signals}


@pytest.mark.parametrize(("game", "seats"), [("gin", 2), ("rummy", 4)])
def test_the_real_shuffle_passes(game, seats):
    found = of_dealer(dealt(game, seats))

    for name in ("cards", "first_seat", "deals_of_people", "deals_of_bots"):
        assert found[name].status == "ordinary"
    assert found["first_seat"].expected == 100 / seats
    assert found["deals_of_people"].size == 60 * (seats - 1)


def test_a_card_that_is_always_dealt_is_found(monkeypatch):
    real = dealer.deal_of

    def stacked(*arguments):
        deal = real(*arguments)
        return deal._replace(held=(("AS", "AH", *deal.held[0][2:]), deal.held[1]), first_seat=0)

    monkeypatch.setattr(dealer, "deal_of", stacked)
    found = of_dealer(dealt("gin", 2))

    assert found["cards"].status == found["first_seat"].status == "unusual"


def test_better_deals_for_the_bots_are_found():
    kept = [log for log in dealt("gin", 2) if summarise(log, judged=())[1].deals.tally.total > 0]

    bots = of_dealer(kept)["deals_of_bots"]

    assert (bots.status, bots.value > 50) == ("unusual", True)
