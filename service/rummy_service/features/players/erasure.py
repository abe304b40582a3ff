"""Erasing a player."""

from rummy_service.accounts import players
from rummy_service.features.matchmaking import queries as tickets
from rummy_service.features.ratings import leaderboard
from rummy_service.matches.rooms import withdrawal
from rummy_service.service import Service


def erase(service: Service, player: str) -> None:
    """The tokens go last, so that a request which fails midway can be sent again."""
    tickets.remove_all(service.db, player)
    withdrawal.leave_rooms(service, player)
    withdrawal.resign_matches(service, player)
    withdrawal.erase_metadata(service, player)
    players.revoke(service.db, player, erase=True)
    # Not sooner, or a match that they resigned just now could list them again.
    leaderboard.unlist(service.db, player)
