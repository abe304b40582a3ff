"""A conversion, as a command runs it."""

from collections.abc import Callable

import click
from tqdm import tqdm

from rummy_service.features.integrity.protect import conversion
from rummy_service.platform import operator_log
from rummy_service.platform.cli.text import printable
from rummy_service.platform.keys import protection
from rummy_service.service import Service
from rummy_service.settings import SettingError

_FINISHED = operator_log.Command("db upgrade", ["encrypted"], "rummy", None)


def protect(
    service: Service, before_finishing: Callable[[], None] = lambda: None
) -> conversion.Result:
    """Afterwards only the first key is needed. It exits if it cannot get that far."""
    db, keys = service.db, protection.of(service.db)
    # An old copy of the record would have planted rows converted. The ledger anchors this log.
    has_finished = _FINISHED.arguments[0] in operator_log.arguments_of(db, _FINISHED.command)
    # After the log, since another machine may be finishing just now.
    keys.check()
    was_plain = keys.accepts_plain
    if was_plain and has_finished:
        raise SettingError(protection.TAMPERED.format("turned back"))
    with tqdm(unit="row", leave=False, disable=None) as bar:
        result = conversion.convert(db, bar.update)
    for match_id, why in result.forged_matches.items():
        click.echo(printable(f"Error: Match {match_id} is in quarantine. {why}"), err=True)
    if result.forged_rows:
        rows = "Tokens, codes, apps' players and webhook secrets that are not authentic"
        click.echo(f"Error: {rows}, and are refused: {result.forged_rows:,}.", err=True)
    click.echo(f"Rows converted: {result.converted:,}.")
    if result.unfinished:
        raise click.ClickException(f"{result.unfinished}, and run this again.")
    before_finishing()
    if was_plain:
        db.scrub()
    keys.finish()
    if was_plain:
        operator_log.append(db, _FINISHED)
    return result
