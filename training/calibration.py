"""Fits what turns hard's worths into chances of winning the match."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.played_hands import PlayedHand
from rummy_core.critic import Calibration
from rummy_core.games import GAMES
from rummy_core.race import Race, needs_of
from rummy_core.review.hand import choices

STEEPNESSES = [quarters / 4 for quarters in range(6, 25)]


class Sample(NamedTuple):
    """A position, and what came of it. Seats count from the one to move."""

    worth: float
    needs: list[int]
    winner: int
    points: int
    won_match: bool


def samples_of(game: str, hand: PlayedHand) -> Iterator[Sample]:
    result, target = hand.steps[-1][1].hand.result, hand.match.options.get("target")
    for seq, sight, played in choices(hand.steps, hand.scores):
        # Neighbouring positions say much the same.
        if seq % 5 == 0:
            seat = sight.view["you"]
            yield Sample(
                GAMES[game].critic.appraise(sight, played).best_worth,
                needs_of(hand.scores, target, seat),
                ((result.winner or 0) - seat) % len(hand.scores),
                result.points,
                hand.match.winner == seat,
            )


def calibrate(samples: Sequence[Sample], usual_win: int) -> Calibration:
    """The fit of whichever steepness best foretells the winners of the matches."""
    return min(_fit(samples, usual_win, steepness) for steepness in STEEPNESSES)[1]


def _fit(samples: Sequence[Sample], usual_win: int, steepness: float) -> tuple[float, Calibration]:
    """Least squares, from worths to what the hand then did for the match; and its Brier score."""
    import numpy as np

    races = [Race(s.needs, usual_win * (len(s.needs) - 1), steepness) for s in samples]
    terms = np.array([(1, s.worth, min(abs(s.worth), 0.5)) for s in samples])
    stakes = [race.stake(s.winner, s.points) for race, s in zip(races, samples, strict=True)]
    starts, swings = np.array([(race.chance, race.swing) for race in races]).T
    # Errors count in chance, or the large stakes of hands that matter little would rule the fit.
    fitted = np.linalg.lstsq(terms * swings[:, None], swings * stakes)[0]
    errors = np.clip(starts + swings * (terms @ fitted), 0, 1) - [s.won_match for s in samples]
    return float(np.mean(errors**2)), Calibration(*map(float, fitted), steepness)
