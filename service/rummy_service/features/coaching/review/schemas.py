"""The review of an ended hand."""

from marshmallow import fields

from rummy_core.review import VERDICTS
from rummy_service.matches.api.schemas.moves import Move
from rummy_service.platform.http.fields import (
    NULLABLE,
    Answer,
    Many,
    Part,
    Text,
    Whole,
    Word,
    about,
)
from rummy_service.platform.http.schemas import Coded


def _chance(description: str) -> fields.Float:
    return fields.Float(required=True, metadata=about(description, format="double"))


class Decision(Coded):
    seq = Whole("The move's event.")
    seat = Whole("Who moved.")
    played = Part(Move)
    best = Part(Move)
    chance = _chance("The seat's chance with `best`, which is the hard bot's move.")
    cost = _chance("How much of that chance `played` gave up.")
    luck = _chance("How the chance had changed since the seat's last decision, or since `start`.")
    verdict = Word("`close` is not `best`, but too near it to be called a mistake.", VERDICTS)
    reason = Text("What was wrong with `played`, if a fact shows it, and the hint for `best`.")


class SeatReview(Answer):
    seat = Whole("The seat.")
    start = _chance("Its chance before the deal.")
    end = _chance("Its chance once the hand was scored: `start` and `luck`, less `cost`.")
    cost = _chance("What its decisions cost in all.")
    luck = _chance("All that it could not choose: the deal, its draws, and its rivals' hands.")
    deal = _chance("The part of `luck` that lay in the deal.")
    draws = _chance("The part of `luck` that lay in its own draws.")
    biggest_mistake = Whole("The `seq` of its costliest decision worse than `close`.", **NULLABLE)


class Review(Answer):
    hand = Whole("The hand's number.")
    decisions = Many("Every move in order, but for a take that was put back.", Decision)
    seats = Many("Luck and play, by seat.", SeatReview)
