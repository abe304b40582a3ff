"""Every claim of every hint is checked against the whole table, without the bots' own helpers."""

import re
from functools import cache
from itertools import combinations
from random import Random

import pytest

from harness.messages import english
from rummy_core.cards import RANKS
from rummy_core.gin import GIN
from rummy_core.gin.bots.memory import recall
from rummy_core.gin.bots.rival import read_rival
from rummy_core.gin.masks import BIT, VALUE, cards_of, mask_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from tests.support.gin_sights import house_positions, position, positions, sight_of

CARD = "[A2-9TJQK][CDHS]"


def is_meld(cards):
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    in_order = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(set(ranks)) == 1 or (in_order and len({card[1] for card in cards}) == 1)


def points(cards):
    return deadwood(mask_of(cards))


def partners(card, among):
    near = [other for other in among if other[0] == card[0] or other[1] == card[1]]
    return {one for pair in combinations(near, 2) if is_meld((card, *pair)) for one in pair}


class Table:
    """The facts, as the referee knows them."""

    def __init__(self, hand, sight, move):
        seat = hand.turn.seat
        self.hand, self.sight, self.move, self.top = hand, sight, move, (None, *hand.pile)[-1]
        self.held, rival = (set(cards_of(hand.held[n])) for n in (seat, 1 - seat))
        self.kept = self.held - {move.card}
        self.in_play = rival | set(hand.stock)
        self.taken = rival & {made.card for made in sight.history}
        self.unseen = self.in_play - self.taken
        self.thrown = [m.card for m in sight.history if m.seat != seat and m.move.type == "discard"]
        self.after = hand.deadwood_after(seat)
        self.lowest = min(self.after.values(), default=None)
        self.limit = hand.rules.knock_limit
        self.need = (sight.options["target"] or 1) - sight.scores[seat]

    def after_taking(self):
        return self.hand.play(TAKE).deadwood_after(self.hand.turn.seat)

    def best_after_taking(self):
        return min(self.after_taking().values())

    def outs(self, ten):
        return {c for c in self.unseen if not arrange(mask_of(ten | {c})).loose & BIT[c]}

    def gin_cards(self):
        return {
            card
            for card in self.outs(self.kept)
            if any(points(self.kept - {spare} | {card}) == 0 for spare in self.kept)
        }

    def bonus(self, move):
        return self.hand.play(move).result.lines[1].points

    def rival_wants(self, card):
        return read_rival(recall(self.sight)).wants[BIT[card]]


# C is one card, CS several, N a number.
CLAIMS = {
    "Take C:? ": lambda t, card: t.move == TAKE and card == t.top,
    "it gives you gin": lambda t: t.best_after_taking() == 0,
    "it gives you big gin": lambda t: BIG_GIN in t.hand.play(TAKE).legal_moves(),
    "it melds with CS, and ": lambda t, meld: meld <= t.held and is_meld({*meld, t.top}),
    "in place of a higher card: ": lambda t: (
        VALUE[min(after := t.after_taking(), key=lambda c: (after[c], -VALUE[c]))] > VALUE[t.top]
    ),
    "your deadwood can fall from N to N": lambda t, now, then: (
        points(t.held) == now > then == t.best_after_taking()
    ),
    "Draw: C ": lambda t, card: t.move == DRAW and card == t.top,
    "Draw, and then knock: you hold gin already": lambda t: t.move == DRAW and not points(t.held),
    "Draw: you hold gin already, and keep it whatever comes": lambda t: (
        t.move == DRAW and not points(t.held)
    ),
    "Draw: you have both passed the upcard, so it is the only move": lambda t: (
        t.hand.legal_moves() == [t.move] and [m.move for m in t.sight.history] == [PASS, PASS]
    ),
    "Pass: C ": lambda t, card: t.move == PASS and card == t.top,
    "would leave deadwood of N, but your hand looks better as it is": lambda t, left: (
        t.best_after_taking() == left
    ),
    "Big gin: all eleven cards are melded, for a bonus of N": lambda t, bonus: (
        t.move == BIG_GIN and t.bonus(BIG_GIN) == bonus
    ),
    "Discard C and keep your gin: CS would make it big gin, for a bonus of N in place of N": (
        lambda t, card, named, big, plain: (
            t.move == Move("discard", card)
            and named == {out for out in t.unseen if not points(t.kept | {out})}
            and not points(t.kept)
            and t.sight.options["big_gin_bonus"] == big > plain == t.bonus(Move("knock", card))
        )
    ),
    "In this hand a knock needs N or less": lambda t, limit: t.lowest > limit == t.limit,
    "In this hand only gin may knock": lambda t: t.lowest > t.limit == 0,
    "makes no meld with your cards": lambda t: not partners(t.top, t.held),
    "would not lower your deadwood": lambda t: t.best_after_taking() >= points(t.held),
    "would leave deadwood of N, but a fresh card promises more": lambda t, left: (
        t.best_after_taking() == left
    ),
    "You would have gin with CS, not yet seen": lambda t, named: named == t.gin_cards(),
    "You could meld CS, not yet seen": lambda t, named: named == t.outs(t.kept),
    "Gin: without C every card is melded, for a bonus of N": lambda t, card, bonus: (
        t.move == Move("knock", card)
        and t.hand.play(t.move).result.outcome == "gin"
        and t.bonus(t.move) == bonus
    ),
    "Knock with deadwood of N, throwing C: ": lambda t, left, card: (
        t.move == Move("knock", card) and points(t.kept) == left
    ),
    "this is the last turn, and a discard would end the hand with no score": lambda t: (
        t.hand.play(Move("discard", t.move.card)).result.outcome == "dead"
    ),
    "any win takes the match, so there is no need to wait for gin": lambda t: t.need == 1,
    "it is early, so your rival has had few turns to shed deadwood": lambda t: len(t.thrown) <= 5,
    "gin would need CS, and waiting gives your rival time too": lambda t, named: (
        named == t.gin_cards()
    ),
    "no card in the stock would give you gin next turn": lambda t: not t.gin_cards(),
    "Discard C, and the hand ends with no score": lambda t, card: (
        t.move == Move("discard", card) and t.hand.play(t.move).result.outcome == "dead"
    ),
    "You have too much deadwood to knock": lambda t: t.lowest > t.limit,
    "You could knock with deadwood of N, but would be undercut if your rival had N or less "
    "after laying off": (lambda t, ours, theirs: 0 < t.lowest == ours == theirs <= t.limit),
    "Discard C: it leaves the lowest deadwood, N": lambda t, card, left: (
        t.move == Move("discard", card) and t.after[card] == left == t.lowest
    ),
    "Discard C, for deadwood of N. ": lambda t, card, left: (
        t.move == Move("discard", card) and t.after[card] == left > t.lowest
    ),
    "Throwing C would leave N, but give up the chance of melding CS": lambda t, card, left, named: (
        t.after[card] == left and named == t.outs(t.kept) - t.outs(t.held - {card})
    ),
    "Throwing C would leave N, but might feed your rival, who took CS": (
        lambda t, card, left, named: (
            t.after[card] == left and named <= t.taken & partners(card, t.in_play)
        )
    ),
    "Throwing C would leave N, but more of the cards that it melds with are in play: N against N": (
        lambda t, card, left, more, fewer: (
            t.after[card] == left
            and len(partners(card, t.in_play)) == more > fewer
            and len(partners(t.move.card, t.in_play)) == fewer
        )
    ),
    "Throwing C would leave N, but by the play so far, your rival is likelier to meld it": (
        lambda t, card, left: (
            t.after[card] == left and t.rival_wants(card) > t.rival_wants(t.move.card)
        )
    ),
    "Throwing C would leave N, but it is a close call, and the hand that you keep looks better": (
        lambda t, card, left: t.after[card] == left
    ),
    "No two cards that your rival could hold meld with C": lambda t, card: (
        card == t.move.card and not partners(card, t.in_play)
    ),
    "Your rival threw CS, so is less likely to want that rank": lambda t, named: (
        named <= set(t.thrown) and {card[0] for card in named} == {t.move.card[0]}
    ),
}
SLOTS = {
    "C": (CARD, str),
    "CS": (f"{CARD}(?:(?:, | or | and ){CARD})*", lambda text: set(re.findall(CARD, text))),
    "N": (r"\d+", int),
}
SLOT = re.compile(r"\b(CS|C|N)\b")


