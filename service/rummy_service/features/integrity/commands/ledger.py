"""`rummy ledger`: looking after the public ledger."""

import click

from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.platform.cli.service import opened_service


@click.group()
def ledger() -> None:
    """Look after the public ledger."""


@ledger.command()
def repair() -> None:
    """Make the ledger's tiles and index again from its entries. Nothing is signed."""
    with opened_service() as service:
        if not LedgerJob(service).mend():
            raise click.ClickException(
                "The entries themselves are not as they were signed; `rummy audit` says where. "
                "Restore the ledger's tables from a backup."
            )
    click.echo("The ledger's tiles and index are those of its entries.")
