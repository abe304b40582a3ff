"""`rummy db`: looking after the database."""

from functools import partial

import click

from rummy_service.platform.cli.service import CannotRun, opened_service, say_waiting
from rummy_service.platform.db import migrate
from rummy_service.platform.db.citus.distribution import SHARDS, CannotDistribute
from rummy_service.server import upgrading

_UPGRADE = partial(upgrading.upgrade, on_wait=say_waiting)


@click.group()
def db() -> None:
    """Look after the database."""


@db.command()
def upgrade() -> None:
    """Create or migrate the tables, and encrypt what an earlier release stored.

    Stop that release first. Safe to stop, to run twice, and to run from two machines at once.
    """
    with opened_service(first=_UPGRADE):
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
    with opened_service(first=_UPGRADE) as service:
        try:
            tables = migrate.distribute(service.db, shards, say_waiting)
        except CannotDistribute as error:
            raise CannotRun(str(error)) from None
        click.echo(
            f"Sharded by match: {', '.join(tables)}." if tables else "It is sharded already."
        )
