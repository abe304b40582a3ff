"""What follows a knock: the lay-offs and the score."""

from collections.abc import Iterable
from typing import NamedTuple

from rummy_core.cards import Card
from rummy_core.gin.masks import ACES, bits_of, cards_of, mask_of
from rummy_core.gin.melds import Arrangement, arrange, best_arrangements, deadwood
from rummy_core.gin.rules import STANDARD, Rules
from rummy_core.messages import Template
from rummy_core.result import Line, Shown

# Made once, since the hard bot tries many showdowns.
_DEFENDER = Template("score.gin.defender", "Defender's deadwood")()
_KNOCKER = Template("score.gin.knocker", "Knocker's deadwood")()
_LESS_DEFENDER = Template("score.gin.less_defender", "Less the defender's deadwood")()
_LESS_KNOCKER = Template("score.gin.less_knocker", "Less the knocker's deadwood")()
_GIN = Template("score.gin.gin_bonus", "Gin bonus")()
_BIG_GIN = Template("score.gin.big_gin_bonus", "Big gin bonus")()
_UNDERCUT = Template("score.gin.undercut_bonus", "Undercut bonus")()
_DOUBLED = Template("score.gin.doubled", "Doubled, since the upcard was a spade")()


class Showdown(NamedTuple):
    outcome: str
    points: int
    lines: tuple[Line, ...]
    knocker: Shown
    defender: Shown

    @property
    def knocker_wins(self) -> bool:
        return self.outcome != "undercut"

    @property
    def laid_off(self) -> tuple[Card, ...]:
        return self.defender.laid_off


def showdown(
    knocker: Iterable[Card], defender: Iterable[Card], rules: Rules = STANDARD
) -> Showdown:
    """A knocker with eleven cards has big gin."""
    knocking, defending = mask_of(knocker), mask_of(defender)
    tabled, laid_off = max(
        ((melds, best_lay_off(melds, defending)) for melds in best_arrangements(knocking)),
        key=lambda pair: deadwood(defending ^ pair[1]),
    )
    kept = arrange(defending ^ laid_off)
    outcome, lines = _score(tabled.deadwood, kept.deadwood, knocking.bit_count(), rules)
    points = sum(line.points for line in lines)
    if rules.doubled:
        lines, points = (*lines, Line(_DOUBLED, points)), 2 * points
    return Showdown(outcome, points, lines, show(knocking, tabled), show(defending, kept, laid_off))


def best_lay_off(tabled: Arrangement, defender: int) -> int:
    """The fewest cards to lay off that leave the defender the lowest deadwood."""
    if tabled.deadwood == 0:
        return 0
    choices = {0}
    for offers in _offers(tabled, defender):
        choices |= {chosen | offer for chosen in choices for offer in offers}
    return min(choices, key=lambda cards: (deadwood(defender ^ cards), cards.bit_count(), cards))


def _offers(tabled: Arrangement, defender: int) -> Iterable[list[int]]:
    """For each set, and each end of each run, the groups of cards that it would accept."""
    for meld in tabled.sets:
        rank = 1 << (meld.bit_length() - 1) % 16
        yield bits_of(defender & rank * ACES)
    for run in tabled.runs:
        for rising in (False, True):
            chains, grown = [], run
            while card := defender & ~grown & (grown << 1 if rising else grown >> 1):
                grown |= card
                chains.append(grown ^ run)
            yield chains


def _score(knocker: int, defender: int, cards: int, rules: Rules) -> tuple[str, tuple[Line, ...]]:
    if knocker == 0:
        held = Line(_DEFENDER, defender)
        if cards > 10 and rules.big_gin_bonus:
            return "big_gin", (held, Line(_BIG_GIN, rules.big_gin_bonus))
        return "gin", (held, Line(_GIN, rules.gin_bonus))
    if knocker < defender:
        return "knock", (
            Line(_DEFENDER, defender),
            Line(_LESS_KNOCKER, -knocker),
        )
    return "undercut", (
        Line(_KNOCKER, knocker),
        Line(_LESS_DEFENDER, -defender),
        Line(_UNDERCUT, rules.undercut_bonus),
    )


def show(held: int, arranged: Arrangement, laid_off: int = 0) -> Shown:
    melds = tuple(map(cards_of, arranged.runs + arranged.sets))
    return Shown(
        cards_of(held), melds, cards_of(laid_off), cards_of(arranged.loose), arranged.deadwood
    )
