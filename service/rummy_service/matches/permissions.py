"""Who may do what to a match. Loading one takes a permission, so no route can forget the check."""

from enum import Enum, auto
from hmac import compare_digest

from rummy_core.refusals import ALREADY_RESIGNED
from rummy_service.accounts.pools import pool_of
from rummy_service.matches.errors import NOT_SEATED, NOT_THE_CREATOR, match_not_found
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.platform.identity import APP, AUDITOR, Credentials

# What a sentence or a chat app may leave stuck to a pasted link.
_AROUND_A_KEY = " \t\r\n.,;:!?…)]>\"'"

_NO_SEAT = NOT_SEATED.template("no_seat", "You have no seat in this match.")
_YOU_RESIGNED = ALREADY_RESIGNED.template(
    "you_resigned", "You have resigned your seat in this match."
)
_MANAGE = NOT_THE_CREATOR.template("manage", "Only the match's creator can add a bot or start it.")
_CANCEL = NOT_THE_CREATOR.template("cancel", "Only the app in whose pool a match is can cancel it.")
_NOT_A_MEMBER = NOT_SEATED.template(
    "not_a_member", "Only a match's players and creator can do that."
)


class Permission(Enum):
    VIEW = auto()
    """Read it. A watch key gives only this."""
    JOIN = auto()
    """Ask for a seat. An invite gives this, and `VIEW` until the deal."""
    TAKE_PART = auto()
    """Anything else that depends on who the caller is there, and that the action itself judges."""
    MEMBER = auto()
    SEAT = auto()
    """Play a seat that the caller has not resigned."""
    HOST = auto()
    """Arrange the room: for its creator, and for any player of a rematch."""
    OWNER = auto()
    """End it at any time: for the app of its pool."""
    SYSTEM = auto()


def check(loaded: LoadedMatch, credentials: Credentials, needed: Permission) -> None:
    if credentials.system:
        return
    if needed is Permission.SYSTEM or not _is_visible(loaded, credentials, needed):
        raise match_not_found()
    if needed is Permission.SEAT:
        own_seat(loaded)
    elif needed is Permission.HOST and not is_host(loaded):
        raise _MANAGE()
    elif needed is Permission.OWNER and loaded.caller != loaded.room.pool:
        raise _CANCEL()
    elif needed is Permission.MEMBER and not loaded.is_member:
        raise _NOT_A_MEMBER()


def own_seat(loaded: LoadedMatch) -> int:
    seat = loaded.seat
    if seat is None:
        raise _NO_SEAT()
    if loaded.match.seats[seat].resigned:
        raise _YOU_RESIGNED()
    return seat


def is_host(loaded: LoadedMatch) -> bool:
    return loaded.is_creator or (loaded.match.rematch_of is not None and loaded.seat is not None)


def key_matches(given: str | None, key: str) -> bool:
    """Keys are hex, so letter case and stray punctuation do not matter."""
    return given is not None and compare_digest(
        given.strip().strip(_AROUND_A_KEY).lower().encode(errors="replace"), key.encode()
    )


def _is_visible(loaded: LoadedMatch, credentials: Credentials, needed: Permission) -> bool:
    room, principal = loaded.room, loaded.principal
    if loaded.is_member or (room.visibility == "public" and needed is not Permission.JOIN):
        return True
    has_declined = principal and any(seat.declined_by == principal.id for seat in loaded.seats)
    if has_declined and (needed is not Permission.JOIN or pool_of(principal) == room.pool):
        return True
    if needed is Permission.JOIN:
        is_invited = key_matches(credentials.invite, room.invite)
        if pool_of(principal) == room.pool:
            return is_invited or room.visibility == "public"
        return is_invited and room.owner.player is not None
    if needed is Permission.OWNER:
        return loaded.caller == room.pool
    return needed is Permission.VIEW and (
        (principal is not None and principal.role == AUDITOR)
        or (principal is not None and principal.role == APP and principal.id in loaded.followers)
        or key_matches(credentials.watch, room.watch)
        or (key_matches(credentials.invite, room.invite) and not loaded.match.deals)
    )
