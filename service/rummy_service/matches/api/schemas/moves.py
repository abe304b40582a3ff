"""Moves: one schema for each, and the unions that clients send and read."""

from typing import Any, ClassVar

from rummy_service.platform.http.fields import (
    OPTIONAL,
    Card,
    Cards,
    Input,
    Many,
    Union,
    Whole,
    Word,
    tag,
)

# Generous, so that it is the rules, with their better words, that refuse a meld of the wrong size.
_LISTED = range(31)


def _meld_id() -> Whole:
    return Whole("The `id` of a meld on the table.", range(1000))


class DrawMove(Input):
    """Draw the top card of the stock."""

    type = tag("draw")


class TakeMove(Input):
    """Take the top card of the pile."""

    type = tag("take")


class DiscardMove(Input):
    """End the turn by putting a card on the pile."""

    type = tag("discard")
    card = Card("The card to discard.")


class KnockMove(Input):
    """Gin: discard and end the hand, with deadwood within the hand's `knock_limit`."""

    type = tag("knock")
    card = Card("The card to discard.")


class PassMove(Input):
    """Gin, with `upcard_offer`: leave the first upcard, and end the turn."""

    type = tag("pass")


class BigGinMove(Input):
    """Gin, with `big_gin_bonus`: end the hand with all eleven cards melded, and no discard."""

    type = tag("big_gin")


class PutBackMove(Input):
    """Rummy: undo a `take`."""

    type = tag("put_back")


class OpenMove(Input):
    """Rummy: a seat's first melds, which together must reach the opening."""

    type = tag("open")
    melds = Many("The melds to lay.", Cards("A set or a run.", _LISTED), range(15))


class MeldMove(Input):
    """Rummy: lay a new set or run."""

    type = tag("meld")
    cards = Cards("Listed in order, a run fixes what its jokers stand for.", _LISTED)


class LayOffMove(Input):
    """Rummy: add one card to anybody's meld."""

    type = tag("lay_off")
    meld = _meld_id()
    card = Card("The card to add.")
    end = Word(
        "Which end of a run, if it fits both; `high` by default.", ["low", "high"], **OPTIONAL
    )


class SwapJokerMove(Input):
    """Rummy: put a natural card in a joker's place and take the joker."""

    type = tag("swap_joker")
    meld = _meld_id()
    card = Card("The card that the joker stands for.")


class AutoMove(Input):
    """Have the computer play this one step. It is logged as the move that it chose."""

    type = tag("auto")


class Move(Union):
    type_schemas: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "draw": DrawMove(),
        "take": TakeMove(),
        "discard": DiscardMove(),
        "knock": KnockMove(),
        "put_back": PutBackMove(),
        "open": OpenMove(),
        "meld": MeldMove(),
        "lay_off": LayOffMove(),
        "swap_joker": SwapJokerMove(),
        "pass": PassMove(),
        "big_gin": BigGinMove(),
    }


class MoveRequest(Union):
    type_schemas: ClassVar[dict[str, Any]] = Move.type_schemas | {"auto": AutoMove()}  # type: ignore[misc]
