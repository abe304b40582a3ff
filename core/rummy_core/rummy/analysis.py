"""Answers about cards that belong to no match: is this a meld, and what can this hand do?"""

from collections.abc import Sequence

from rummy_core.cards import Card
from rummy_core.moves import Json
from rummy_core.refusals import IMPOSSIBLE_HAND, Refusal
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import CARDS_EACH, COPIES, in_order, value_of
from rummy_core.rummy.solver import least_left, most_points, openings

MOST_CARDS = CARDS_EACH + 1

_SIZE = IMPOSSIBLE_HAND.template("rummy_size", "A hand has 1 to {most} cards, not {count}.")
_COPIES = IMPOSSIBLE_HAND.template(
    "rummy_copies", "{card} is listed {count} times; the game has {copies}."
)


def analyse_meld(cards: Sequence[Card]) -> Json:
    """Any list of cards has an answer: one that is not a meld gets the reason."""
    try:
        meld = read_meld(tuple(cards))
    except Refusal as refusal:
        unread = dict.fromkeys(("kind", "points", "rising"))
        why = {"reason": refusal.detail, "code": refusal.code, "params": refusal.params}
        return {"valid": False, **unread, "jokers": [], **why}
    return {
        "valid": True,
        "kind": meld.kind,
        "points": meld.points,
        "rising": list(meld.cards) if meld.kind == "run" else None,
        "jokers": meld.jokers_json(),
        "reason": None,
    }


def analyse_hand(cards: Sequence[Card], opening: int) -> Json:
    _check_possible(cards)
    held = in_order(cards)
    richest, lightest = most_points(held), least_left(held)
    return {
        "points": richest.points,
        "can_open": bool(openings(held, opening)),
        "least_left": value_of(lightest.loose),
        "melds": list(map(list, richest.melds)),
        "least_left_melds": list(map(list, lightest.melds)),
    }


def _check_possible(cards: Sequence[Card]) -> None:
    if not 1 <= len(cards) <= MOST_CARDS:
        raise _SIZE(most=MOST_CARDS, count=len(cards))
    for card in cards:
        if (count := cards.count(card)) > COPIES[card]:
            raise _COPIES(card=card, count=count, copies=COPIES[card])
