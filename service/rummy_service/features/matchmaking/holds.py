"""What keeps a ticket from being paired: a match that needs its player, or having left too many."""

from collections.abc import Sequence

from rummy_core.events import read_time
from rummy_core.game import Options
from rummy_service.features.matchmaking import queries
from rummy_service.features.matchmaking.queries import Ticket
from rummy_service.features.matchmaking.terms import Request
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.owners import MATCHMAKER
from rummy_service.matches.store import listing, log
from rummy_service.matches.store.loading import load_stored
from rummy_service.platform.db.database import Database

MEMORY_MS = 3600_000
"""For how long a leaving counts against a player, and their last rivals are remembered."""
LONGEST_HOLD_MS = 900_000
RECHECK_MS = 2000

_SHORT_CLOCK_SECONDS = 600
_MOST_IGNORED = 3
_FREE_DISAPPEARANCES = 5
"""A closed tab cannot be told from a program that hears of its match and stays away."""
_FIRST_HOLD_MS = 30_000
_PAGE = 100


def held_by(db: Database, player: str, wants: Request) -> str | None:
    """A match that the player must see to first."""
    ignored = []
    for stored in listing.pages(db, listing.Filters(player, status=("playing",)), _PAGE):
        for loaded in load_stored(db, stored, None):
            match = loaded.match
            if (seat := match.seat_of(player)) is None or match.seats[seat].resigned:
                continue
            if _has_short_clock(wants.options) and _has_short_clock(match.options):
                return match.id
            if _awaits_first_move(db, loaded, seat):
                ignored.append(match.id)
    return ignored[-1] if len(ignored) >= _MOST_IGNORED else None


def held_until(db: Database, lately: Sequence[Ticket], now: int) -> int:
    """One leaving is free. Each further one doubles the wait, counted from the last."""
    judged = [_judged(db, ticket, now) for ticket in lately]
    vanished = [each for each in judged if each.status == "expired" and each.told is False]
    left = [each for each in judged if each.abandoned] + vanished[:-_FREE_DISAPPEARANCES]
    if len(left) < 2:
        return 0
    last = max(each.closed_at or 0 for each in left)
    return last + min(_FIRST_HOLD_MS << (len(left) - 2), LONGEST_HOLD_MS)


def _has_short_clock(options: Options) -> bool:
    return 0 < (options.get("turn_seconds") or 0) <= _SHORT_CLOCK_SECONDS


def _awaits_first_move(db: Database, loaded: LoadedMatch, seat: int) -> bool:
    match = loaded.match
    if loaded.room.owner != MATCHMAKER or match.hand_number > 1:
        return False
    if not match.turn or match.turn.seat != seat or sum(s.has_person for s in match.seats) == 1:
        return False
    moves = (event["data"] for event in log.of_types(db, match.id, "move_made"))
    return not any(move["seat"] == seat and move["by"] != "clock" for move in moves)


def _judged(db: Database, ticket: Ticket, now: int) -> Ticket:
    """With whether its player walked out of its dealt match, once that is known."""
    if ticket.abandoned is not None or not ticket.match_id:
        return ticket
    events = log.of_types(db, ticket.match_id, "seat_taken", "seat_resigned", "match_ended")
    taken = (event["data"] for event in events if event["type"] == "seat_taken")
    seats = {data["player"]: data["seat"] for data in taken if data.get("player")}
    seat = seats.get(ticket.player_id)
    # Their own resignation, or else the end of the match.
    ends = (e for e in events if e["type"] != "seat_taken" and e["data"].get("seat", seat) == seat)
    if (end := next(ends, None)) is None:
        return ticket
    moves = (event["data"] for event in log.of_types(db, ticket.match_id, "move_made"))
    movers = {move["by"] for move in moves if move["seat"] == seat} - {"bot"}
    resigned_by = end["data"].get("by")
    left = movers == {"clock"} or resigned_by in ("clock", "idle") or (resigned_by and not movers)
    if left and len(seats) > 1:
        ticket = ticket._replace(abandoned=True, closed_at=min(read_time(end["at"]), now))
    else:
        ticket = ticket._replace(abandoned=False)
    queries.note_leaving(db, ticket)
    return ticket
