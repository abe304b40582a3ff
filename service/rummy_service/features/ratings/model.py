"""The arithmetic of a rating. It reads nothing, so the job, the audit and the bench share it."""

from collections.abc import Iterable, Mapping, Sequence
from math import prod, sqrt
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

VERSION = 1
"""Stored with each change. Other numbers below need a new version, and the audit needs both."""

POINT = 1000
"""Ratings are whole thousandths of a point, so that they are stored and compared exactly."""
ESTABLISHED = 10
"""A rating is provisional until it rests on this many matches."""
RECENT = 50
"""How many of a player's last matches are searched for earlier wins over a rival."""

_DRIFT = 8.0
_REPEAT = 0.7


class Luck(NamedTuple):
    """Fitted by `python -m bench.ratings_league --fit`."""

    one_hand: float
    """The model's beta, in points."""
    halving_target: float
    """The target at which luck's variance is half that of one hand."""

    def beta(self, target: int | None) -> float:
        return self.one_hand / sqrt(1 + (target or 0) / self.halving_target)


LUCK = {"gin": Luck(570, 12), "rummy": Luck(1000, 24)}


class Rating(NamedTuple):
    rating: int = 1500 * POINT
    deviation: int = 200 * POINT
    matches: int = 0

    @property
    def points(self) -> int:
        return (self.rating + POINT // 2) // POINT

    @property
    def provisional(self) -> bool:
        return self.matches < ESTABLISHED


class Entrant(NamedTuple):
    player: str
    place: int
    """0 for a winner, 1 for others who stayed, and more for those who resigned."""
    before: Rating


class Rated(NamedTuple):
    after: Rating
    weight: int
    """In thousandths: how much of the match counted, after the discount for repeated wins."""


Table = Sequence[Entrant]


def rate(beta: float, table: Table, recent: Mapping[str, Sequence[Table]]) -> list[Rated]:
    """By seat. `recent` has each player's last `RECENT` tables."""
    return [_rate_one(_model(beta), entrant, table, recent) for entrant in table]


def chance(beta: float, own: Rating, rival: Rating) -> float:
    """Of beating that rival at a table of two."""
    model = _model(beta)
    teams = [[model.rating(each.rating / POINT, each.deviation / POINT)] for each in (own, rival)]
    return model.predict_win(teams)[0]


def _model(beta: float) -> ThurstoneMostellerFull:
    # The default gamma all but stops a deviation from shrinking when luck outweighs it.
    return ThurstoneMostellerFull(beta=beta, tau=0.0, gamma=lambda *_: 1.0)


def _rate_one(
    model: ThurstoneMostellerFull,
    own: Entrant,
    table: Table,
    recent: Mapping[str, Sequence[Table]],
) -> Rated:
    """A table is a duel with each rival in another place, since each has its own discount."""
    rating, deviation = own.before.rating / POINT, _drifted(own.before)
    # One win at a table of six is not five independent wins.
    share = 2 / len(table)
    gains, shrinks, weights = [], [], []
    for rival in table:
        if rival.place == own.place:
            continue
        winner, loser = sorted((own, rival), key=lambda each: each.place)
        weight = _REPEAT ** max(0, _lead(winner.player, loser.player, recent[winner.player]))
        teams = [[model.rating(e.before.rating / POINT, _drifted(e.before))] for e in (own, rival)]
        [[after], _] = model.rate(teams, ranks=[own.place, rival.place])
        weights.append(weight)
        # Whoever resigned gains nothing by having outlasted another who did.
        if own is loser or own.place <= 1:
            gains.append(share * weight * (after.mu - rating))
            shrinks.append((after.sigma / deviation) ** (share * weight))
    return Rated(
        Rating(
            round((rating + sum(gains)) * POINT),
            min(round(deviation * prod(shrinks) * POINT), Rating().deviation),
            own.before.matches + 1,
        ),
        round(1000 * sum(weights) / len(weights)) if weights else 1000,
    )


def _drifted(before: Rating) -> float:
    """Skill changes, so the deviation grows a little before each match."""
    return sqrt((before.deviation / POINT) ** 2 + _DRIFT**2)


def _lead(winner: str, loser: str, tables: Iterable[Table]) -> int:
    """Wins less losses, so that two who trade wins are both rated in full."""
    lead = 0
    for table in tables:
        places = {each.player: each.place for each in table}
        if loser in places:
            lead += (places[winner] < places[loser]) - (places[winner] > places[loser])
    return lead
