"""`rummy db protect`."""

import click

from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.protect import reporting
from rummy_service.platform.cli.service import opened_service

db = click.Group()


@db.command()
def protect() -> None:
    """Put all that is stored under the first key, while play goes on.

    First give every server the same keys, in the same order. If it is stopped, run it again. Once
    it has finished, no other key is needed. Exits 1 if it could not finish, or found a row that is
    not authentic.
    """
    with opened_service() as service:
        service.check()
        result = reporting.protect(service)
        LedgerJob(service).take_over()
        click.echo("Only the first key is needed now.")
        raise SystemExit(result.exit_code)
