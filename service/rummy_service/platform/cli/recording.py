"""Writing each operator's command into the operator log."""

import getpass
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from rummy_service.platform import operator_log
from rummy_service.platform.cli.options import OPERATOR_NOTES
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.identity import ID

_LABELS = ("label", "name")


@contextmanager
def recorded(db: Database) -> Iterator[None]:
    """Records the command before it acts, so that a kill cannot hide it, and again if it fails."""
    context = click.get_current_context(silent=True)
    if context is None or OPERATOR_NOTES not in context.meta:
        yield
        return
    notes, login = context.meta[OPERATOR_NOTES], _login()
    command = operator_log.Command(
        command=context.command_path.removeprefix(context.find_root().command_path).strip(),
        arguments=list(_arguments(context)),
        by=f"{notes['by']} ({login})" if notes.get("by") else login,
        reason=notes.get("reason"),
    )
    operator_log.append(db, command)
    try:
        yield
    except BaseException as error:
        if not (isinstance(error, SystemExit) and not error.code):
            with suppress(Unavailable):
                operator_log.append(db, command._replace(failed=True))
        raise


def _arguments(context: click.Context) -> Iterator[str]:
    """Ids, names and flags. Any other value could be a secret, so only its option is named."""
    for parameter in context.command.params:
        given = context.params.get(parameter.name or "")
        if given and isinstance(parameter, click.Option):
            yield parameter.opts[0]
        for value in given if isinstance(given, tuple) else [given]:
            if isinstance(value, str) and parameter.name in _LABELS:
                yield value
            elif isinstance(value, str) and ID.fullmatch(found := value.strip().lower()):
                yield found


def _login() -> str:
    try:
        user = os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):
        # A container's user may have no name.
        user = str(os.getuid())
    return ascii(f"{user}@{socket.gethostname()}")[1:-1]
