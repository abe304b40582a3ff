"""No refusal advises a move that is not legal."""

import re
from random import Random

import pytest

from rummy_core.moves import Move
from rummy_core.refusals import Refusal
from tests.support.matches import dealt

ADVICE = {
    r"draw(ing)?": {"draw"},
    r"tak(e|ing)": {"take"},
    r"pass": {"pass"},
    r"discard": {"discard"},
    r"knock": {"knock"},
    r"put it back": {"put_back"},
    r"swap": {"swap_joker"},
    r"(open|opening must)": {"open"},
    r"(meld|lay more)": {"meld"},
    r"(play|go) to the table": {"open", "meld", "lay_off", "swap_joker"},
}
# A verb is advice where it opens a clause, or follows one of these words.
BEFORE_ADVICE = r"(?:^|[.;] |\b(?:now|or|by|must|you can|^your) )"


def advised(text):
    text = text.lower()
    return [kinds for verb, kinds in ADVICE.items() if re.search(rf"{BEFORE_ADVICE}{verb}\b", text)]


def attempts(hand, rng):
    held = hand.shown()[hand.turn.seat]
    yield from map(Move, ("draw", "take", "put_back", "pass", "big_gin"))
    some = rng.sample(held.cards, min(len(held.cards), 3))
    yield Move("meld", cards=tuple(some))
    yield Move("open", melds=(tuple(some),))
    for card in some:
        yield from (Move("discard", card), Move("knock", card))
        yield from (Move(kind, card, rng.randrange(3)) for kind in ("lay_off", "swap_joker"))
    if hasattr(hand, "owed"):
        arranged = hand.position(hand.turn.seat)._replace(owed=(), opening=1).plays()
        yield from arranged


def refusals(hand, rng):
    for move in attempts(hand, rng):
        try:
            hand.play(move)
        except Refusal as refusal:
            yield refusal


def test_advice_is_recognised():
    assert advised("You have your card for this turn; now discard or knock.") == [
        {"discard"},
        {"knock"},
    ]
    assert advised("Draw or take a card before you knock.") == [{"draw"}, {"take"}]
    assert advised("Your opening must include the 7H; or put it back.") == [{"put_back"}, {"open"}]


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("gin", 2, {}),
        ("gin", 2, {"upcard_offer": True, "big_gin_bonus": 31}),
        ("rummy", 2, {"opening": 30}),
        ("rummy", 4, {"opening": 51}),
    ],
)
def test_whatever_a_refusal_advises_is_legal(game, seats, options):
    met = set()
    for seed in range(8):
        hand, rng = dealt(game, seats, seed, **options).match.hand, Random(seed)
        for _ in range(150):
            if hand.turn is None:
                break
            legal = hand.legal_moves()
            kinds = {move.type for move in legal}
            for refusal in refusals(hand, rng):
                for advice in advised(refusal.detail):
                    assert advice & kinds, (refusal.detail, kinds)
                    met.add(refusal.params["variant"])
            kind = rng.choice(sorted(kinds))
            hand = hand.play(rng.choice([move for move in legal if move.type == kind]))

    assert len(met) >= 4
