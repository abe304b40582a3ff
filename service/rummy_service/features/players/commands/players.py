"""`rummy players`: an operator's power over a player. Logs name players by id, and stay sound."""

import click

from rummy_service.accounts import bans
from rummy_service.accounts import players as accounts
from rummy_service.features.players import lifecycle
from rummy_service.features.ratings import leaderboard
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.service import opened_service

_player_id = click.argument("player", metavar="ID", type=an_id)


@click.group()
def players() -> None:
    """Revoke or reinstate a player, or erase a name or a whole account."""


@players.command()
@_player_id
def revoke(player: str) -> None:
    """Ban a player: their tokens stop working, and they leave every room and match."""
    with opened_service() as service:
        lifecycle.follow(service, bans.ban(service.db, player, "operator"))
    click.echo(f"Revoked player {player}.")


@players.command()
@_player_id
def reinstate(player: str) -> None:
    """Lift a ban, the operator's or an app's. A guest's devices work again."""
    with opened_service() as service:
        lifecycle.follow(service, bans.lift(service.db, player, "operator"))
    click.echo(f"Reinstated player {player}.")


@players.command()
@_player_id
def erase(player: str) -> None:
    """Erase only a player's name. Unless they are also revoked, they can choose another."""
    with opened_service() as service:
        accounts.erase_name(service.db, player)
        leaderboard.relist(service.db, player)
    click.echo(f"Erased the name of player {player}.")


@players.command()
@_player_id
def delete(player: str) -> None:
    """Erase a player for good, as `DELETE /v1/players/me` does."""
    with opened_service() as service:
        lifecycle.erase(service, player)
    click.echo(f"Erased player {player}.")
