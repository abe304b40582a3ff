"""What one player may hold: so many live matches, and so much of a room's log."""

from collections.abc import Iterable

from rummy_core.events import Event
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import ROOM_LOG_FULL, TOO_MANY_MATCHES
from rummy_service.matches.store import listing, log
from rummy_service.platform.db.database import Reader
from rummy_service.platform.identity import PLAYER
from rummy_service.settings import Limits

_TOO_MANY = TOO_MANY_MATCHES.template(
    "live", "You may have {most} unfinished matches. Finish or resign one first."
)
_ROOM_FULL = ROOM_LOG_FULL.template(
    "room", "A room may log {most} events before its deal. Start this one, or make another."
)
_SHARE_SPENT = ROOM_LOG_FULL.template(
    "player", "You may sit down or change your entropy {most} times in one room."
)


def check(draft: Draft, limits: Limits) -> None:
    """For a change before the deal. Leaving, starting and cancelling are never refused."""
    loaded, written = draft.before, draft.scribe.events
    types = {event["type"] for event in written}
    if loaded.principal is None or not types & {"match_created", "seat_taken", "entropy_added"}:
        return
    if loaded.match.seq >= limits.room_events:
        raise _ROOM_FULL(most=limits.room_events)
    # The operator vouches for an app, which may run any number of tables.
    if loaded.principal.role != PLAYER:
        return
    player = loaded.principal.id
    if "match_created" in types or _events_by(player, written):
        check_live_matches(draft.tx, player, limits, but=loaded.room.id)
    # Or one stranger could fill a public room's log, and so shut everybody out.
    most = limits.room_events_player
    if loaded.match.seq >= most:
        earlier = list(log.read(draft.tx, loaded.room.id, range(1, loaded.match.seq + 1)))
        if _events_by(player, earlier + written) > max(most, _events_by(player, earlier)):
            raise _SHARE_SPENT(most=most)


def check_live_matches(db: Reader, player: str, limits: Limits, *, but: str = "") -> None:
    most = limits.live_matches
    if listing.count_live(db, player, but=but, most=most) >= most:
        raise _TOO_MANY(most=most)


def _events_by(player: str, events: Iterable[Event]) -> int:
    """How often the player sat down in these events, or added entropy to that seat."""
    count, sitters = 0, {}
    for event in events:
        data = event["data"]
        if event["type"] == "seat_taken":
            sitters[data["seat"]] = data.get("player")
        if event["type"] in ("seat_taken", "entropy_added"):
            count += sitters.get(data["seat"]) == player
    return count
