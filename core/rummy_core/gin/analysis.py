"""Answers about cards that belong to no match: a hand's deadwood, and a knock's score."""

from collections.abc import Sequence

from rummy_core.cards import JOKER, Card
from rummy_core.game import Options
from rummy_core.gin.masks import bits_of, mask_of
from rummy_core.gin.melds import deadwood, deadwood_without
from rummy_core.gin.refusals import DEADWOOD_TOO_HIGH
from rummy_core.gin.rules import STANDARD, Rules, rules_of
from rummy_core.gin.showdown import showdown
from rummy_core.gin.view import arrangement
from rummy_core.moves import Json
from rummy_core.refusals import IMPOSSIBLE_HAND, INVALID_OPTIONS

_JOKER = IMPOSSIBLE_HAND.template("gin_joker", "Gin is played without jokers.")
_TWICE = IMPOSSIBLE_HAND.template("gin_twice", "{card} is listed more than once; Gin has one pack.")
_ELEVEN_CARDS = IMPOSSIBLE_HAND.template(
    "gin_eleven", "A knocker has ten cards, unless big_gin_bonus is set."
)
_NO_UPCARD = INVALID_OPTIONS.template(
    "no_upcard", "The options oklahoma and spades_double need the hand's first upcard."
)
_OVER_LIMIT = DEADWOOD_TOO_HIGH.template(
    "knocker", "The knocker has deadwood of {deadwood}; a knock needs {limit} or less."
)
_NOT_GIN = DEADWOOD_TOO_HIGH.template(
    "knocker_gin_only", "The knocker has deadwood of {deadwood}; a knock needs 0, which is gin."
)
_NOT_BIG_GIN = DEADWOOD_TOO_HIGH.template(
    "knocker_big_gin", "The knocker's eleven cards have deadwood of {deadwood}; big gin needs none."
)


def rules_for(options: Options, upcard: Card | None) -> Rules:
    """The rules of a hand with that first upcard."""
    if upcard == JOKER:
        raise _JOKER()
    rules = rules_of(options, upcard)
    if upcard is None and (rules.oklahoma or rules.spades_double):
        raise _NO_UPCARD()
    return rules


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
        "lines": [line.to_json() for line in ending.lines],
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
        raise _ELEVEN_CARDS()
    if len(cards) > 10 and points:
        raise _NOT_BIG_GIN(deadwood=points)
    if points > limit:
        raise _OVER_LIMIT(deadwood=points, limit=limit) if limit else _NOT_GIN(deadwood=points)


def _check_possible(cards: Sequence[Card]) -> None:
    for card in cards:
        if card == JOKER:
            raise _JOKER()
        if cards.count(card) > 1:
            raise _TWICE(card=card)
