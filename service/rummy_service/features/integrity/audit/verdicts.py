"""The verdicts and exit codes that every auditing command shares."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

import click

from rummy_service.features.integrity.audit.files import Unreadable
from rummy_service.features.integrity.audit.heads import Keys, merged, read_keys
from rummy_service.platform.cli.text import printable

P = TypeVar("P")
T = TypeVar("T")

_EXIT_CODES = {"sound": 0, "not_sound": 1, "cannot_check": 2}

key_option = click.option(
    "--key",
    "key_files",
    multiple=True,
    metavar="FILE",
    help="A saved /v1/keys, which shows whether the service wrote the log.",
)
unsigned_option = click.option(
    "--unsigned", is_flag=True, help="Check the rules alone, and not who wrote the log."
)


class CannotCheck(click.ClickException):
    exit_code = _EXIT_CODES["cannot_check"]

    def __init__(self, why: str) -> None:
        super().__init__(printable(why))


def read_or_stop(reader: Callable[[P], T], path: P) -> T:
    try:
        return reader(path)
    except Unreadable as trouble:
        raise CannotCheck(f"{path}: {trouble}") from trouble


def read_key_files(paths: Iterable[str]) -> Keys:
    return merged(*(read_or_stop(read_keys, path) for path in paths))


def keys_for_logs(paths: Collection[str], *, unsigned: bool) -> Keys:
    if paths and unsigned:
        raise click.UsageError("--unsigned checks no signature, so it takes no --key.")
    return read_key_files(paths)


def worst(verdicts: Collection[str]) -> str:
    """A forgery outranks an unreadable file, so that junk beside it cannot hide it."""
    if "not_sound" in verdicts:
        return "not_sound"
    return "sound" if set(verdicts) <= {"sound"} else "cannot_check"


def exit_code(verdicts: Collection[str]) -> int:
    return _EXIT_CODES[worst(verdicts)]
