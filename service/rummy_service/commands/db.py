"""`rummy db`: looking after the database."""

import click
from tqdm import tqdm

from rummy_service.features.integrity.protect import conversion
from rummy_service.platform.cli.service import CannotRun, opened_service
from rummy_service.platform.cli.text import printable
from rummy_service.platform.db import migrate
from rummy_service.platform.db.citus.distribution import SHARDS, CannotDistribute


@click.group()
def db() -> None:
    """Look after the database."""


@db.command()
def upgrade() -> None:
    """Create or migrate the tables. Safe to run twice, and from two machines at once."""
    with opened_service(migrate=True):
        click.echo("The database is up to date.")


@db.command()
@click.option(
    "--shards",
    type=click.IntRange(1, 1024),
    default=SHARDS,
    show_default=True,
    help="How many parts to cut the matches into: the most worker nodes that can share them.",
)
def distribute(shards: int) -> None:
    """Shard a new or a filled database over the worker nodes of its Citus cluster.

    Matches wait while their rows are copied. It is one transaction, and safe to run twice.
    """
    with opened_service(migrate=True) as service:
        try:
            tables = migrate.distribute(service.db, shards)
        except CannotDistribute as error:
            raise CannotRun(str(error)) from None
        click.echo(
            f"Sharded by match: {', '.join(tables)}." if tables else "It is sharded already."
        )


@db.command()
def protect() -> None:
    """Encrypt what is stored under the first of RUMMY_DATA_KEYS, while play goes on.

    Give every server the keys first. If it is stopped, run it again. Once it has finished, a row
    with no protection is refused, and no other key is needed. Exits 1 if it could not finish, or
    found a row that is not authentic.
    """
    with opened_service() as service:
        if not service.settings.data_keys:
            raise CannotRun("Set RUMMY_DATA_KEYS first; `openssl rand -hex 32` makes a key.")
        with tqdm(unit="row", leave=False, disable=None) as bar:
            result = conversion.protect(service.db, bar.update)
        for match_id, why in result.forged_matches.items():
            click.echo(printable(f"Error: Match {match_id} is in quarantine. {why}"), err=True)
        if result.forged_rows:
            rows = "Tokens, link codes, apps' players and webhook secrets that are not authentic"
            click.echo(f"Error: {rows}, and are refused: {result.forged_rows:,}.", err=True)
        click.echo(f"Rows converted: {result.converted:,}.")
        if result.unfinished:
            raise click.ClickException(f"{result.unfinished}, and run this again.")
        click.echo("No plain row is accepted from now on, and only the first key is needed.")
        raise SystemExit(1 if result.forged_matches or result.forged_rows else 0)
