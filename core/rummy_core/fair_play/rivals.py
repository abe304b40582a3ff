"""Whether a player's losses favour one account: by worse play, or by matches given up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import exp, fsum, lgamma, log, sqrt

from rummy_core.arena import Z_95, proportion
from rummy_core.fair_play.signal import (
    FEWEST,
    MOST_HANDS,
    ONE_IN,
    HandRef,
    Signal,
    hands_to_see,
    least_z,
    percent,
)
from rummy_core.fair_play.summary import Summary
from rummy_core.fair_play.tally import Tally, added
from rummy_core.games import GAMES
from rummy_core.messages import Template

FEWEST_TO_COMPARE = 3
"""Matches against a rival, and against others. One or two may be a bad day."""
FAR_WORSE_TIMES, FAR_WORSE_BY = 1.5, 0.015
"""Some rivals lead everybody into harder positions, so a gap must be large as well as sure."""
FEWEST_TO_FEED = 5
FEWEST_RECKLESS_TURNS = 8
"""A shorter match must have cost as much as this many reckless turns."""
USUALLY_GIVEN_UP, MOSTLY = 0.2, 0.6

_NO_COMPARISON = Template(
    "fair_play.thrown_matches",
    "It takes {matches} played matches against one rival, and as many without hints against "
    "others, to tell.",
    "count",
)
_COSTS = Template(
    "fair_play.thrown_matches",
    "Play fell off most against {rival:text}: over {count} turns, each gave away {value}% of a "
    "hand, give or take {margin}, and against others {expected}%.",
)
_MUCH_THE_SAME = Template("fair_play.thrown_matches", "That is not clearly far worse.", "ordinary")
_FAR_WORSE = Template("fair_play.thrown_matches", "That is far worse.", "unusual")
_NO_REGULAR = Template(
    "fair_play.feeding", "It takes {matches} matches against one rival to tell.", "count"
)
_GIVEN_UP = Template(
    "fair_play.feeding",
    "Of {count} matches against {rival:text}, {given} went to that rival after an early "
    "resignation or play far below a beginner's. Against others, {elsewhere} of {others} did.",
)
_NO_PATTERN = Template("fair_play.feeding", "That is no clear pattern.", "ordinary")
_PATTERN = Template("fair_play.feeding", "That is a clear pattern.", "unusual")


def _regulars(
    summaries: Sequence[Summary], fewest: int
) -> Iterator[tuple[str, list[Summary], list[Summary]]]:
    """Each rival met often enough, with the matches that they were in and the rest."""
    met = Counter(rival for summary in summaries for rival in summary.rivals)
    for rival in sorted(rival for rival, times in met.items() if times >= fewest):
        shared = [summary for summary in summaries if rival in summary.rivals]
        yield rival, shared, [summary for summary in summaries if rival not in summary.rivals]


def _cost(summaries: Sequence[Summary]) -> tuple[Tally, float]:
    """With the variance of its mean: by turns, or by matches if form varies more between them."""
    matches = [summary.costs.tally for summary in summaries]
    turns = added(matches)
    by_turn = turns.squares - turns.total * turns.mean
    by_match = fsum([(match.total - match.size * turns.mean) ** 2 for match in matches])
    return turns, max(by_turn, by_match * len(matches) / (len(matches) - 1)) / turns.size**2


def thrown_matches(summaries: Sequence[Summary]) -> Signal:
    judged = [summary for summary in summaries if summary.costs.tally.size]
    compared = []
    for rival, shared, rest in _regulars(judged, FEWEST_TO_COMPARE):
        # With hints, play elsewhere may be better than the player's own.
        rest = [summary for summary in rest if not summary.hints]
        if len(rest) >= FEWEST_TO_COMPARE:
            (here, variance), (elsewhere, other_variance) = _cost(shared), _cost(rest)
            if min(here.size, elsewhere.size) >= FEWEST:
                z = (here.mean - elsewhere.mean) / (sqrt(variance + other_variance) or 1e-9)
                far = here.mean >= max(
                    elsewhere.mean * FAR_WORSE_TIMES, elsewhere.mean + FAR_WORSE_BY
                )
                compared.append((far, z, rival, shared, here, variance, elsewhere))
    if not compared:
        return Signal("thrown_matches", "too_few", 0, _NO_COMPARISON(matches=FEWEST_TO_COMPARE))
    far, z, rival, shared, here, variance, elsewhere = max(compared)
    unusual, margin = far and z > least_z(len(compared)), Z_95 * sqrt(variance)
    value, expected = percent(here.mean), percent(elsewhere.mean)
    text = _COSTS(
        rival=rival, count=here.size, value=value, margin=percent(margin), expected=expected
    )
    return Signal(
        "thrown_matches",
        "unusual" if unusual else "ordinary",
        here.size,
        text.then(_FAR_WORSE() if unusual else _MUCH_THE_SAME()),
        value,
        (percent(max(here.mean - margin, 0)), percent(here.mean + margin)),
        expected,
        rival,
        hands_to_see(shared, "costs") if unusual else (),
    )


def _given_up(summary: Summary) -> bool:
    """Merely losing is no sign: of two friends, one may be much the better."""
    turns, cost, _ = summary.costs.tally
    reckless = cost >= GAMES[summary.game].yardstick.reckless * max(turns, FEWEST_RECKLESS_TURNS)
    return summary.lost_to is not None and (summary.left_early or reckless)


def _at_least(hits: int, tries: int, chance: float) -> float:
    """The binomial tail, in logarithms since a long record would overflow."""
    if chance == 1:
        return 1.0
    return fsum(
        exp(
            lgamma(tries + 1)
            - lgamma(k + 1)
            - lgamma(tries - k + 1)
            + k * log(chance)
            + (tries - k) * log(1 - chance)
        )
        for k in range(hits, tries + 1)
    )


def feeding(summaries: Sequence[Summary]) -> Signal:
    """Needs no other rival, since an account made for the purpose has none."""
    compared = []
    for rival, shared, rest in _regulars(summaries, FEWEST_TO_FEED):
        given = [summary for summary in shared if summary.lost_to == rival and _given_up(summary)]
        others = [summary for summary in rest if summary.rivals]
        elsewhere = sum(map(_given_up, others))
        usual = max(elsewhere / max(len(others), 1), USUALLY_GIVEN_UP)
        chance, mostly = _at_least(len(given), len(shared), usual), MOSTLY * len(shared)
        facts = {"count": len(shared), "elsewhere": elsewhere, "others": len(others)}
        compared.append((len(given) < mostly, chance, rival, given, usual, facts))
    if not compared:
        return Signal("feeding", "too_few", 0, _NO_REGULAR(matches=FEWEST_TO_FEED))
    seldom, chance, rival, given, usual, facts = min(compared)
    unusual = not seldom and chance * len(compared) * ONE_IN < 1
    share, interval = proportion(len(given), facts["count"])
    assert interval is not None
    text = _GIVEN_UP(rival=rival, given=len(given), **facts)
    hands = sorted(HandRef(summary.match_id, summary.deals.tally.size) for summary in given)
    return Signal(
        "feeding",
        "unusual" if unusual else "ordinary",
        facts["count"],
        text.then(_PATTERN() if unusual else _NO_PATTERN()),
        percent(share),
        (percent(interval[0]), percent(interval[1])),
        percent(usual),
        rival,
        tuple(hands[:MOST_HANDS]) if unusual else (),
    )
