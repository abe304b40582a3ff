"""`rummy matches`: an operator's power over a match."""

from collections.abc import Sequence

import click

from rummy_service.matches import repair
from rummy_service.matches.operating import IDS, for_each
from rummy_service.matches.store import quarantine
from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.service import opened_service


@click.group()
def matches() -> None:
    """End or mend matches, working from their logs."""


@matches.command()
@IDS
def end(ids: Sequence[str]) -> None:
    """End matches as `cancelled`, with no winner. A hand in play is abandoned."""
    for_each(ids, repair.end, "Ended")


@matches.command()
@IDS
def rebuild(ids: Sequence[str]) -> None:
    """Make matches' caches again from their logs. A sound log lifts a quarantine."""
    for_each(ids, repair.rebuild, "Rebuilt")


@matches.command(cls=Unrecorded)
def quarantined() -> None:
    """List the matches in quarantine, each with the reason."""
    with opened_service() as service:
        for match_id, why in quarantine.reasons(service.db).items():
            click.echo(f"{match_id}  {why}")
