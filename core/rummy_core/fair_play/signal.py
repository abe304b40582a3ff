"""One figure of a report: its uncertainty, its words, and whether it stands out."""

from collections.abc import Iterable
from heapq import nlargest
from statistics import NormalDist
from typing import Literal, NamedTuple

from rummy_core.fair_play.summary import Summary
from rummy_core.messages import Message, Template, data_of
from rummy_core.moves import Json

Status = Literal["too_few", "ordinary", "unusual"]

ONE_IN = 1000
"""How seldom chance may make one test stand out in one direction."""
FEWEST = 20
"""Of the things counted. With fewer, their sum is too far from normal."""
MOST_HANDS = 5

TOO_FEW = Template("fair_play.too_few", "That is too few to tell.")
WITHIN_CHANCE = Template("fair_play.within_chance", "That is within what chance does.")
BEYOND_CHANCE = Template(
    "fair_play.beyond_chance", "Chance goes so far that way less than once in {times} times."
)


class HandRef(NamedTuple):
    match_id: str
    hand: int


class Signal(NamedTuple):
    name: str
    status: Status
    size: int
    """How many deals, draws, turns or matches it rests on."""
    text: Message
    value: float | None = None
    interval: tuple[float, float] | None = None
    """95%."""
    expected: float | None = None
    """What `value` is held against."""
    rival: str | None = None
    hands: tuple[HandRef, ...] = ()
    """Those that did most to make it unusual."""

    def to_json(self) -> Json:
        return {
            "signal": self.name,
            "status": self.status,
            "count": self.size,
            "value": self.value,
            "interval": self.interval and list(self.interval),
            "expected": self.expected,
            "rival": self.rival,
            "hands": [hand._asdict() for hand in self.hands],
            "text": self.text,
            **data_of(self.text),
        }


def least_z(tests: int = 1) -> float:
    """What stands out, if it is the highest of so many."""
    return NormalDist().inv_cdf(1 - 1 / (ONE_IN * tests))


def percent(share: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(100 * share, 1) + 0.0


def by_chance(unusual: bool) -> tuple[Status, Message]:
    return ("unusual", BEYOND_CHANCE(times=ONE_IN)) if unusual else ("ordinary", WITHIN_CHANCE())


def hands_to_see(
    summaries: Iterable[Summary], measure: str, *, lowest: bool = False
) -> tuple[HandRef, ...]:
    """The hands in which a measure went furthest, and one from a match at most."""
    peaks = []
    for summary in summaries:
        sums = getattr(summary, measure)
        total, hand = (sums.lowest if lowest else sums.highest) or (0, 0)
        if (reach := -total if lowest else total) > 0:
            peaks.append((reach, HandRef(summary.match_id, hand)))
    return tuple(hand for _, hand in nlargest(MOST_HANDS, peaks))
