"""`rummy players`: an operator's power over a player. Logs name players by id, and stay sound."""

import click

from rummy_service.accounts import players as accounts
from rummy_service.features.matchmaking import queries as tickets
from rummy_service.features.ratings import leaderboard
from rummy_service.matches.rooms import withdrawal
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.service import opened_service

_UNKNOWN = "No player has that id; a match's `seats` show its players' ids."


@click.group()
def players() -> None:
    """Revoke a player, or erase a name."""


@players.command()
@click.argument("player", metavar="ID", type=an_id)
def revoke(player: str) -> None:
    """Stop all of a player's tokens from working, at once and for good.

    They leave the rooms that have not started. A seat in play stays theirs until the clock or
    idleness resigns it.
    """
    with opened_service() as service:
        if not accounts.revoke(service.db, player, erase=False):
            raise click.ClickException(_UNKNOWN)
        tickets.remove_all(service.db, player)
        withdrawal.leave_rooms(service, player)
        leaderboard.unlist(service.db, player)
    click.echo(f"Revoked player {player}.")


@players.command()
@click.argument("player", metavar="ID", type=an_id)
def erase(player: str) -> None:
    """Erase a player's name. Unless they are also revoked, they can choose another."""
    with opened_service() as service:
        if not accounts.erase_name(service.db, player):
            raise click.ClickException(_UNKNOWN)
        leaderboard.unlist(service.db, player)
    click.echo(f"Erased the name of player {player}.")
