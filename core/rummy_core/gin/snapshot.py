"""A hand of Gin to and from JSON, hidden cards included."""

from rummy_core.game import Turn
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import cards_of, mask_of
from rummy_core.gin.rules import STANDARD, Rules
from rummy_core.moves import Json, PublicMove


def to_snapshot(hand: GinHand) -> Json:
    saved = {
        "held": [" ".join(cards_of(held)) for held in hand.held],
        "stock": " ".join(hand.stock),
        "pile": " ".join(hand.pile),
        "turn": hand.turn and list(hand.turn),
        "discards": hand.discards,
        "last_move": hand.last_move and hand.last_move.to_json(),
        "newest": hand.newest,
        "abandoned": hand.was_abandoned,
    }
    if hand.rules == STANDARD:
        return saved
    return saved | {"rules": hand.rules._asdict(), "passes": hand.passes}


def from_snapshot(saved: Json) -> GinHand:
    return GinHand(
        tuple([mask_of(held.split()) for held in saved["held"]]),
        tuple(saved["stock"].split()),
        tuple(saved["pile"].split()),
        saved["turn"] and Turn(*saved["turn"]),
        saved["discards"],
        saved["last_move"] and PublicMove.from_json(saved["last_move"]),
        saved["newest"],
        saved["abandoned"],
        Rules(**saved["rules"]) if "rules" in saved else STANDARD,
        saved.get("passes", 0),
    )
