"""How a hand ended: the score, its working, and every seat's cards."""

from typing import NamedTuple

from rummy_core.cards import Card
from rummy_core.messages import Template, data_of
from rummy_core.moves import Json

_ABANDONED = Template("score.abandoned", "The hand was cut short, so nobody scores")


class Line(NamedTuple):
    """One step of the working. A result's lines add up to its points."""

    text: str
    points: int

    def to_json(self) -> Json:
        return {"text": self.text, "points": self.points, **data_of(self.text)}


class Shown(NamedTuple):
    """One seat's cards, face up."""

    cards: tuple[Card, ...]
    melds: tuple[tuple[Card, ...], ...]
    laid_off: tuple[Card, ...]
    left: tuple[Card, ...]
    points: int
    """What the cards in `left` count against the seat."""

    def to_json(self, seat: int) -> Json:
        return {
            "seat": seat,
            "cards": list(self.cards),
            "melds": [list(meld) for meld in self.melds],
            "laid_off": list(self.laid_off),
            "left": list(self.left),
            "points": self.points,
        }


class Result(NamedTuple):
    outcome: str
    winner: int | None
    points: int
    lines: tuple[Line, ...]
    seats: tuple[Shown, ...]

    def to_json(self) -> Json:
        return {
            "outcome": self.outcome,
            "winner": self.winner,
            "points": self.points,
            "lines": [line.to_json() for line in self.lines],
            "seats": [shown.to_json(seat) for seat, shown in enumerate(self.seats)],
        }


def unscored(outcome: str, why: str, seats: tuple[Shown, ...]) -> Result:
    return Result(outcome, None, 0, (Line(why, 0),), seats)


def abandoned(seats: tuple[Shown, ...]) -> Result:
    return unscored("abandoned", _ABANDONED(), seats)
