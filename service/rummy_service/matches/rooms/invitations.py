"""Who may name whom for a match, and who may sit down with whom."""

from collections.abc import Collection

from rummy_service.accounts import blocks, players, queries
from rummy_service.accounts.errors import BLOCKED, NOT_YOUR_PLAYER, player_not_found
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


def check_named(db: Reader, caller: Principal, named: Collection[str]) -> None:
    """An app names its own players, whatever their blocks, so that a tournament can be drawn."""
    found = {player.id: player for player in queries.find_players(db, named)}
    for player in named:
        if player not in found or found[player].revoked_at is not None:
            raise player_not_found(player)
        if caller.role == APP and not players.acts_for(caller, found[player]):
            raise _OTHER_APP(player=player)
    if caller.role != APP:
        check_offer(db, caller.id, named)


def check_offer(db: Reader, player: str, to: Collection[str]) -> None:
    """For a challenge or a rematch."""
    if any(player in pair for pair in blocks.among(db, {player, *to})):
        raise _CHALLENGE()


def check_welcome(db: Reader, room: LoadedMatch, player: str) -> None:
    """A kept seat was the host's choice. Anybody in the room may keep a stranger out."""
    host = room.room.offered_by or room.room.creator
    is_named = room.seat_kept_for(player) is not None
    if blocks.is_blocked(db, player, by=[host] if is_named else room.members):
        raise _ROOM()
