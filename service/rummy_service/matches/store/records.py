"""What is stored of a match beside its log."""

from collections.abc import Sequence
from typing import NamedTuple

from rummy_service.matches.owners import Owner, OwnerKind


class Room(NamedTuple):
    """The facts that the log does not hold."""

    id: str
    owner_kind: OwnerKind
    owner_id: str | None
    pool: str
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
    metadata: str | None = None
    """The creator's own strings, as a JSON object."""
    credited_until: int | None = None
    """The end of the last outage whose time its clock has been given back."""
    quarantine: str | None = None
    """Why it has been set aside as damaged."""
    rated: bool | None = None
    """A cache of the log's first event."""
    queue: str | None = None
    """The app's named queue in which it was paired."""
    room_seconds: int | None = None
    """How long its players have to sit down, if not as long as is usual."""
    cancelled_by: str | None = None
    not_counted: str | None = None
    """Why a rated match that was played out has no effect on ratings."""

    @property
    def owner(self) -> Owner:
        return Owner(self.owner_kind, self.owner_id)

    @property
    def host(self) -> str | None:
        """Who asked the others to play."""
        return self.offered_by or self.owner.member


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
    due_for: str | None = None
    protected_head: str | None = None
    """A `ProtectedHead`, encrypted."""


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
    """Set once the row has been decrypted."""
