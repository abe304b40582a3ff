"""What a log is boiled down to, and what is left out."""

from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from rummy_core.cards import PACK, cards
from rummy_core.fair_play import report_player, summarise
from rummy_core.fair_play.summary import MOST_TURNS
from rummy_core.fair_play.tally import added, luck_of
from rummy_core.game import Turn
from rummy_core.gin import GIN
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import BIT, bits_of, mask_of
from rummy_core.gin.melds import deadwood
from rummy_core.moves import DRAW, PASS, PUT_BACK, TAKE
from rummy_core.rummy import RUMMY
from rummy_core.rummy.hand import RummyHand
from rummy_core.rummy.pack import in_order
from tests.core.fair_play.logs import level, played

MEDIUM = level("medium")
PAIR = {"ann": MEDIUM, "bob": MEDIUM}


def count(log, kind, **data):
    return sum(e["type"] == kind and data.items() <= e["data"].items() for e in log)


@pytest.mark.parametrize("worths", [(1, 2, 3, 4), (0, 0, 0, 5), (7, 7), (0, 0, 1, 1, 9)])
def test_luck_has_no_bias_and_knows_its_variance_whatever_the_ties(worths):
    lucks = [luck_of(order) for order in permutations(worths)]

    assert fmean(luck.total for luck in lucks) == pytest.approx(0)
    assert fmean(luck.total**2 for luck in lucks) == pytest.approx(lucks[0].squares)


def test_a_gin_card_is_worth_the_deadwood_that_it_would_save():
    rng = Random(1)
    for _ in range(40):
        pack = rng.sample(PACK[:8] + PACK[13:21] + PACK[26:34] + PACK[39:47], 32)
        held, stock = mask_of(pack[:10]), tuple(pack[10:])
        elevens = [held | BIT[card] for card in stock]
        saved = [deadwood(held) - min(deadwood(e ^ bit) for bit in bits_of(e)) for e in elevens]

        assert GIN.yardstick.stock(GinHand((held, 0), stock, (), None), 0) == saved


def test_a_rummy_card_ranks_as_joker_then_meld_then_partner():
    held, stock = in_order(cards("5H 7H 9C 9D 2S")), cards("JK 6H 9S 3S 4S KD")
    hand = RummyHand(b"", 40, (held, ()), stock, (), Turn(0, "draw"), ((), ()))

    joker, run, three, close, near, stray = RUMMY.yardstick.stock(hand, 0)

    assert joker > run == three > close > near > stray


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_every_deal_and_draw_counts_but_only_so_many_turns_are_judged(game):
    log = played("long", PAIR, game=game, target=150)

    [bob] = summarise(log, ["bob"])

    assert (bob.player, bob.rivals, bob.game) == ("bob", ("ann",), game)
    assert bob.deals.tally.size == count(log, "hand_ended")
    assert bob.draws.tally.size == count(log, "move_made", seat=1, move={"type": "draw"})
    assert bob.costs.tally.size == MOST_TURNS


def test_a_summary_is_the_same_whoever_else_is_summarised():
    log = played("same", PAIR)

    assert summarise(log, ["bob"]) == summarise(log)[1:] == summarise(log, judged=["bob"])[1:]


def test_moves_made_for_a_player_are_not_the_players():
    ann, _ = summarise(played("auto", PAIR, by="auto", assist=True))

    assert ann.deals.tally.size == 1
    assert ann.draws.tally.size == ann.costs.tally.size == ann.as_hard.tally.size == 0
    assert added(ann.drawn + ann.passed_over).size == 0


def test_following_hints_where_they_are_on_is_no_computer_help():
    styles = {"ann": level("hard"), "bob": MEDIUM}

    [without], [with_hints] = (
        summarise(played("hints", styles, target=30, assist=assist), ["ann"])
        for assist in (False, True)
    )

    assert without.as_hard.tally.total == without.as_hard.tally.size > 0
    assert with_hints.as_hard.tally.size == 0


def test_the_hand_in_play_is_left_out():
    whole = played("open", PAIR, target=100)
    second_deal = [event["seq"] for event in whole if event["type"] == "hand_dealt"][1]

    assert summarise(whole[: second_deal - 2]) == []
    assert summarise(whole[: second_deal + 5]) == summarise(whole[:second_deal])
    assert summarise(whole[:second_deal])[0].deals.tally.size == 1


@pytest.mark.parametrize("deal", ["seeded", {"hands": []}])
def test_a_chosen_deal_is_left_out(deal):
    log = played("chosen", PAIR)
    log[0]["data"] |= {"rules": 3, "deal": deal}

    assert summarise(log) == []


def test_hands_that_a_bot_played_for_a_leaver_are_not_the_leavers():
    styles = {"ann": lambda *_: None, **dict.fromkeys(("bob", "cy"), MEDIUM)}
    log = played("leaver", styles, game="rummy", target=300)

    [ann] = summarise(log, ["ann"])

    assert count(log, "hand_ended") > 1
    assert (ann.deals.tally.size, ann.draws.tally.size, ann.left_early) == (1, 0, True)


def test_a_card_left_on_the_stock_is_counted_once():
    def takes(sight, hand, game):
        if hand.discards == 10:
            return None
        return TAKE if hand.turn.phase == "draw" else hand.legal_moves()[0]

    ann, _ = summarise(played("takes", {"ann": takes, "bob": takes}), judged=())

    assert added(ann.passed_over).size == 1


def test_a_take_that_was_put_back_is_no_take():
    def tries(sight, hand, game):
        if hand.turn.phase == "draw":
            return DRAW if hand.put_backs else TAKE
        return PUT_BACK if PUT_BACK in hand.legal_moves() else MEDIUM(sight, hand, game)

    [ann] = summarise(played("tries", {"ann": tries, "bob": MEDIUM}, game="rummy"), ["ann"])

    assert added(ann.passed_over).size == 0
    assert added(ann.drawn).size == ann.draws.tally.size > 0


def test_house_rules_are_followed_and_a_forced_draw_is_no_choice():
    def declines(sight, hand, game):
        if hand.turn.phase == "draw":
            return PASS if hand.upcard_offered else DRAW
        return MEDIUM(sight, hand, game)

    both = summarise(played("offer", {"ann": declines, "bob": declines}, upcard_offer=True))

    assert added(t for s in both for t in s.drawn).size == sum(s.draws.tally.size for s in both) - 1


def test_summaries_give_the_same_report_in_any_order():
    summaries = [summarise(played(f"order {n}", PAIR), ["ann"])[0] for n in range(6)]

    assert report_player(summaries) == report_player(summaries[::-1])


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("gin", 2, {"upcard_offer": True, "oklahoma": True, "big_gin_bonus": 31}),
        ("rummy", 2, {}),
        ("rummy", 6, {"opening": 30}),
    ],
)
def test_any_legal_play_can_be_reported(game, seats, options):
    rng = Random(1)

    def anything(sight, hand, game):
        return None if rng.random() < 0.004 else rng.choice(hand.legal_moves())

    styles = {f"p{seat}": anything for seat in range(seats)}
    summaries = summarise(played("anything", styles, game=game, **options))

    assert [report_player([summary])[0].matches for summary in summaries] == [1] * seats
