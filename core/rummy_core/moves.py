"""The moves of the rummy family, and their canonical JSON form."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rummy_core.cards import CARDS, Card
from rummy_core.refusals import UNKNOWN_CARD, UNKNOWN_MOVE, quoted

Json = dict[str, Any]

_NOT_A_MOVE = UNKNOWN_MOVE.template("not_a_move", "{text} is not a move.")
_NOT_CARDS = UNKNOWN_MOVE.template("not_cards", "{text} is not a list of cards.")
_NOT_A_CARD = UNKNOWN_CARD.template("not_a_card", "{text} is not a card.")


class Move(NamedTuple):
    type: str
    card: Card | None = None
    meld: int | None = None
    end: str | None = None
    cards: tuple[Card, ...] | None = None
    melds: tuple[tuple[Card, ...], ...] | None = None

    def to_json(self) -> Json:
        move: Json = {"type": self.type}
        if self.meld is not None:
            move["meld"] = self.meld
        if self.card is not None:
            move["card"] = self.card
        if self.end is not None:
            move["end"] = self.end
        if self.cards is not None:
            move["cards"] = list(self.cards)
        if self.melds is not None:
            move["melds"] = [list(meld) for meld in self.melds]
        return move


DRAW = Move("draw")
TAKE = Move("take")
PUT_BACK = Move("put_back")
PASS = Move("pass")
BIG_GIN = Move("big_gin")

_BARE = {move.type: move for move in (DRAW, TAKE, PUT_BACK, PASS, BIG_GIN)}


def read_move(move: Mapping[str, Any]) -> Move:
    """A move from its JSON, which may be untrusted. Fields that it does not use are ignored."""
    match move:
        case {"type": "draw" | "take" | "put_back" | "pass" | "big_gin" as kind}:
            return _BARE[kind]
        case {"type": "discard" | "knock" as kind, "card": card}:
            return Move(kind, _card(card))
        case {"type": "lay_off", "meld": meld, "card": card} if type(meld) is int:
            if (end := move.get("end")) in (None, "low", "high"):
                return Move("lay_off", _card(card), meld, end)
        case {"type": "swap_joker", "meld": meld, "card": card} if type(meld) is int:
            return Move("swap_joker", _card(card), meld)
        case {"type": "meld", "cards": listed}:
            return Move("meld", cards=_cards(listed))
        case {"type": "open", "melds": [*melds]}:
            return Move("open", melds=tuple(map(_cards, melds)))
    raise _NOT_A_MOVE(text=quoted(move, 80))


def _card(card: object) -> Card:
    if not isinstance(card, str) or card not in CARDS:
        raise _NOT_A_CARD(text=quoted(card))
    return card


def _cards(listed: object) -> tuple[Card, ...]:
    if not isinstance(listed, list | tuple):
        raise _NOT_CARDS(text=quoted(listed))
    return tuple(map(_card, listed))


class PublicMove(NamedTuple):
    """A move as the whole table saw it."""

    seat: int
    move: Move
    card: Card | None = None
    """The face-up card that moved: taken, put back, discarded, laid off or swapped in."""
    reshuffled: bool = False
    """Whether this move sent the pile, below its top card, back into the stock."""

    def to_json(self) -> Json:
        return {"seat": self.seat, "move": self.move.to_json(), "card": self.card}

    @classmethod
    def from_json(cls, seen: Json) -> "PublicMove":
        return cls(seen["seat"], read_move(seen["move"]), seen["card"])
