"""A hand of Rummy to and from JSON, hidden cards included."""

from rummy_core.game import Turn
from rummy_core.moves import Json, PublicMove, read_move
from rummy_core.rummy.hand import RummyHand
from rummy_core.rummy.melds import read_meld


def to_snapshot(hand: RummyHand) -> Json:
    last = hand.last_move
    return {
        "key": hand.key.hex(),
        "opening": hand.opening,
        "held": list(map(" ".join, hand.held)),
        "stock": " ".join(hand.stock),
        "pile": " ".join(hand.pile),
        "turn": hand.turn and list(hand.turn),
        "laid_off": list(map(" ".join, hand.laid_off)),
        "table": [" ".join(meld.cards) for meld in hand.table],
        "owners": list(hand.owners),
        "reshuffles": hand.reshuffles,
        "last_move": last and [last.seat, last.move.to_json(), last.card, last.reshuffled],
        "abandoned": hand.was_abandoned,
        "owed": " ".join(hand.owed),
        "newest": hand.newest,
        "put_backs": hand.put_backs,
        "just_opened": hand.just_opened,
    }


def from_snapshot(saved: Json) -> RummyHand:
    last = saved["last_move"]
    return RummyHand(
        bytes.fromhex(saved["key"]),
        saved["opening"],
        tuple([tuple(cards.split()) for cards in saved["held"]]),
        tuple(saved["stock"].split()),
        tuple(saved["pile"].split()),
        saved["turn"] and Turn(*saved["turn"]),
        tuple([tuple(cards.split()) for cards in saved["laid_off"]]),
        tuple([read_meld(tuple(cards.split())) for cards in saved["table"]]),
        tuple(saved["owners"]),
        saved["reshuffles"],
        last and PublicMove(last[0], read_move(last[1]), last[2], last[3]),
        saved["abandoned"],
        tuple(saved["owed"].split()),
        saved["newest"],
        saved["put_backs"],
        saved["just_opened"],
    )
