"""What a hand's points are worth to the match, at the present score."""

from math import sqrt

from rummy_core.gin.bots.memory import Memory
from rummy_core.gin.bots.rival import chance

USUAL_WIN = 30
BONUS_WORTH = 0.001
"""Of a point of box or shutout bonus. These change no winner, so they only tip close calls."""


def stake(memory: Memory, points: int) -> float:
    """The change in the chance of the match if we score `points`, or the rival does if negative.

    The unit is the gap between a usual win and a usual loss, so it suits any score and target.
    `points` are before any doubling.
    """
    ours, theirs = memory.need, memory.rival_need
    points *= 2 if memory.rules.doubled else 1
    after = _match_chance(ours - max(points, 0), theirs + min(points, 0))
    unit = _match_chance(ours - USUAL_WIN, theirs) - _match_chance(ours, theirs - USUAL_WIN)
    bonus = (points > 0) * memory.hand_bonus - (points < 0) * memory.rival_hand_bonus
    return (after - _match_chance(ours, theirs)) / unit + BONUS_WORTH * bonus


def _match_chance(need: int, rival_need: int) -> float:
    """A race in steps of about a usual win. From level at 100 to go, we expect to win 65%."""
    if need <= 0 or rival_need <= 0:
        return need <= 0
    length = need + rival_need + 40
    return chance(0.27 * (rival_need - need + 0.15 * length) / sqrt(length))
