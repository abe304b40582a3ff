"""`rummy players`: an operator's power over a player. Logs name players by id, and stay sound."""

import click

from rummy_service.commands._ids import an_id
from rummy_service.commands._service import opened_service
from rummy_service.play import callers, rooms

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
        if not callers.revoke(service.db, player, erase_name=False):
            raise click.ClickException(_UNKNOWN)
        rooms.withdraw(service, player)
    click.echo(f"Revoked player {player}.")


@players.command()
@click.argument("player", metavar="ID", type=an_id)
def erase(player: str) -> None:
    """Erase a player's name. Unless they are also revoked, they can choose another."""
    with opened_service() as service:
        if not callers.drop_name(service.db, player):
            raise click.ClickException(_UNKNOWN)
    click.echo(f"Erased the name of player {player}.")
