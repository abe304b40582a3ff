"""Reading an auditor's files, however an editor or a shell has saved them."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import IO, Any, NoReturn

import click
import orjson

from rummy_core.events import LOG_FORMAT
from rummy_core.moves import Json
from rummy_core.refusals import quoted

MOST_CHARACTERS = 256 * 2**20
"""Of one JSON value. A file may hold any number of values."""
MOST_BRACKETS = 2_000_000
MOST_COMMAS = 8_000_000
"""`{},` takes twenty times its length in memory, so length alone is no limit.

The longest match that the rules allow has under 450,000 events, of about 3 opening brackets and
9 commas each.
"""

_CHUNK = 2**19
_SHORT_LINE = 2**20
_SPACE = re.compile(r"[ \t\r\n\ufeff]*")
# A value cut inside `false` or an escape is reported a few characters before the cut.
_NEAR_THE_END = 12


class Unreadable(Exception):
    """A file that is not what it should be. The message follows the file's name."""


def read_exports(path: str) -> Iterator[Json]:
    for value in read_values(path):
        if not isinstance(value, dict) or "format" not in value:
            raise Unreadable(f'It is not an export, which has "format": "{LOG_FORMAT}".')
        yield value


def read_values(path: str) -> Iterator[Any]:
    """Each JSON value in a file, or in standard input for `-`, holding only one at a time."""
    try:
        with click.open_file(path, "rb") as file:
            yield from _values(_Text(file))
    except OSError as error:
        raise Unreadable(f"It cannot be read: {error.strerror}.") from error
    except UnicodeError as error:
        raise Unreadable("It is not text in UTF-8 or UTF-16, or is cut off.") from error
    except RecursionError as error:
        raise Unreadable("It is nested too deeply.") from error
    except MemoryError:
        raise Unreadable("It is too large for the memory that this process may use.") from None


class _Text:
    """A window that slides over a file's text."""

    def __init__(self, file: IO[bytes]) -> None:
        start = file.read(4)
        self._file = file
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._lines_gone = 0
        self.window = self._decoder.decode(start)
        self.position = 0

    def read_more(self) -> bool:
        self._lines_gone += self.window.count("\n", 0, self.position)
        self.window, self.position = self.window[self.position :], 0
        # Doubling keeps the cost of parsing a long value again and again linear.
        more = self._file.read(max(_CHUNK, len(self.window)))
        self.window += self._decoder.decode(more, final=not more)
        return bool(more)

    def check_size(self, end: int) -> None:
        """Refuses the value that starts at the position, if it is too large even up to `end`."""

        def count(mark: str) -> int:
            return self.window.count(mark, self.position, end)

        for found, most, what in (
            (end - self.position, MOST_CHARACTERS, "characters"),
            (count("{") + count("["), MOST_BRACKETS, "objects and lists"),
            (count(","), MOST_COMMAS, "commas"),
        ):
            if found > most:
                raise Unreadable(f"It holds a value of more than {most:,} {what}.")

    def find_value(self) -> bool:
        while True:
            space = _SPACE.match(self.window, self.position)
            assert space is not None
            self.position = space.end()
            if self.position < len(self.window):
                return True
            if not self.read_more():
                return False

    def line_of(self, error: json.JSONDecodeError) -> int:
        return self._lines_gone + error.lineno


def _values(text: _Text) -> Iterator[Any]:
    if not text.find_value():
        raise Unreadable("It is empty.")
    while text.find_value():
        yield _next_value(text)


def _next_value(text: _Text) -> Any:
    # Reading ahead saves most values from being parsed twice.
    if len(text.window) - text.position < _CHUNK // 2:
        text.read_more()
    if (compact := _compact_line(text)) is not None:
        return compact
    while True:
        try:
            value, end = _DECODER.raw_decode(text.window, text.position)
        except json.JSONDecodeError as error:
            line, opened = text.line_of(error), text.window[text.position] in "{["
            ran_out = error.pos > len(text.window) - _NEAR_THE_END or "Unterminated" in error.msg
            if not (opened and ran_out):
                raise Unreadable(f"It is not JSON: see line {line}.") from error
            text.check_size(len(text.window))
            if not text.read_more():
                raise Unreadable(f"It is cut off or damaged at its end, line {line}.") from error
        except ValueError as error:
            raise Unreadable("It holds a number with too many digits.") from error
        else:
            text.check_size(end)
            text.position = end
            return value


def _compact_line(text: _Text) -> Json | None:
    """A line as the service writes it, read several times as fast.

    If it encodes back to the same bytes, no key stood twice and no number was rounded.
    """
    # Only a short one, which is within every limit: orjson can crash when memory runs out.
    end = text.window.find("\n", text.position, text.position + _SHORT_LINE)
    if end < 0:
        return None
    line = text.window[text.position : end].rstrip("\r")
    try:
        value = orjson.loads(line)
        if not isinstance(value, dict) or orjson.dumps(value) != line.encode():
            return None
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return None
    text.position = end
    return value


def _object(pairs: list[tuple[str, Any]]) -> Json:
    """Programs differ on which of two equal keys wins, so such a file says two things."""
    found = dict(pairs)
    if len(found) < len(pairs):
        key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        raise Unreadable(f"It has the key {quoted(key)} twice in one object.")
    return found


def _constant(name: str) -> NoReturn:
    raise Unreadable(f"It holds {name}, which is not JSON.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant)
