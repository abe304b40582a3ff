"""When a match next needs the service."""

from rummy_core.match import Match
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.owners import MATCHMAKER
from rummy_service.settings import Settings

BOT_GRACE_MS = 1000
"""The request that hands a bot its turn plays it. The sweep steps in only if that one has not."""

SIT_MS = 15_000
"""How long those who were paired have to sit down."""

_FAR_MS = 60_000


def due_at(loaded: LoadedMatch, settings: Settings) -> int | None:
    match = loaded.match
    if bot_to_move(match):
        return min(match.at, loaded.now) + (0 if bots_only(match) else BOT_GRACE_MS)
    return loaded.timed.deadline or expires_at(loaded, settings)


def due_for(match: Match) -> str | None:
    if bot_to_move(match):
        return "bot"
    return None if match.deadline is None else "clock"


def expires_at(loaded: LoadedMatch, settings: Settings) -> int | None:
    """When a room expires, or the person to move with no clock is resigned as idle."""
    match = loaded.timed
    if match.status == "waiting":
        usual = SIT_MS if loaded.room.owner == MATCHMAKER else int(settings.room_seconds * 1000)
        return loaded.waiting_since + (1000 * (loaded.room.room_seconds or 0) or usual)
    if match.turn is None or match.deadline is not None or bot_to_move(match):
        return None
    alone = sum(seat.has_person for seat in match.seats) == 1
    seconds = settings.solo_idle_seconds if alone else settings.idle_seconds
    return match.turn_began + int(seconds * 1000)


def next_look(loaded: LoadedMatch, settings: Settings) -> int | None:
    """A distant time that is merely too early is kept: an unchanged index makes a cheaper move."""
    due, planned = due_at(loaded, settings), loaded.state.due_at
    if due is not None and planned is not None and loaded.now + _FAR_MS < planned <= due:
        return planned
    return due


def clock_from(before: LoadedMatch, after: LoadedMatch) -> int | None:
    """When the wait began, wherever that is not the time in the log."""
    match, was, now, start = after.match, before.match, after.now, after.state.clock_from
    if before.room.quarantine:
        # Nobody could move in it until now.
        return now
    is_ahead = after.is_ahead(match.at)
    if match.hand_number > was.hand_number:
        start = pause_end(match, now if is_ahead else match.at) or start
    pause = 1000 * (match.options.get("pause_seconds") or 0)
    if start and after.is_ahead(start - pause):
        start = now
    if match.turn and (
        not was.turn or (was.turn.seat, was.deals) != (match.turn.seat, match.deals)
    ):
        if is_ahead:
            return max(now, start or 0)
        return start if start and start > match.turn_began else None
    logged = match.turn_began if match.deals else after.room.created_at
    return start or (now if after.is_ahead(logged) else None)


def pause_end(match: Match, dealt_at: int) -> int | None:
    """In a later hand no clock starts until the last result could be read, whoever moves first."""
    seconds: int | None = match.options.get("pause_seconds")
    return dealt_at + 1000 * seconds if seconds and match.hand_number > 1 else None


def bot_to_move(match: Match) -> str | None:
    turn = match.turn
    return match.seats[turn.seat].bot if turn else None


def bots_only(match: Match) -> bool:
    return all(seat.bot for seat in match.seats)
