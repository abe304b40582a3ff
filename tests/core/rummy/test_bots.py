"""Rummy's three levels, and hints that are true of the position."""

import json
import re
from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from harness.rummy_crowds import crowded_position
from rummy_core.cards import JOKER, cards
from rummy_core.game import LEVELS
from rummy_core.moves import DRAW, PUT_BACK, TAKE, PublicMove
from rummy_core.rummy import RUMMY
from rummy_core.rummy.bots import VERSIONS
from rummy_core.rummy.bots.hard import Judge
from rummy_core.rummy.bots.reading import position_of, unseen_cards
from rummy_core.rummy.pack import DOUBLE_PACK, VALUE, value_of, without
from tests.support import rummy_brute_force as brute
from tests.support.rummy_sights import at_random, mostly, positions, sight_of
from tests.support.rummy_tables import after, discard, lay_off, meld, seated, swap

RELEASED = {"easy": "1dcf5526888f6959", "medium": "a448a523c0b556b2", "hard": "0694e728369a53ca"}
"""Taken from release 0.1.0 itself."""
FULL_HAND = ("2C 4C 6C 8C TC 2D 4D 6D 8D TD 2S 4S 6S",)


def move_of(level, hand, **known):
    return RUMMY.bots[level](sight_of(hand, **known), Random(0))


def finish_turn(level, hand):
    seat, moves = hand.turn.seat, []
    while hand.turn and hand.turn.seat == seat:
        moves.append(move_of(level, hand))
        hand = hand.play(moves[-1])
        assert len(moves) < 20
    return hand, moves


@pytest.mark.parametrize("level", LEVELS)
def test_any_level_finishes_a_turn_that_a_person_began_and_never_puts_back_its_own_take(level):
    for hand, _ in positions(1, 6, at_random):
        _, moves = finish_turn(level, hand)

        assert PUT_BACK not in moves[1:]


@pytest.mark.parametrize("level", LEVELS)
def test_any_level_pays_any_debt_that_can_be_paid(level):
    rng, paid = Random(2), 0
    for _ in range(120):
        held, table, owed, _ = position = crowded_position(rng, rng.randint(2, 9), most_melds=5)
        if position.can_pay():
            melds = [" ".join(meld.cards) for meld in table]
            hand = seated(" ".join(held), *melds, owed=" ".join(owed))

            paid += finish_turn(level, hand)[0].owed == ()
    assert paid > 50


@pytest.mark.parametrize("level", LEVELS)
def test_any_level_puts_back_a_card_that_a_person_took_and_cannot_use(level):
    hand = seated("2C 9S KH", "5H 6H 7H", phase="draw").play(TAKE)

    assert finish_turn(level, hand)[1][:2] == [PUT_BACK, DRAW]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_joker_is_freed_and_bridges_a_gap_to_go_out(level):
    hand = seated("QS 9H 2C", "5H 6H 7H", "QC QD JK")

    _, moves = finish_turn(level, hand)

    assert moves == [
        swap("QS", 1),
        lay_off("JK", 0, "high"),
        lay_off("9H", 0, "high"),
        discard("2C"),
    ]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_hand_rummy_is_found_through_lay_offs(level):
    held = "KC KD KH  5S 6S 7S  2C 2D 2H  8H 9H 4H  TS  JD"
    hand = seated(held, "5H 6H 7H", "TC TD TH", opened=False)

    assert finish_turn(level, hand)[0].result.outcome == "hand_rummy"


def test_hard_holds_a_meld_back_until_a_rival_is_close_to_out():
    held, table = "9S TS JS 2H 7D KC", "3C 3D 3H"

    assert move_of("medium", seated(held, table, rivals=FULL_HAND)) == meld("9S TS JS")
    assert move_of("hard", seated(held, table, rivals=FULL_HAND)).type == "discard"
    assert move_of("hard", seated(held, table, rivals=("2C",))) == meld("9S TS JS")


