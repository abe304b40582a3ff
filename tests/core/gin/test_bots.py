from random import Random
from statistics import mean

import pytest

from rummy_core.game import LEVELS
from rummy_core.gin import GIN
from rummy_core.gin.bots.memory import recall
from rummy_core.gin.bots.rival import read_rival
from rummy_core.gin.bots.stakes import stake
from rummy_core.gin.masks import BIT, bits_of, mask_of
from rummy_core.gin.melds import arrange
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from tests.support.gin_sights import house_positions, positions, sight_of


def moves(level, sight, tries=1):
    return {GIN.bots[level](sight, Random(seed)) for seed in range(tries)}


def discard(card):
    return Move("discard", card)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_legal_move_whatever_a_person_did_before(level):
    # Hard meets all the positions in the test of its hints.
    for hand, sight in (positions() + house_positions())[:: 5 if level == "hard" else 1]:
        assert moves(level, sight) <= set(hand.legal_moves())


@pytest.mark.parametrize("level", LEVELS)
def test_gin_is_never_passed_up(level):
    sight = sight_of("AC 2C 3C  7D 7H 7S  9S TS JS  KD  QS", pile="5H")

    assert moves(level, sight, 10) == {Move("knock", "KD")}


@pytest.mark.parametrize("level", LEVELS)
def test_a_high_card_that_goes_with_nothing_is_left_on_the_pile(level):
    assert moves(level, sight_of("AC 2C 3C  7D 7H  9S TS  4D 5H 8C", pile="KH"), 20) == {DRAW}


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_easy_and_medium_knock_exactly_when_they_can(level):
    for hand, sight in positions() + house_positions():
        (move,) = moves(level, sight)

        assert (move.type in ("knock", "big_gin")) == any(
            legal.type == "knock" for legal in hand.legal_moves()
        )


