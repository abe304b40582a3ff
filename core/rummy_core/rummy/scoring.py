"""The score of a hand that was played to its end."""

from rummy_core.messages import Template
from rummy_core.result import Line, Result, Shown, unscored

_LEFT = Template("score.rummy.cards_left", "Cards left with {seat}")
_HAND_RUMMY = Template("score.rummy.hand_rummy", "Hand Rummy doubles the score")
_LEVEL = Template(
    "score.rummy.level", "The stock ran out with the lightest hands level at {points}"
)


def went_out(winner: int, in_one_turn: bool, seats: tuple[Shown, ...]) -> Result:
    lines = _rivals(winner, seats)
    points = sum(line.points for line in lines)
    if in_one_turn:
        doubling = Line(_HAND_RUMMY(), points)
        return Result("hand_rummy", winner, 2 * points, (*lines, doubling), seats)
    return Result("out", winner, points, lines, seats)


def stock_ran_out(seats: tuple[Shown, ...]) -> Result:
    counts = [shown.points for shown in seats]
    least = min(counts)
    if counts.count(least) > 1:
        return unscored("dead", _LEVEL(points=least), seats)
    winner = counts.index(least)
    return Result("lightest", winner, sum(counts) - least, _rivals(winner, seats), seats)


def _rivals(winner: int, seats: tuple[Shown, ...]) -> tuple[Line, ...]:
    return tuple(
        Line(_LEFT(seat=seat), shown.points) for seat, shown in enumerate(seats) if seat != winner
    )
