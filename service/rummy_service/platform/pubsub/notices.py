"""What processes tell each other."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from rummy_service.platform.db.database import Database

if TYPE_CHECKING:
    from rummy_service.platform.pubsub.hub import Hub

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


def players_of(nudges: dict[str, list[Any]]) -> set[str]:
    """Those whom a notice may concern."""
    return {*nudges, *nudges[CHANGED][4]} - {CHANGED} if CHANGED in nudges else {*nudges}


class Heads(Protocol):
    """Where matches stand now, as their store has it."""

    def of_matches(self, db: Database, ids: Sequence[str]) -> list[Notice]: ...

    def of_players(
        self, db: Database, ids: Sequence[str], ended_within_ms: int
    ) -> list[Notice]: ...

    def changes(self, db: Database) -> Iterator[list[Notice]]:
        """For SQLite: each step gives what has changed since the one before."""


class Transport(Protocol):
    may_miss_notices: bool
    """True if `listen` may never hear anything."""

    def send(self, notices: Sequence[Notice]) -> None:
        """Tells other processes of changes that have been committed."""

    def listen(self, hub: "Hub", heads: Heads) -> Iterator[Sequence[Notice]]:
        """Other processes' notices: at least those that the hub's waiters are waiting for.

        It first yields once it is listening, and then at least every second.
        """
