"""Answers about cards that belong to no match: a hand's deadwood, and a knock's score."""

from collections.abc import Sequence

from rummy_core.cards import JOKER, Card
from rummy_core.gin.hand import DEADWOOD_TOO_HIGH
from rummy_core.gin.masks import bits_of, mask_of
from rummy_core.gin.melds import deadwood, deadwood_without
from rummy_core.gin.showdown import KNOCK_LIMIT, showdown
from rummy_core.gin.view import arrangement
from rummy_core.moves import Json
from rummy_core.refusals import IMPOSSIBLE_HAND, Refusal


def analyse_hand(cards: Sequence[Card]) -> Json:
    _check_possible(cards)
    held, spare = mask_of(cards), 0
    if len(cards) > 10:
        bits = bits_of(held)
        _, spare = min(zip(deadwood_without(held, bits), bits, strict=True))
    best = arrangement(held, spare)
    return {"deadwood": best["points"], "melds": best["melds"], "loose": best["loose"]}


def analyse_showdown(knocker: Sequence[Card], defender: Sequence[Card]) -> Json:
    _check_possible([*knocker, *defender])
    if (points := deadwood(mask_of(knocker))) > KNOCK_LIMIT:
        raise Refusal(
            DEADWOOD_TOO_HIGH,
            f"The knocker has deadwood of {points}; a knock needs {KNOCK_LIMIT} or less.",
        )
    ending = showdown(knocker, defender)
    return {
        "outcome": ending.outcome,
        "winner": "knocker" if ending.knocker_wins else "defender",
        "points": ending.points,
        "lines": [line._asdict() for line in ending.lines],
        "knocker_deadwood": ending.knocker.points,
        "defender_deadwood": ending.defender.points,
        "knocker_melds": list(map(list, ending.knocker.melds)),
        "defender_melds": list(map(list, ending.defender.melds)),
        "laid_off": list(ending.laid_off),
    }


def _check_possible(cards: Sequence[Card]) -> None:
    for card in cards:
        if card == JOKER:
            raise Refusal(IMPOSSIBLE_HAND, "Gin is played without jokers.")
        if cards.count(card) > 1:
            raise Refusal(IMPOSSIBLE_HAND, f"{card} is listed more than once; Gin has one pack.")
