"""The service, for a command that needs the database."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import click

from rummy_core.refusals import Refusal
from rummy_service.platform.cli.recording import recorded
from rummy_service.platform.db import home
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.migrate import WrongLevel, check_level
from rummy_service.platform.keys import protection
from rummy_service.service import Service
from rummy_service.settings import SettingError, read_settings


class CannotRun(click.ClickException):
    exit_code = 2


def say_waiting() -> None:
    click.echo("Another session, such as a backup, holds a table. Trying again.", err=True)


def check_stopped(service: Service) -> None:
    if home.is_served(service.db):
        raise CannotRun("A server or a worker is running on this database; stop it first.")


@contextmanager
def opened_service(
    *, first: Callable[[Service], None] | None = None, needs_keys: bool = True
) -> Iterator[Service]:
    """Trouble with a setting or the database becomes one line, and exit code 2.

    `first` runs before anything is checked, and answers for the keys itself.
    """
    try:
        with closing(Service(read_settings())) as service:
            if first:
                first(service)
            check_level(service.db)
            keys = protection.of(service.db)
            if not first and (needs_keys or keys.has_keys):
                keys.check()
            with recorded(service.db):
                yield service
    except (SettingError, WrongLevel) as error:
        raise CannotRun(str(error)) from None
    except Unavailable as error:
        raise CannotRun(
            f"Cannot use the database of DATABASE_URL or RUMMY_DATA_DIR: {error}"
        ) from None
    except Refusal as refusal:
        raise click.ClickException(refusal.detail) from None
