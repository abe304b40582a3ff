import pytest

from rummy_core import referee
from rummy_core.cards import PACK, cards
from rummy_core.game import Turn
from rummy_core.gin import GIN
from rummy_core.gin.analysis import analyse_hand, analyse_showdown
from rummy_core.gin.bonuses import bonuses
from rummy_core.gin.rules import rules_of
from rummy_core.gin.showdown import showdown
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from rummy_core.refusals import Refusal
from rummy_core.shuffle import Deal
from tests.support.rummy_tables import after, refusal
from tests.support.sample_logs import Sitting

MELDS = "4H 5H 6H  4C 5C 6C  TS JS QS"
THEIRS = "AC 3D 8C TC  2D 9D JD  AH 9H KH"
"""Deadwood of 63, with nothing to lay off."""


def dealt(tenth="7D", upcard="KD", next_card="KC", **house):
    held = cards(f"{MELDS} {tenth}"), cards(THEIRS)
    rest = [card for card in PACK if card not in (*held[0], *held[1], upcard, next_card)]
    return GIN.start(Deal(b"", 0, held, upcard, (next_card, *rest)), house)


def test_the_upcard_is_offered_to_each_seat_and_then_the_first_must_draw():
    offered = dealt(upcard_offer=True)
    hands = [after(offered, *[PASS] * passes) for passes in range(3)]

    assert [(hand.turn, hand.legal_moves()) for hand in hands] == [
        (Turn(0, "draw"), [TAKE, PASS]),
        (Turn(1, "draw"), [TAKE, PASS]),
        (Turn(0, "draw"), [DRAW]),
    ]


@pytest.mark.parametrize("opening", [[TAKE], [PASS, TAKE], [PASS, PASS, DRAW]])
def test_the_turn_after_the_offer_is_an_ordinary_one(opening):
    hand = after(dealt(upcard_offer=True), *opening)
    seat = hand.turn.seat
    hand = hand.play(hand.legal_moves()[0])

    assert (hand.turn, hand.legal_moves()) == (Turn(1 - seat, "draw"), [DRAW, TAKE])


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], DRAW, "The upcard is on offer; take KD or pass."),
        ([PASS], DRAW, "The upcard is on offer; take KD or pass."),
        ([PASS, PASS], TAKE, "You have both passed KD; now draw."),
        ([PASS, PASS], PASS, "You may pass only while the first upcard is on offer."),
        ([TAKE], PASS, "You may pass only while the first upcard is on offer."),
        ([], BIG_GIN, "The upcard is on offer; take KD or pass."),
    ],
)
def test_a_move_out_of_its_moment_is_told_what_to_do(before, move, why):
    hand = after(dealt(upcard_offer=True, big_gin_bonus=31), *before)

    assert refusal(hand, move) == ("wrong_phase", why)


def test_the_standard_game_has_no_pass_and_no_big_gin():
    assert refusal(dealt(), PASS)[0] == "unknown_move"
    assert refusal(dealt("7H", next_card="KS").play(DRAW), BIG_GIN)[0] == "unknown_move"


def test_a_pass_ends_a_turn_and_so_restarts_the_clock():
    table = Sitting(upcard_offer=True, turn_seconds=30).start()
    seat, deadline = table.match.turn.seat, table.match.deadline
    match = table.play(PASS, "clock").match

    assert (match.deadline, match.seats[seat].missed_turns) == (deadline + 30_000, 1)


@pytest.mark.parametrize(
    ("upcard", "option", "limit"),
    [("KD", 10, 10), ("TD", 10, 10), ("7S", 10, 7), ("7S", 5, 5), ("2C", 5, 2), ("AD", 10, 0)],
)
def test_oklahomas_limit_is_the_lower_of_the_option_and_the_upcard(upcard, option, limit):
    assert dealt(upcard=upcard, oklahoma=True, knock_limit=option).rules.knock_limit == limit
    assert dealt(upcard=upcard, knock_limit=option).rules.knock_limit == option


