"""Erasing a player."""

from rummy_service.accounts import players
from rummy_service.matches import withdrawal
from rummy_service.service import Service


def erase(service: Service, player: str) -> None:
    """The tokens go last, so that a request which fails midway can be sent again."""
    withdrawal.leave_rooms(service, player)
    withdrawal.resign_matches(service, player)
    withdrawal.erase_metadata(service, player)
    players.revoke(service.db, player, erase=True)
