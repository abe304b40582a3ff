"""What a seat with a perfect memory knows for certain, as masks."""

from typing import NamedTuple

from rummy_core.game import Sight
from rummy_core.gin.bots.shapes import ALL_CARDS
from rummy_core.gin.masks import BIT, mask_of
from rummy_core.gin.rules import Rules, rules_of
from rummy_core.moves import DRAW, PASS, Move


class Memory(NamedTuple):
    held: int
    top: int
    """The card on offer; 0 once this turn's card has been picked up."""
    just_taken: int
    unseen: int
    """In the stock or in the rival's hand."""
    shown: int
    """This seat took these from the pile."""
    taken: int
    """The rival took these from the pile, and holds them still."""
    passed: int
    """The rival could have taken these, and drew or passed instead."""
    thrown: tuple[int, ...]
    """The rival's discards, in order."""
    stock: int
    need: int
    """The points that would win the match."""
    rival_need: int
    hand_bonus: int
    """The box and shutout bonus that winning this hand is likely to be worth."""
    rival_hand_bonus: int
    rules: Rules


def declining(sight: Sight) -> Move:
    """How to leave the card on offer where it lies."""
    return PASS if PASS.to_json() in sight.view["legal_moves"] else DRAW


def must_draw(sight: Sight) -> bool:
    return len(sight.view["legal_moves"]) == 1


def recall(sight: Sight) -> Memory:
    view = sight.view
    me, held = view["you"], mask_of(view["cards"])
    top = seen = BIT[sight.upcard]
    shown = taken = passed = 0
    thrown = []
    for seat, move, card, _ in sight.history:
        if move.type in ("draw", "pass"):
            passed |= 0 if seat == me else top
        elif move.type == "take":
            if seat == me:
                shown |= top
            else:
                taken |= top
        elif card:
            top = BIT[card]
            seen |= top
            if seat != me:
                taken &= ~top
                thrown.append(top)
    drawing = view["turn"]["phase"] == "draw"
    target = sight.options.get("target") or 1
    rules = rules_of(sight.options, sight.upcard)
    # A first win rules out a shutout, which would otherwise come about one time in four or less.
    bonus = [rules.box_bonus + (0 if score else rules.shutout_bonus // 4) for score in sight.scores]
    return Memory(
        held=held,
        top=top if drawing else 0,
        just_taken=0 if drawing else top & held,
        unseen=ALL_CARDS & ~(seen | held),
        shown=shown,
        taken=taken,
        passed=passed,
        thrown=tuple(thrown),
        stock=view["stock"],
        need=target - sight.scores[me],
        rival_need=target - sight.scores[1 - me],
        hand_bonus=bonus[me],
        rival_hand_bonus=bonus[1 - me],
        rules=rules,
    )
