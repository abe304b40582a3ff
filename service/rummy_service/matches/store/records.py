"""What is stored of a match beside its log."""

from collections.abc import Sequence
from typing import NamedTuple


class Room(NamedTuple):
    """The facts that the log does not hold."""

    id: str
    creator: str
    visibility: str
    invite: str
    watch: str
    autostart: bool
    seed: bytes
    created_at: int
    deal_when: str | None = None
    offered_by: str | None = None
    """In a rematch, who asked for it first."""
    rematch: str | None = None
    creator_left: bool | None = None
    kept_seats: str | None = None
    """Each seat's `kept_for`, joined by commas: the form that release 0.1.0 knows."""
    app_id: str | None = None
    """The app that made it, which is then its `creator` too."""
    metadata: str | None = None
    """The creator's own strings, as a JSON object."""
    credited_until: int | None = None
    """The end of the last outage whose time its clock has been given back."""
    quarantine: str | None = None
    """Why it has been set aside as damaged."""
    rated: bool | None = None
    """A cache of the log's first event."""

    @property
    def is_matched(self) -> bool:
        """Made from tickets. It is its own creator, so that no player has power over the others."""
        return self.creator == self.id


class MatchState(NamedTuple):
    """What every change rewrites."""

    status: str = "waiting"
    seq: int = 0
    snapshot: str | None = None
    due_at: int | None = None
    bots_only: bool = False
    nudges: str = "{}"
    clock_from: int | None = None
    """No turn's clock starts before this."""
    ending_queued: bool | None = None
    due_for: str | None = None
    protected_head: str | None = None
    """A `ProtectedHead`, encrypted. None in a plain row."""


class SeatRecord(NamedTuple):
    """What is known of a seat beyond who sits in it."""

    kept_for: str | None = None
    declined_by: str | None = None
    """Who gave up or lost this kept seat, or cancelled the rematch from it."""
    removed: str | None = None
    """Whom the creator last removed from it."""
    seen_at: int | None = None
    resigned_by: str | None = None


class ProtectedHead(NamedTuple):
    """What data keys vouch for at each change."""

    hash: str
    """Of the last event."""
    claims: Sequence[tuple[str | None, str | None, str | None]]
    """Each seat's `kept_for`, `declined_by` and `removed`. Empty from the deal on."""


class StoredMatch(NamedTuple):
    room: Room
    state: MatchState
    now: int
    head: ProtectedHead | None = None
    """Set once a protected row has been decrypted."""
