"""`rummy matches void`."""

from collections.abc import Sequence

import click

from rummy_service.features.ratings import voiding
from rummy_service.matches.operating import IDS, for_each


@click.group()
def matches() -> None:
    """Adds to the group of this name."""


@matches.command()
@IDS
def void(ids: Sequence[str]) -> None:
    """Take back finished matches' effect on ratings and records. Their logs stay as they are."""
    for_each(ids, voiding.void, "Voided")
