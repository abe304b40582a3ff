"""What the review needs of a game."""

from collections.abc import Callable
from typing import NamedTuple

from rummy_core.game import Sight
from rummy_core.messages import Message, Template
from rummy_core.moves import Move

ESTIMATE = Template(
    "review.estimate",
    "The computer estimates, from what you could see, that the other move promised more.",
)


class Appraisal(NamedTuple):
    """Worths are the hard bot's own, and only `Calibration` makes chances of them."""

    best: Move
    best_worth: float
    played_worth: float | None
    """None if the seat moves again with nothing new to see, so that its next best is this."""
    hint: Message
    """Why the best move is good."""
    difference: Message | None = None
    """What made the move that was played worse, if a fact shows it."""


class Calibration(NamedTuple):
    """Hard's worths assume that it plays on against weaker rivals; this takes its edge away."""

    offset: float
    slope: float
    bend: float
    steepness: float
    """Of the `Race`. A lead counts for more than between equals: it hints at skill."""

    def swings(self, worth: float) -> float:
        return self.offset + self.slope * worth + self.bend * min(abs(worth), 0.5)


class Critic(NamedTuple):
    appraise: Callable[[Sight, Move], Appraisal]
    """Is given a `Sight`, as a bot is, so hindsight cannot colour it."""
    usual_win: int
    """The points that a hand's winner gets from each rival."""
    calibration: Calibration
    """A least-squares fit, as `python -m bench.review --fit` makes."""
