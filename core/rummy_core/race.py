"""The chance of winning a match, from the points that each seat still needs."""

from collections.abc import Sequence
from math import exp, fsum, sqrt

# A seat needs a roughly Poisson number of wins, and the root of that has a steady spread.
BETWEEN_EQUALS = 1.9
_LAST_WIN = 0.75


def needs_of(scores: Sequence[int], target: int | None, seat: int) -> list[int]:
    """From `seat` on, in order of play. With no target, any points win."""
    return [(target or 1) - score for score in (*scores[seat:], *scores[:seat])]


class Race:
    """The match as the first of the seats sees it, between hands."""

    def __init__(
        self, needs: Sequence[int], usual_win: int, steepness: float = BETWEEN_EQUALS
    ) -> None:
        self._needs, self._usual_win, self._steepness = needs, usual_win, steepness
        self._pulls = [self._pull(need) for need in needs]
        self._total = fsum(self._pulls)
        self.chance = self._pulls[0] / self._total
        losses = [self.after(rival, usual_win) for rival in range(1, len(needs))]
        self.swing = self.after(0, usual_win) - fsum(losses) / len(losses)
        """The gap between a usual win and a usual loss of the next hand."""

    def after(self, winner: int, points: float) -> float:
        """The chance once that seat has scored so much."""
        if points >= self._needs[winner]:
            return float(winner == 0)
        pull = self._pull(self._needs[winner] - int(points))
        return (self._pulls[0] if winner else pull) / (self._total - self._pulls[winner] + pull)

    def stake(self, winner: int, points: float) -> float:
        """The change in the chance, in swings, which suit any score and any target."""
        return (self.after(winner, points) - self.chance) / self.swing

    def _pull(self, need: int) -> float:
        return exp(-self._steepness * sqrt(need / self._usual_win + _LAST_WIN))
