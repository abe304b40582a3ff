"""Hard's discard: the card whose loss leaves the best hand and gives the next seat least."""

from collections.abc import Mapping

from rummy_core.cards import JOKER, Card
from rummy_core.floats import added
from rummy_core.moves import Json
from rummy_core.rummy.bots.neighbours import CLOSE, NEAR
from rummy_core.rummy.bots.v1.prospects import Prospects
from rummy_core.rummy.pack import CARDS_EACH, VALUE
from rummy_core.rummy.position import Position

MOST_WORK = 900
"""No further discard is looked into once the search has taken this many steps."""

# Weights are in cards that have a place to go, as in `prospects`.
WORTH_A_LOOK = 0.75
DRAWS_AHEAD = 4.0
GOING_OUT = 1.0
PARTNER_TO_COME = 0.004
PARTNER_NEXT_DOOR = 0.002
POINT_SHED = 0.002
POINT_SHED_IN_DANGER = 0.05
LAY_OFF_GIVEN = 0.5
JOKER_GIVEN = 1.5


def best_discard(
    position: Position, unseen: Mapping[Card, int], next_seat: Json, risk: float
) -> Card:
    held = position.held
    naturals = [card for card in dict.fromkeys(held) if card != JOKER]
    if len(naturals) < 2:
        return naturals[0] if naturals else JOKER
    prospects = Prospects(position)
    worth = {card: prospects.worth_without(card) for card in naturals}
    gifts = _gifts(position, next_seat["opened"])
    to_place, to_come = len(held) - held.count(JOKER) - 1, sum(unseen.values())

    def at_a_glance(card: Card) -> float:
        partners = 2 * sum(unseen[other] for other in CLOSE[card])
        partners += sum(unseen[other] for other in NEAR[card])
        per_partner = PARTNER_NEXT_DOOR * int(next_seat["cards"]) / CARDS_EACH
        per_partner += PARTNER_TO_COME if held.count(card) == 1 else 0
        shed = (POINT_SHED + POINT_SHED_IN_DANGER * risk) * VALUE[card]
        return worth[card] + shed - per_partner * partners - gifts.get(card, 0)

    def from_the_next_draw(card: Card) -> float:
        enough = to_place - worth[card] - 0.5
        gains = prospects.gains_without(card).items()
        return (
            added(unseen[out] * (gain + GOING_OUT * (gain > enough)) for out, gain in gains)
            / to_come
        )

    floor = max(worth.values()) - WORTH_A_LOOK
    glance = {card: at_a_glance(card) for card in naturals if worth[card] > floor}
    merit = {}
    for card in sorted(glance, key=glance.__getitem__, reverse=True):
        merit[card] = glance[card] + DRAWS_AHEAD * from_the_next_draw(card)
        if prospects.work > MOST_WORK:
            break
    return max(merit, key=merit.__getitem__)


def _gifts(position: Position, opened: bool) -> dict[Card, float]:
    """The cards that the next seat could take straight to the table, and what each would cost."""
    gifts: dict[Card, float] = {}
    if opened:
        gifts |= {card: LAY_OFF_GIVEN for meld in position.table for card, _ in meld.lay_offs}
        gifts |= {card: JOKER_GIVEN for meld in position.table for card in meld.swaps()}
    return gifts