def test_hard_opens_when_the_points_in_its_hand_would_lose_the_match():
    hand = seated("TC JC QC KS KD KH 9D 9H 2D 4S 6D 7C 2H 5C", "3C 3D 3H", opened=False)

    assert move_of("hard", hand, scores=(150, 120)).type == "open"


def test_hard_reads_a_rival_who_has_shown_nothing_for_many_turns_as_close_to_out():
    hand = seated("9S TS JS 2H 7D KC", "3C 3D 3H", rivals=FULL_HAND)
    turns = [
        seen
        for card in cards("KS 2S QD 8C AH 5D 9H JC 7S 4H")
        for seen in (PublicMove(1, DRAW), PublicMove(1, discard(card), card))
    ]

    early, late = (
        Judge(sight_of(hand, history=history), hand.position(0)).scene.readings[0].soon
        for history in (turns[:2], turns)
    )

    assert early < 0.15 < 0.3 < late


def test_hard_sheds_its_melds_before_the_last_stock_runs_out():
    hand = seated("9S TS JS 2H 7D KC", "3C 3D 3H", rivals=FULL_HAND, stock="", reshuffles=2)

    assert move_of("hard", hand, target=None) == meld("9S TS JS")


def test_hard_waits_for_hand_rummy_where_medium_opens():
    hand = seated("TC JC QC 5S 6S 7S 2H 3H 4H 9D 9H 2D KS 6D", opened=False, rivals=FULL_HAND)

    assert (move_of("medium", hand).type, move_of("hard", hand).type) == ("open", "discard")


@pytest.mark.parametrize("dead", "49")
def test_hard_breaks_the_pair_whose_cards_are_gone(dead):
    hand = seated("4C 4D 9C 9D", "KC KD KH KS")
    thrown = [discard(dead + suit) for suit in "HHSS"]
    history = [PublicMove(1, move, move.card) for move in thrown]

    assert move_of("hard", hand, upcard="QS", history=history).card[0] == dead


def test_hard_keeps_a_card_that_the_next_seat_could_lay_off():
    hand = seated("KH 2C 3C 7D 7S", "TH JH QH", opened=False)

    assert move_of("medium", hand) == discard("KH")
    assert move_of("hard", hand) != discard("KH")


@pytest.mark.parametrize(("level", "digest"), RELEASED.items())
def test_the_first_version_of_each_level_still_makes_the_moves_that_it_made(level, digest):
    bot = VERSIONS[level][1]
    met = [sight for n in range(5) for _, sight in positions(n, 2 + n, mostly("medium"))]
    moves = [bot(sight, Random(0)).to_json() for sight in met]

    assert sha256(json.dumps(moves).encode()).hexdigest()[:16] == digest


def test_the_count_of_unseen_cards_is_right_through_takes_and_reshuffles():
    for hand, sight in positions(3, 6, at_random):
        rivals = [held for seat, held in enumerate(hand.held) if seat != hand.turn.seat]

        assert +Counter(unseen_cards(sight, position_of(sight))) == Counter(sum(rivals, hand.stock))
    assert hand.reshuffles


def goes_out(hand, move):
    ended = hand.play(move)
    ended = finish_turn("hard", ended)[0] if ended.turn else ended
    return ended.held[hand.turn.seat] == ()


def held_by(hand):
    return hand.held[hand.turn.seat]


def akin(card, others):
    return tuple(c for c in others if c[0] == card[0] or c[1] == card[1] or c == JOKER)


def melds_with(card, held):
    return any(card in meld[0] for meld in brute.melds_in(akin(card, held)))


def outs(hand, card):
    rivals = [held for seat, held in enumerate(hand.held) if seat != hand.turn.seat]
    out = Counter(sum(rivals, hand.stock))
    melding = [other for other in akin(card, out) if melds_with(card, (*held_by(hand), other))]
    return sum(out[other] for other in melding), out.total()


def shed(hand, move):
    return value_of(without(held_by(hand), hand.play(move).held[hand.turn.seat]))


