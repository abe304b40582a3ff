"""A hand of Rummy as one seat sees it, built up from what that seat may know."""

from rummy_core.game import public_view
from rummy_core.moves import Json
from rummy_core.rummy.hand import RummyHand
from rummy_core.rummy.solver import most_points


def view(hand: RummyHand, seat: int | None) -> Json:
    seen, owners = public_view(hand, seat), hand.owners
    seen["seats"] = [
        {"seat": number, "cards": len(held), "opened": number in owners}
        for number, held in enumerate(hand.held)
    ]
    seen["table"] = [
        {
            "id": number,
            "owner": owners[number],
            "kind": meld.kind,
            "cards": list(meld.cards),
            "points": meld.points,
            "jokers": meld.jokers_json() if meld.jokers else [],
        }
        for number, meld in enumerate(hand.table)
    ]
    seen["owed"] = list(hand.owed)
    seen["reshuffles"] = hand.reshuffles
    if seat is None:
        return seen
    melds, loose, points = most_points(hand.held[seat])
    seen["cards"] = list(hand.held[seat])
    seen["arrangement"] = {"melds": list(map(list, melds)), "loose": list(loose), "points": points}
    if hand.turn and hand.turn.seat == seat:
        seen["newest"] = hand.newest
    return seen
