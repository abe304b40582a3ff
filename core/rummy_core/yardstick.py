"""What the fair-play report needs of a game."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Generic, NamedTuple

from rummy_core.cards import Card
from rummy_core.game import H


class Offer(IntEnum):
    """What the pile's card would do for the seat on turn."""

    NOTHING = 0
    HELPS = 1
    MELDS = 2


class Yardstick(NamedTuple, Generic[H]):
    """Only the order of worths is used, so a rough one loses power but raises no false alarm."""

    deal: Callable[[Sequence[Card]], float]
    """The worth of one seat's cards as dealt."""
    stock: Callable[[H, int], list[float]]
    """The worth to a seat of each card in the stock, top first. It must not read their order."""
    offer: Callable[[H, int], Offer]
    reckless: float
    """A mean cost of a turn that the easy bot seldom reaches in a match, and random discards do."""