@cache
def pattern(claim):
    return re.compile(SLOT.sub(lambda slot: f"({SLOTS[slot[0]][0]})", claim) + r"(?:\. ?)?")


def claims_in(reason):
    """Each claim with its values. Words that no claim accounts for fail the test."""
    while reason:
        found = [(claim, said) for claim in CLAIMS if (said := pattern(claim).match(reason))]
        assert found, f"nothing checks: {reason}"
        claim, said = found[0]
        slots = zip(SLOT.findall(claim), said.groups(), strict=True)
        yield claim, [SLOTS[slot][1](text) for slot, text in slots]
        reason = reason[said.end() :]


@pytest.fixture(scope="module")
def hints():
    pile = "KC KD QH JD TC 9D QC 8H JH 9C TD 8D KH 6H 6D 5S 5H 5D 5C 4H 4D 4S 3H 3D 3S 2H 2D"
    late = [
        position("AC 2C 3C  7D 7H 7S  9S TS JS  AH  QD", f"{pile} 2S 6C"),
        position("AC 2C 3C  7D 7H 7S  9S TS KS  AH  QD", f"{pile} 2S 6C"),
    ]
    gin, rich = "2C 3C 4C 5C  5D 6D 7D  9S TS JS", {"gin_bonus": 5, "big_gin_bonus": 100}
    big = [position(gin, "KD", **rich), position(gin, "QS", **rich)]
    big += [position(f"{gin} {card}", "KD", **rich) for card in ("QS", "KH")]
    big += [position(f"{gin} KH", f"KD {card} 9H", **rich) for card in ("6C", "AC")]
    met = positions() + late + house_positions() + big
    return [(hand, sight, GIN.advise(sight, Random(0))) for hand, sight in met]


def test_the_hint_is_always_legal(hints):
    for hand, _, advice in hints:
        assert advice.move in hand.legal_moves()


def test_the_hint_is_hards_move(hints):
    for _, sight, advice in hints[::5]:
        assert advice.move == GIN.bots["hard"](sight, Random(0))


def test_every_claim_in_a_hint_is_true(hints):
    met = set()
    for hand, sight, (move, reason) in hints:
        table = Table(hand, sight, move)
        for claim, values in claims_in(reason):
            assert CLAIMS[claim](table, *values), f"{claim!r} is false in {reason!r}"
            met.add(claim)

    assert set(CLAIMS) - met == set()


def test_every_hint_follows_from_its_code_and_params(hints):
    for *_, (_, reason) in hints:
        assert english(reason.code, reason.params) == reason


def test_a_hint_reads_as_a_sentence():
    sight = sight_of("AC 2C 3C  7D 7H  9S TS  4D KH QC", pile="JS")

    assert GIN.advise(sight, Random(0)) == (
        TAKE,
        "Take JS: it melds with 9S and TS, and your deadwood can fall from 57 to 28.",
    )
