"""Who may name whom for a match, and who may sit down with whom."""

from collections.abc import Collection

from sqlalchemy import Connection

from rummy_service.accounts import blocks, players
from rummy_service.accounts.errors import BLOCKED, NOT_YOUR_PLAYER
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.platform.db.database import Reader
from rummy_service.platform.identity import APP, Principal

_CHALLENGE = BLOCKED.template(
    "challenge", "You cannot ask this player to play: one of you has blocked the other."
)
_ROOM = BLOCKED.template("room", "A player in this room has blocked you.")
_OTHER_APP = NOT_YOUR_PLAYER.template(
    "other_app", "Player {player:text} is not one of this app's players."
)


def check_named(db: Connection, caller: Principal, named: Collection[str]) -> None:
    """An app names its own players, whatever their blocks, so that a tournament can be drawn."""
    for player in players.hold(db, named):
        if caller.role == APP and not players.acts_for(caller, player):
            raise _OTHER_APP(player=player.id)
    if caller.role != APP:
        check_offer(db, caller.id, named)


def check_offer(db: Reader, player: str, to: Collection[str]) -> None:
    """For a challenge or a rematch."""
    if any(player in pair for pair in blocks.among(db, {player, *to})):
        raise _CHALLENGE()


def check_welcome(db: Reader, loaded: LoadedMatch, player: str) -> None:
    """A kept seat was the host's choice. Anybody in the room may keep a stranger out."""
    is_named = loaded.seat_kept_for(player) is not None
    if blocks.is_blocked(
        db, player, by=loaded.members & {loaded.room.host} if is_named else loaded.members
    ):
        raise _ROOM()
