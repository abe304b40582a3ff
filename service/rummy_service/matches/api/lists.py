"""Lists of matches, with the filters that only a loaded match can answer."""

from collections.abc import Callable
from typing import NamedTuple

from rummy_core.shuffle import SHUFFLED
from rummy_service.accounts import blocks
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store import listing, log
from rummy_service.matches.store.listing import Cursor, Filters
from rummy_service.matches.store.loading import load_stored
from rummy_service.platform.db.database import Database
from rummy_service.platform.identity import Principal

_MOST_SCANNED = 2000
"""A page may come back short, with a cursor, after this many matches have been looked at."""
_SCAN_PAGE = 50


class MatchList(NamedTuple):
    items: list[LoadedMatch]
    next: Cursor | None


def list_matches(
    db: Database,
    principal: Principal | None,
    filters: Filters,
    after: Cursor | None,
    limit: int,
    keep: Callable[[LoadedMatch], bool] | None = None,
    *,
    heed_blocks: bool = False,
) -> MatchList:
    """`filters` must choose only matches that this caller may see."""
    items: list[LoadedMatch] = []
    size, scanned = max(limit + 1, _SCAN_PAGE if keep and limit < 10 else 0), 0
    for stored in listing.pages(db, filters, size, after):
        found = list(filter(keep, load_stored(db, stored, principal)))
        items += _unblocked(db, principal.id, found) if heed_blocks and principal else found
        if len(items) > limit:
            last = items[limit - 1].room
            return MatchList(items[:limit], (last.created_at, last.id))
        if (scanned := scanned + len(stored)) >= _MOST_SCANNED:
            return MatchList(items, (stored[-1].room.created_at, stored[-1].room.id))
        if len(stored) == size:
            log.give_way()
    return MatchList(items, None)


def _unblocked(db: Database, player: str, found: list[LoadedMatch]) -> list[LoadedMatch]:
    shunned = blocks.with_player(db, player, {member for each in found for member in each.members})
    return [each for each in found if each.is_member or shunned.isdisjoint(each.members)]


def at_callers_turn(loaded: LoadedMatch) -> bool:
    return loaded.is_callers_turn


def in_lobby(loaded: LoadedMatch) -> bool:
    """A room is offered only if a stranger can sit down, and its creator is still there."""
    if loaded.match.status != "waiting":
        return True
    is_solo = loaded.match.deal != SHUFFLED and loaded.room.owner.player
    return bool(loaded.open_seats()) and not (loaded.room.creator_left or is_solo)
