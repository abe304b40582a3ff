"""Gin's house rules: the options, and the one value in which a hand carries them."""

from typing import NamedTuple

from rummy_core.cards import Card
from rummy_core.game import HouseRule, Options
from rummy_core.gin.masks import VALUE

_BONUS, _MATCH_BONUS = range(1, 101), range(501)


class Rules(NamedTuple):
    """The rules of one hand. The defaults are the standard game."""

    upcard_offer: bool = False
    knock_limit: int = 10
    """This hand's own, which under Oklahoma may be below the option."""
    oklahoma: bool = False
    spades_double: bool = False
    gin_bonus: int = 25
    undercut_bonus: int = 25
    big_gin_bonus: int | None = None
    box_bonus: int = 0
    game_bonus: int = 0
    shutout_bonus: int = 0
    doubled: bool = False
    """No option: it follows from `spades_double` and the upcard."""


STANDARD = Rules()

HOUSE_RULES = {
    name: HouseRule(getattr(STANDARD, name), allowed, meaning)
    for name, allowed, meaning in (
        ("upcard_offer", None, "Each seat in turn may take the first upcard or pass."),
        ("knock_limit", range(11), "The most deadwood that may knock; at 0 only gin ends a hand."),
        ("oklahoma", None, "The first upcard's value caps the knock limit; an ace means gin only."),
        ("spades_double", None, "A hand whose first upcard is a spade scores double."),
        ("gin_bonus", _BONUS, "The bonus for gin."),
        ("undercut_bonus", _BONUS, "The bonus for an undercut."),
        ("big_gin_bonus", _BONUS, "Allows big gin, with eleven melded cards, for this bonus."),
        ("box_bonus", _MATCH_BONUS, "Added to a seat's final total for each hand that it won."),
        ("game_bonus", _MATCH_BONUS, "Added to the winner's final total."),
        ("shutout_bonus", _MATCH_BONUS, "Added to the winner's total if the loser won no hand."),
    )
}

PRESETS: dict[str, Options] = {
    "standard": {},
    "classic": {
        "upcard_offer": True,
        "big_gin_bonus": 31,
        "box_bonus": 25,
        "game_bonus": 100,
        "shutout_bonus": 100,
    },
    "oklahoma": {"upcard_offer": True, "oklahoma": True, "spades_double": True},
}


def rules_of(options: Options, upcard: Card | None = None) -> Rules:
    """A match's rules, and with the first upcard a hand's. A missing option is the standard."""
    rules = Rules(**{n: v for n, v in options.items() if n in HOUSE_RULES and v is not None})
    if upcard and rules.oklahoma:
        cap = 0 if upcard[0] == "A" else VALUE[upcard]
        rules = rules._replace(knock_limit=min(rules.knock_limit, cap))
    if upcard and rules.spades_double:
        rules = rules._replace(doubled=upcard[1] == "S")
    return rules