def opened(hand):
    return hand.turn.seat in hand.owners


def kinds(hand):
    return {move.type for move in hand.legal_moves()}


CLAIMS = {
    r"can go out this turn|so you go out": goes_out,
    r"Hand Rummy": lambda hand, _: not opened(hand),
    r"You can (?:open with|play)|You could play": lambda hand, _: (
        kinds(hand.play(TAKE)) != {"put_back"}
    ),
    r"could not keep it": lambda hand, _: kinds(hand.play(TAKE)) == {"put_back"},
    r"cannot get .* put it back": lambda hand, _: kinds(hand) == {"put_back"},
    r"frees a joker": lambda hand, move: JOKER in hand.play(move).owed,
    r"this pays it": lambda hand, move: hand.owed and not hand.play(move).owed,
    r"takes (\d+) points out": lambda hand, move, n: shed(hand, move) == int(n),
    r"lets you swap (..)": lambda hand, move, card: any(
        play[:2] == ("swap_joker", card) for play in hand.play(move).legal_moves()
    ),
    r"nobody can lay off on it": lambda hand, move: not hand.play(move).table[-1].lay_offs,
    r"Only (\d) cards? \w+ left with seat (\d)": lambda hand, _, n, seat: (
        len(hand.held[int(seat)]) == int(n)
    ),
    r"You hold (..) twice": lambda hand, _, card: held_by(hand).count(card) == 2,
    r"(..) could go in a meld": lambda hand, _, card: melds_with(card, held_by(hand)),
    r"(..) makes no meld": lambda hand, _, card: not melds_with(card, held_by(hand)),
    r"(\d+) of the (\d+) cards": lambda hand, move, n, of: (
        outs(hand, move.card) == (int(n), int(of))
    ),
    r"none of the (\d+) cards": lambda hand, move, of: outs(hand, move.card) == (0, int(of)),
    r"only by opening": lambda hand, _: not opened(hand),
    r"may not last until your next turn, and (..)": lambda hand, _, card: (
        len(hand.stock) < len(hand.held) and VALUE[card] == max(map(VALUE.get, held_by(hand)))
    ),
    r"(\d+) cards are left with seat (\d), but": lambda hand, _, n, seat: (
        len(hand.held[int(seat)]) == int(n)
    ),
    r"Holding your melds back": lambda hand, _: kinds(hand) & {"open", "meld"},
}


def hinted_positions():
    for seed in range(5):
        yield from positions(seed, 2 + seed % 5, mostly("hard"))
    for hand in (
        seated("9C 9D 9H 9S 2H KC", "3C 3D 3H"),
        seated("QS 9H TH 2C 5D 7S", "QC QD JK"),
        seated("QS KC KD KH 9H TH JH AC 8D 7S 4H 2C TS 5D", "QC QD JK", opened=False),
        seated("9S 2H KC", "3C 3D 3H", stock="", reshuffles=2),
    ):
        shown = sum((meld.cards for meld in hand.table), sum(hand.held, hand.pile))
        whole = hand._replace(stock=without(DOUBLE_PACK, shown)) if hand.stock else hand
        yield whole, sight_of(whole)


def test_a_hint_is_hards_move_and_all_that_its_reason_claims_is_true():
    made = set()
    for hand, sight in hinted_positions():
        move, reason = RUMMY.advise(sight, Random(0))

        assert move == RUMMY.bots["hard"](sight, Random(0))
        for claim, holds in CLAIMS.items():
            if found := re.search(claim, reason):
                made.add(claim)
                assert holds(hand, move, *found.groups()), (reason, hand)
    assert made == set(CLAIMS)


def test_the_hint_after_three_put_backs_says_that_the_seat_must_draw():
    hand = after(seated("2C 3D", "5H 6H 7H", phase="draw", pile="8H"), *[TAKE, PUT_BACK] * 3)

    assert RUMMY.advise(sight_of(hand), Random(0)) == (
        DRAW,
        "You have put the 8H back three times, so you must draw.",
    )
