"""What processes tell each other."""

from collections.abc import Iterator, Sequence
from threading import Event
from typing import NamedTuple, Protocol

CHANGED = "changed"
"""The key, among a match's nudges, of the one that is for all of its players."""


class Notice(NamedTuple):
    """Word that a match has moved on. It only wakes readers, who then read the log."""

    match_id: str
    seq: int
    nudges: str
    """JSON: each player's latest `Nudge`, and under `CHANGED` one followed by a list of players."""


class Nudge(NamedTuple):
    match_id: str
    seq: int
    reason: str
    at: int


class Transport(Protocol):
    may_be_deaf: bool
    """True if `listen` may never hear anything."""

    def send(self, notices: Sequence[Notice]) -> None:
        """Tells other processes of changes that have been committed."""

    def listen(self, wanted: Event) -> Iterator[Sequence[Notice]]:
        """Other processes' notices. It first yields once it is listening, and then every second.

        While `wanted` is not set, a notice may come that much later.
        """
