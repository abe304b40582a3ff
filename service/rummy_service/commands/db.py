"""`rummy db`: looking after the database."""

import click

from rummy_service.commands._service import opened_service


@click.group()
def db() -> None:
    """Look after the database."""


@db.command()
def upgrade() -> None:
    """Create or migrate the tables. Safe to run twice, and from two machines at once."""
    with opened_service(migrate=True):
        click.echo("The database is up to date.")
