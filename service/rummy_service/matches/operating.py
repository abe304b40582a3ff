"""For an operator's commands: acting on several matches, and saying how each went."""

from collections.abc import Callable, Sequence

import click

from rummy_core.refusals import Refusal
from rummy_service.matches.errors import MATCH_NOT_FOUND
from rummy_service.matches.store import quarantine
from rummy_service.platform.cli.ids import an_id
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.db.errors import Locked
from rummy_service.service import Service

IDS = click.argument("ids", metavar="ID...", type=an_id, nargs=-1, required=True)


def for_each(ids: Sequence[str], act: Callable[[Service, str], object], done: str) -> None:
    """One that fails does not stop the rest, and makes the exit code 1."""
    failed = False
    with opened_service() as service:
        for match_id in dict.fromkeys(ids):
            try:
                act(service, match_id)
            except (Refusal, Locked) as error:
                failed = True
                click.echo(f"Error: {match_id}: {_explained(error)}", err=True)
            else:
                click.echo(f"{done} match {match_id}.")
        # Inside, so that the operator log shows the failure.
        raise SystemExit(1 if failed else 0)


def _explained(error: Refusal | Locked) -> str:
    if isinstance(error, quarantine.Quarantined):
        if error.why == quarantine.GIVEN_UP:
            return error.why
        mend = "Restore it from a backup, then run `rummy matches rebuild ID`."
        return f"It is in quarantine. {error.why} {mend}"
    if isinstance(error, Refusal):
        return "No match has that id." if error.error_code == MATCH_NOT_FOUND else error.detail
    return "Another database session holds its lock."
