"""`rummy db protect`."""

import click
from tqdm import tqdm

from rummy_service.features.integrity.protect import conversion
from rummy_service.platform.cli.service import CannotRun, opened_service
from rummy_service.platform.cli.text import printable

db = click.Group()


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
