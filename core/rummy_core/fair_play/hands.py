"""The ended hands of a log."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from rummy_core.events import Event
from rummy_core.match import Match
from rummy_core.replay import replay

Pause = Callable[[], object]
"""Called every few milliseconds' work, so that a server can let its other requests run."""

_EVENTS_A_PAUSE = 50


class EndedHand(NamedTuple):
    steps: list[tuple[Event, Match]]
    """From the deal to `hand_ended`, each event with the match after it."""

    @property
    def dealt(self) -> Match:
        return self.steps[0][1]

    @property
    def ended(self) -> Match:
        return self.steps[-1][1]

    @property
    def number(self) -> int:
        return self.dealt.hand_number


def is_shuffled(events: Sequence[Event]) -> bool:
    """A chosen deal owes nothing to chance, and its players may know its cards."""
    return "deal" not in events[0]["data"]


def ended_hands(events: Sequence[Event], pause: Pause) -> Iterator[EndedHand]:
    """The log must be sound. A hand that is in play is left out, as its secret is not there."""
    secrets = {e["data"]["hand"]: e["data"]["secret"] for e in events if e["type"] == "hand_ended"}
    known = takewhile(lambda e: e["type"] != "hand_dealt" or e["data"]["hand"] in secrets, events)
    steps: list[tuple[Event, Match]] = []
    for event, match in replay(known, secrets.__getitem__):
        if event["type"] == "hand_dealt":
            steps = []
        steps.append((event, match))
        if event["type"] == "hand_ended":
            yield EndedHand(steps.copy())
        if event["seq"] % _EVENTS_A_PAUSE == 0:
            pause()