def test_a_knock_is_allowed_at_the_limit_and_a_refusal_names_it():
    knock = Move("knock", "KC")
    at, below, gin_only = (dealt(upcard=up, oklahoma=True).play(DRAW) for up in cards("7S 6S AS"))

    assert [move for move in at.legal_moves() if move.type == "knock"] == [knock]
    assert knock not in below.legal_moves()
    assert refusal(below, knock) == (
        "deadwood_too_high",
        "Discarding KC leaves deadwood of 7; a knock needs 6 or less.",
    )
    assert refusal(gin_only, knock)[1].endswith("a knock needs 0, which is gin.")


@pytest.mark.parametrize(("upcard", "points"), [("2S", 2 * (63 + 40)), ("2H", 63 + 40)])
def test_a_spade_upcard_doubles_the_hand_with_its_bonus(upcard, points):
    hand = dealt("7H", upcard, spades_double=True, gin_bonus=40)
    result = after(hand, DRAW, Move("knock", "KC")).result

    assert (result.outcome, result.points) == ("gin", points)
    assert sum(line.points for line in result.lines) == points


def test_an_undercut_earns_its_own_bonus():
    rules = rules_of({"undercut_bonus": 10, "gin_bonus": 20, "spades_double": True}, "2S")
    result = showdown(cards(f"{MELDS} 7D"), cards("8C 8D 8H  9C 9D 9H  AC AD AH  2D"), rules)

    assert (result.outcome, result.points) == ("undercut", 2 * (7 - 2 + 10))


@pytest.mark.parametrize("pick_up", [DRAW, TAKE])
def test_big_gin_needs_no_discard_and_allows_no_lay_off(pick_up):
    # The rival's 8C would go on the run of clubs.
    hand = dealt("7C", upcard="9S", next_card="KS", big_gin_bonus=31).play(pick_up)
    ended = hand.play(BIG_GIN)

    assert {"discard", "knock", "big_gin"} == {move.type for move in hand.legal_moves()}
    assert GIN.view(hand, 0)["arrangement"]["loose"] == []
    assert ended.result[:3] == ("big_gin", 0, 63 + 31)
    assert (len(ended.result.seats[0].cards), ended.pile) == (11, hand.pile)


def test_big_gin_is_refused_with_a_card_left_over():
    hand = dealt("7H", big_gin_bonus=31).play(DRAW)

    assert BIG_GIN not in hand.legal_moves()
    assert refusal(hand, BIG_GIN)[0] == "deadwood_too_high"


@pytest.mark.parametrize(
    ("hands_won", "added"),
    [((3, 2), [[75, 100], [50]]), ((3, 0), [[75, 100, 200], []])],
)
def test_the_bonuses_at_the_end(hands_won, added):
    options = {"box_bonus": 25, "game_bonus": 100, "shutout_bonus": 200}

    assert [[line.points for line in bonuses(options, hands_won, 0, s)] for s in (0, 1)] == added


def test_bonuses_change_neither_the_scores_nor_the_race():
    plain = Sitting(target=100).start().finish().match
    rich = Sitting(target=100, box_bonus=500, game_bonus=500).start().finish().match

    assert (rich.scores, rich.winner, rich.deals) == (plain.scores, plain.winner, plain.deals)
    assert plain.totals == plain.scores
    assert sum(rich.totals) == sum(rich.scores) + 500 * sum(rich.hands_won) + 500


def test_a_match_that_is_not_won_has_no_totals():
    table = Sitting(game_bonus=100).start()
    assert table.match.totals is None

    table.do(referee.resign, 0, "player")
    assert (table.match.totals, table.events[-1]["data"].get("totals")) == (None, None)


def test_the_analysis_keeps_the_rules_that_it_is_given():
    eleven, big = cards(f"{MELDS} 7H KS"), rules_of({"big_gin_bonus": 31})

    assert (analyse_hand(eleven, big)["loose"], len(analyse_hand(eleven)["loose"])) == ([], 1)
    assert analyse_showdown(eleven, cards(THEIRS), big)["points"] == 63 + 31
    for knocker, rules, why in (
        (eleven, rules_of({}), "ten cards, unless big_gin_bonus"),
        (cards(f"{MELDS} 7H 2S"), big, "deadwood of 2; big gin needs none"),
        (cards(f"{MELDS} 7D"), rules_of({"oklahoma": True}, "5S"), "a knock needs 5 or less"),
    ):
        with pytest.raises(Refusal, match=why):
            analyse_showdown(knocker, cards(THEIRS), rules)
