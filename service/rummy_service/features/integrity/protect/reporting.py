"""A conversion, as a command runs it."""

from collections.abc import Callable

import click
from tqdm import tqdm

from rummy_service.features.integrity.protect import conversion
from rummy_service.platform.cli.text import printable
from rummy_service.platform.keys import protection
from rummy_service.service import Service


def protect(
    service: Service, before_finishing: Callable[[], None] = lambda: None
) -> conversion.Result:
    """Afterwards only the first key is needed. It exits if it cannot get that far."""
    with tqdm(unit="row", leave=False, disable=None) as bar:
        result = conversion.convert(service.db, bar.update)
    for match_id, why in result.forged_matches.items():
        click.echo(printable(f"Error: Match {match_id} is in quarantine. {why}"), err=True)
    if result.forged_rows:
        rows = "Tokens, codes, apps' players and webhook secrets that are not authentic"
        click.echo(f"Error: {rows}, and are refused: {result.forged_rows:,}.", err=True)
    click.echo(f"Rows converted: {result.converted:,}.")
    if result.unfinished:
        raise click.ClickException(f"{result.unfinished}, and run this again.")
    before_finishing()
    protection.of(service.db).finish()
    return result
