"""The ids and numbers in a path. One that cannot exist is refused before any query."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rummy_core.moves import Json
from rummy_core.refusals import ErrorCode, Refusal, RefusalTemplate, quoted
from rummy_service.platform.errors import NOT_FOUND
from rummy_service.platform.identity import ID

_ID_SCHEMA = {"type": "string", "pattern": "^[0-9a-fA-F]{16}$"}
_NOT_AN_ID = "An id is 16 hex digits."


class PathParameter(NamedTuple):
    name: str
    description: str
    schema: Json
    read: Callable[[str], object]
    errors: Sequence[ErrorCode]


def id_in_path(
    name: str,
    description: str,
    not_found: ErrorCode,
    *errors: ErrorCode,
    refusal: Callable[[], Refusal] | None = None,
) -> PathParameter:
    """The text is not repeated, since it may be a token that was sent in place of its id."""
    malformed = refusal or not_found.template("malformed", _NOT_AN_ID)

    def read(text: str) -> str:
        if not ID.fullmatch(found := text.lower()):
            raise malformed()
        return found

    return PathParameter(name, description, _ID_SCHEMA, read, [not_found, NOT_FOUND, *errors])


def number_in_path(
    name: str, description: str, within: range, malformed: RefusalTemplate
) -> PathParameter:
    def read(text: str) -> int:
        if not (len(text) <= 9 and text.isascii() and text.isdigit()):
            raise malformed(text=quoted(text))
        return int(text)

    schema = {"type": "integer", "minimum": within[0], "maximum": within[-1]}
    return PathParameter(name, description, schema, read, [malformed.error_code])