@pytest.mark.parametrize("level", LEVELS)
def test_big_gin_is_played_unless_plain_gin_pays_more(level):
    held = "AC 2C 3C 4C  7D 7H 7S  9S TS JS  QS"

    assert moves(level, sight_of(held, "5H", big_gin_bonus=31)) == {BIG_GIN}
    assert {move.type for move in moves(level, sight_of(held, "5H", big_gin_bonus=9))} == {"knock"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_an_upcard_on_offer_is_taken_if_it_melds_and_passed_if_it_is_useless(level):
    held = "AC 2C 3C  7D 7H  9S TS  4D 5H 8C"

    assert moves(level, sight_of(held, "JS", upcard_offer=True)) == {TAKE}
    assert moves(level, sight_of(held, "KH", upcard_offer=True)) == {PASS}


def test_hard_sits_on_gin_only_for_a_much_larger_bonus():
    held = "2C 3C 4C 5C  5D 6D 7D  9S TS JS  KH"

    def move(gin, big):
        return moves("hard", sight_of(held, "KD", gin_bonus=gin, big_gin_bonus=big))

    assert (move(25, 31), move(5, 100)) == ({Move("knock", "KH")}, {discard("KH")})


def test_hard_knocks_less_readily_the_more_that_gin_and_an_undercut_pay():
    sights = [s for _, s in positions() if 0 < min(s.view["deadwood_after"].values() or [0]) <= 10]

    def knocks(bonus):
        options = {"target": 100, "gin_bonus": bonus, "undercut_bonus": bonus}
        level = [s._replace(scores=(0, 0), options=options) for s in sights[::3]]
        return sum(move.type == "knock" for sight in level for move in moves("hard", sight))

    assert knocks(bonus=5) > 2 * knocks(bonus=80)


def test_a_doubled_hand_and_a_box_bonus_raise_the_stakes():
    def memory(**house):
        return recall(sight_of("AC 2C 3C 7D 7H 9S TS 4D 5H 8C", pile="KS", **house))

    assert stake(memory(spades_double=True), 15) == stake(memory(), 30)
    assert stake(memory(box_bonus=25), 1) > stake(memory(), 1)
    assert stake(memory(shutout_bonus=100), -1) < stake(memory(), -1)


def test_easy_keeps_its_melds_while_it_has_a_loose_card_to_throw():
    for hand, sight in positions():
        (move,) = moves("easy", sight)
        loose = arrange(hand.held[hand.turn.seat]).loose & ~recall(sight).just_taken

        assert move.type != "discard" or not loose or BIT[move.card] & loose


def test_easy_forgets_that_the_cards_it_waits_for_have_gone():
    held = "AC 2C 3C  KD KH  9S 7H 5D 2S AH  4S"

    lately = moves("easy", sight_of(held, pile="JC 8C 6C KC KS"), 20)
    long_ago = moves("easy", sight_of(held, pile="KC KS JC 8C 6C"), 20)

    assert lately & {discard("KD"), discard("KH")}
    assert not long_ago & {discard("KD"), discard("KH")}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_card_that_makes_a_meld_is_taken(level):
    assert moves(level, sight_of("AC 2C 3C  7D 7H  9S TS  4D KH QC", pile="JS")) == {TAKE}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_of_two_pairs_the_one_whose_outs_have_gone_is_broken(level):
    held = "AC 2C 3C  KD KH  TC TS  AD 2S 4H  3D"

    assert {move.card[0] for move in moves(level, sight_of(held, "KC KS 6C 7H"), 5)} == {"K"}
    assert {move.card[0] for move in moves(level, sight_of(held, "TD TH 6C 7H"), 5)} == {"T"}


@pytest.mark.parametrize(("took", "safe"), [("QD", "KS"), ("KD", "QH")])
def test_hard_does_not_feed_a_rank_that_the_rival_took(took, safe):
    held = "AC 2C 3C  5D 5H 5S  4S 3H 6C  QH  KS"

    sight = sight_of(held, pile=f"8C 9S {took} 8D", rival_took=took)

    assert moves("hard", sight) == {discard(safe)}


LONG_PILE = "KC KD QH JD TC 9D QC 8H JH 9C TD 8D KH 6H 6D 5S"


def test_hard_knocks_early_but_not_late_with_the_same_nine_points():
    held = "7D 7H 7S  9S TS JS  AC AH 3D 4C  QD"

    assert moves("hard", sight_of(held, pile="KC KD")) == {Move("knock", "QD")}
    assert moves("hard", sight_of(held, pile=LONG_PILE)) == {discard("QD")}


def test_hard_knocks_on_the_last_turn_if_no_possible_hand_could_undercut():
    pile = f"{LONG_PILE} 5H 5D 5C 4H 4D 4S 3H 3D 3S 2H 2D 2S 6C"
    sight = sight_of("AC 2C 3C  7D 7H 7S  9S TS JS  AH  QD", pile)

    assert sight.view["stock"] == 2
    assert moves("hard", sight) == {Move("knock", "QD")}


def test_hard_knocks_more_readily_when_any_win_takes_the_match():
    sights = [s for _, s in positions() if 0 < min(s.view["deadwood_after"].values() or [0]) <= 10]

    def knocks(target):
        level = [s._replace(scores=(0, 0), options={"target": target}) for s in sights[::3]]
        return sum(move.type == "knock" for sight in level for move in moves("hard", sight))

    assert knocks(target=None) > 2 * knocks(target=100) > 0


def test_points_beyond_the_target_are_worth_nothing():
    memory = recall(sight_of("AC 2C 3C 7D 7H 9S TS 4D 5H 8C", pile="KH", scores=(90, 40)))

    assert stake(memory, -30) < stake(memory, 0) == 0 < stake(memory, 9) < stake(memory, 10)
    assert stake(memory, 10) == stake(memory, 60)


def test_what_is_remembered_is_so():
    for hand, sight in positions():
        memory, rival = recall(sight), hand.held[1 - hand.turn.seat]

        assert memory.taken & ~rival == 0
        assert memory.unseen == mask_of(hand.stock) | rival ^ memory.taken
        assert memory.top == (BIT[hand.pile[-1]] if hand.turn.phase == "draw" else 0)


def test_the_reading_of_the_rival_finds_the_stock_better_than_chance():
    read, blind = [], []
    for hand, sight in positions()[::5]:
        memory = recall(sight)
        draw = read_rival(memory).draw
        read.append(sum(draw[card] for card in bits_of(mask_of(hand.stock))))
        blind.append(len(hand.stock) / memory.unseen.bit_count())

    assert mean(read) > mean(blind) + 0.03
