import random
from functools import cache
from itertools import combinations

from rummy_core.cards import PACK, RANKS, cards
from rummy_core.gin.analysis import analyse_hand
from rummy_core.gin.masks import BIT, VALUE, mask_of
from rummy_core.gin.melds import deadwood, deadwood_without
from tests.support.vectors import cases


def is_meld(group):
    ranks = sorted(RANKS.index(card[0]) for card in group)
    in_sequence = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(set(ranks)) == 1 or (in_sequence and len({card[1] for card in group}) == 1)


@cache
def brute_force(held):
    """The first card is loose, or in a meld of three to five; longer runs are several of those."""
    if not held:
        return 0
    first, *others = held
    melds = [
        group for n in (2, 3, 4) for group in combinations(others, n) if is_meld((first, *group))
    ]
    rests = [tuple(card for card in others if card not in meld) for meld in melds]
    return min([VALUE[first] + brute_force(tuple(others)), *map(brute_force, rests)])


def test_every_worked_hand():
    for case in cases("gin-hands"):
        found = analyse_hand(case["cards"])
        assert found["deadwood"] == case["deadwood"] == sum(VALUE[card] for card in found["loose"])
        assert all(map(is_meld, found["melds"]))
        assert sorted(sum(found["melds"], found["loose"])) == sorted(case["cards"])


def test_eleven_crowded_cards_agree_with_a_brute_force_for_every_discard():
    rng = random.Random(2)
    for _ in range(60):
        low = rng.randrange(9)
        held = tuple(sorted(rng.sample([c for c in PACK if c[0] in RANKS[low : low + 5]], 11)))
        expected = [brute_force(tuple(c for c in held if c != gone)) for gone in held]

        assert deadwood_without(mask_of(held), [BIT[card] for card in held]) == expected
        assert deadwood(mask_of(held)) == brute_force(held)
        assert analyse_hand(held)["deadwood"] == min(expected)


def test_the_ace_is_low_only():
    assert deadwood(mask_of(cards("AH 2H 3H"))) == 0
    assert deadwood(mask_of(cards("QH KH AH"))) == 21
    assert deadwood(mask_of(cards("QC KC AD"))) == 21
