"""A match's score sheet."""

from rummy_service.matches.api.schemas.events import OUTCOMES
from rummy_service.platform.http.fields import NULLABLE, Answer, Many, Whole, Word


class ScoredHand(Answer):
    number = Whole("The hand's number, from 1.")
    outcome = Word("How it ended.", OUTCOMES)
    winner = Whole("The seat that scored.", **NULLABLE)
    points = Whole("What it scored.")
    scores = Many("By seat, after this hand.", Whole("A score."))


class ScoreSheet(Answer):
    seq = Whole("The event as of which it is shown.")
    hands = Many("Each hand that has ended, in order.", ScoredHand)
    scores = Many("By seat.", Whole("A score."))
    totals = Many("As in the match.", Whole("A total."), **NULLABLE)
