"""Answers about cards that belong to no match: a hand's deadwood, and a knock's score."""

from collections.abc import Sequence

from rummy_core.cards import JOKER, Card
from rummy_core.gin.hand import DEADWOOD_TOO_HIGH
from rummy_core.gin.masks import bits_of, mask_of
from rummy_core.gin.melds import deadwood, deadwood_without
from rummy_core.gin.rules import STANDARD, Rules
from rummy_core.gin.showdown import showdown
from rummy_core.gin.view import arrangement
from rummy_core.moves import Json
from rummy_core.refusals import IMPOSSIBLE_HAND, Refusal


def analyse_hand(cards: Sequence[Card], rules: Rules = STANDARD) -> Json:
    _check_possible(cards)
    held, spare = mask_of(cards), 0
    if len(cards) > 10 and not _is_big_gin(cards, rules):
        bits = bits_of(held)
        _, spare = min(zip(deadwood_without(held, bits), bits, strict=True))
    best = arrangement(held, spare)
    return {
        "deadwood": best["points"],
        "melds": best["melds"],
        "loose": best["loose"],
        "knock_limit": rules.knock_limit,
        "can_knock": best["points"] <= rules.knock_limit,
    }


def analyse_showdown(
    knocker: Sequence[Card], defender: Sequence[Card], rules: Rules = STANDARD
) -> Json:
    _check_possible([*knocker, *defender])
    _check_knocker(knocker, rules)
    ending = showdown(knocker, defender, rules)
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


def _is_big_gin(cards: Sequence[Card], rules: Rules) -> bool:
    return len(cards) > 10 and rules.big_gin_bonus is not None and deadwood(mask_of(cards)) == 0


def _check_knocker(cards: Sequence[Card], rules: Rules) -> None:
    points, limit = deadwood(mask_of(cards)), rules.knock_limit
    if len(cards) > 10 and rules.big_gin_bonus is None:
        raise Refusal(IMPOSSIBLE_HAND, "A knocker has ten cards, unless big_gin_bonus is set.")
    if len(cards) > 10 and points:
        why = f"The knocker's eleven cards have deadwood of {points}; big gin needs none."
    elif points <= limit:
        return
    elif limit:
        why = f"The knocker has deadwood of {points}; a knock needs {limit} or less."
    else:
        why = f"The knocker has deadwood of {points}; a knock needs 0, which is gin."
    raise Refusal(DEADWOOD_TOO_HIGH, why)


def _check_possible(cards: Sequence[Card]) -> None:
    for card in cards:
        if card == JOKER:
            raise Refusal(IMPOSSIBLE_HAND, "Gin is played without jokers.")
        if cards.count(card) > 1:
            raise Refusal(IMPOSSIBLE_HAND, f"{card} is listed more than once; Gin has one pack.")
