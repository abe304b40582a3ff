"""`rummy matches`: an operator's power over a match."""

import click

from rummy_core.refusals import Refusal
from rummy_service.commands._ids import an_id
from rummy_service.commands._service import opened_service
from rummy_service.matches import rooms
from rummy_service.refusals import MATCH_NOT_FOUND


@click.group()
def matches() -> None:
    """End a match."""


@matches.command()
@click.argument("match", metavar="ID", type=an_id)
def end(match: str) -> None:
    """End a match as `cancelled`, with no winner. A hand in play is abandoned."""
    with opened_service() as service:
        try:
            rooms.cancel(service, match)
        except Refusal as refusal:
            if refusal.rule == MATCH_NOT_FOUND:
                raise click.ClickException("No match has that id.") from None
            raise
    click.echo(f"Ended match {match}.")
