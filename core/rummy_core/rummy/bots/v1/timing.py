"""When to put cards down: the points that they may cost, against what they would give away."""

from collections.abc import Mapping

from rummy_core.cards import JOKER, Card
from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.rummy.hand import MOST_RESHUFFLES
from rummy_core.rummy.melds import Meld, read_meld
from rummy_core.rummy.pack import Cards, value_of

GOES_OUT_WITH = {1: 0.18, 2: 0.08, 3: 0.07, 4: 0.02, 5: 0.01, 6: 0.008}
"""A rough chance that a seat with so many cards goes out in its next turn."""
GOES_OUT_WITH_MORE = 0.005

# What it is worth, in points a turn, to keep each of these.
CARD_DENIED = 0.5
JOKER_DENIED = 1.0
JOKER_IN_HAND = 3.0


def danger(sight: Sight, stuck_with: int) -> float:
    """The share of a card's value that holding it for one more round is expected to cost.

    A rival for whom the points in `stuck_with` already win the match adds nothing: against that
    rival, as in any match of one hand, only going out first matters.
    """
    view, target = sight.view, sight.options.get("target") or 0
    seats = view["seats"]
    if view["reshuffles"] == MOST_RESHUFFLES and view["stock"] < len(seats):
        return 1.0
    chances = [
        GOES_OUT_WITH.get(seat["cards"], GOES_OUT_WITH_MORE)
        for seat, score in zip(seats, sight.scores, strict=True)
        if seat["seat"] != view["you"] and score + stuck_with < target
    ]
    return added(chances) / (len(seats) - 1)


def exposure(meld: Meld, unseen: Mapping[Card, int]) -> float:
    """What a meld on the table offers to rivals, in lay-offs and in jokers to free."""
    lay_offs = sum([unseen[card] for card, _ in meld.lay_offs if card != JOKER])
    return CARD_DENIED * lay_offs + JOKER_DENIED * sum([unseen[card] for card in meld.swaps()])


def worth_holding(cards: Cards, unseen: Mapping[Card, int], risk: float) -> float:
    """Above zero if a meld is better kept in hand for another round."""
    kept = exposure(read_meld(cards), unseen) + JOKER_IN_HAND * cards.count(JOKER)
    return kept - risk * value_of(cards)
