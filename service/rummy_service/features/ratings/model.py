"""The arithmetic of a rating. It reads nothing, so the job, the audit and the bench share it."""

from collections.abc import Iterable, Mapping, Sequence
from math import prod, sqrt
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

from rummy_service.matches.rated import WHOLE

VERSIONS = (1, 2)
"""Stored with each change. Model 1 took every match as whole, and every rival as real."""
VERSION = VERSIONS[-1]
"""Other numbers below need a new version, and the audit needs them all."""

POINT = 1000
"""Ratings are whole thousandths of a point, so that they are stored and compared exactly."""
ESTABLISHED, PROVEN = 10, 5
"""A rating is provisional until it rests on so many matches, and so many proven ones."""
RECENT = 50
"""How many of a player's last changes are searched for their earlier matches."""
FROM_NEWCOMERS = 90 * POINT
"""The most that wins over newcomers can add to a rating, since anybody can make newcomers."""
REDUCED_BY = SHORT_MATCH, NEW_RIVAL, REPEAT = "short_match", "new_rival", "repeat"

_DRIFT = 8.0
_REPEAT = 0.7
_REAL_AFTER = 3


class Rating(NamedTuple):
    rating: int = 1500 * POINT
    deviation: int = 200 * POINT
    matches: int = 0
    unproven: int = 0
    """Of those matches, how many were cut short or had no real rival."""
    from_newcomers: int = 0
    """What wins over newcomers have added, less later losses to newcomers."""
    voids: int = 0

    @property
    def points(self) -> int:
        return (self.rating + POINT // 2) // POINT

    @property
    def proven(self) -> int:
        return self.matches - self.unproven

    @property
    def provisional(self) -> bool:
        return self.matches < ESTABLISHED or self.proven < PROVEN

    @property
    def changes(self) -> int:
        """A voided match leaves two: its own, and the one that took it back."""
        return self.matches + 2 * self.voids


class Entrant(NamedTuple):
    player: str
    place: int
    """0 for a winner, 1 for others who stayed, and more for those who resigned."""
    before: Rating
    play: int = WHOLE
    """How much of the match they stayed for."""


class Rated(NamedTuple):
    after: Rating
    weight: int
    """In thousandths: how much of a full result was paid."""
    reduced_by: tuple[str, ...] = ()


Table = Sequence[Entrant]
Recent = Mapping[str, Sequence[Table]]
"""Each player's tables among their last `RECENT` changes, less those that were voided."""


def rate(beta: float, table: Table, recent: Recent, version: int = VERSION) -> list[Rated]:
    """By seat."""
    rated = []
    for own in table:
        rivals = [each for each in table if each is not own]
        real = [each for each in rivals if version == 1 or _is_real(each, own.player, recent)]
        rated.append(_rate_one(_model(beta), own, rivals, real, recent))
    return rated


def take_back(now: Rating, before: Rating, after: Rating) -> Rating:
    """`now`, less the change from `before` to `after`. Later changes keep their values."""
    from_newcomers = now.from_newcomers - after.from_newcomers + before.from_newcomers
    return Rating(
        now.rating - after.rating + before.rating,
        min(now.deviation * before.deviation // after.deviation, Rating().deviation),
        now.matches - 1,
        now.unproven - after.unproven + before.unproven,
        min(max(from_newcomers, 0), FROM_NEWCOMERS),
        now.voids + 1,
    )


def chance(beta: float, own: Rating, rival: Rating) -> float:
    """Of beating that rival at a table of two."""
    model = _model(beta)
    teams = [[model.rating(each.rating / POINT, each.deviation / POINT)] for each in (own, rival)]
    return model.predict_win(teams)[0]


def _model(beta: float) -> ThurstoneMostellerFull:
    # The default gamma all but stops a deviation from shrinking when luck outweighs it.
    return ThurstoneMostellerFull(beta=beta, tau=0.0, gamma=lambda *_: 1.0)


def _rate_one(
    model: ThurstoneMostellerFull, own: Entrant, rivals: Table, real: Table, recent: Recent
) -> Rated:
    """A table is a duel with each rival in another place, since each has its own discount."""
    before = own.before
    rating, deviation = before.rating / POINT, _drifted(before)
    from_newcomers = before.from_newcomers / POINT
    # One win at a table of six is not five independent wins.
    share = 2 / (1 + len(rivals))
    gains, shrinks, weights, reasons = [], [], [], set()
    for rival in rivals:
        if rival.place == own.place:
            continue
        teams = [[model.rating(e.before.rating / POINT, _drifted(e.before))] for e in (own, rival)]
        [[after], _] = model.rate(teams, ranks=[own.place, rival.place])
        winner, loser = sorted((own, rival), key=lambda each: each.place)
        cuts = {REPEAT: _REPEAT ** max(0, _lead(winner.player, loser.player, recent))}
        # Only a win is cut for being short or easy, so that leaving never makes a loss cheaper.
        if own is winner:
            cuts[SHORT_MATCH] = rival.play / WHOLE
            due = share * prod(cuts.values()) * (after.mu - rating)
            room = (FROM_NEWCOMERS / POINT - from_newcomers) / 2
            if rival not in real and due > room:
                cuts[NEW_RIVAL] = room / due
        weight = prod(cuts.values())
        weights.append(weight)
        reasons |= {reason for reason, cut in cuts.items() if cut < 1}
        # Whoever resigned gains nothing by having outlasted another who did.
        if own is loser or own.place <= 1:
            gains.append(share * weight * (after.mu - rating))
            shrinks.append((after.sigma / deviation) ** (share * weight))
            if rival not in real:
                from_newcomers = max(from_newcomers + gains[-1], 0)
    return Rated(
        before._replace(
            rating=round((rating + sum(gains)) * POINT),
            deviation=min(round(deviation * prod(shrinks) * POINT), Rating().deviation),
            matches=before.matches + 1,
            unproven=before.unproven + (not _was_played(own, real)),
            from_newcomers=round(from_newcomers * POINT),
        ),
        round(1000 * sum(weights) / len(weights)) if weights else 1000,
        tuple(reason for reason in REDUCED_BY if reason in reasons),
    )


def _drifted(before: Rating) -> float:
    """Skill changes, so the deviation grows a little before each match."""
    return sqrt((before.deviation / POINT) ** 2 + _DRIFT**2)


def _is_real(rival: Entrant, player: str, recent: Recent) -> bool:
    """A throw-away account plays nobody but its maker."""
    played = 0
    for table in recent[rival.player]:
        others = {each.player: each for each in table}
        theirs = others.pop(rival.player)
        played += player not in others and _was_played(theirs, others.values())
    return played >= _REAL_AFTER or not rival.before.provisional


def _was_played(own: Entrant, rivals: Iterable[Entrant]) -> bool:
    return any(2 * min(own.play, rival.play) >= WHOLE for rival in rivals)


def _lead(winner: str, loser: str, recent: Recent) -> int:
    """Wins less losses, so that two who trade wins are both rated in full."""
    lead = 0
    for table in recent[winner]:
        places = {each.player: each.place for each in table}
        if loser in places:
            lead += (places[winner] < places[loser]) - (places[winner] > places[loser])
    return lead
