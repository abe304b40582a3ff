"""The review of an ended hand: what each decision cost, judged from that seat's view alone."""

from rummy_core.review.hand import MISTAKES, VERDICTS, Decision, Review, SeatSummary, review_hand

__all__ = ["MISTAKES", "VERDICTS", "Decision", "Review", "SeatSummary", "review_hand"]
