"""One line of JSON on standard output for each request, and for whatever else is logged.

Nothing that a client wrote reaches a line but its request id: no path, query, header or body.
An exception is logged as its type and its frames, since its words could quote a card or a key.
The gunicorn master imports this.
"""

import logging
import os
import select
import traceback
from collections import deque
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_OPTIONS = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
_MOST_HELD = 10_000
_MOST_FRAMES = 12
_LONGEST_MESSAGE = 500


class Journal:
    """Holds lines while the output is full, so that a stalled collector stalls no worker."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._held: deque[bytes] = deque()
        self._dropped = 0

    def add(self, level: str, message: str, facts: dict[str, object]) -> None:
        if len(self._held) >= _MOST_HELD:
            self._dropped += 1
            return
        line = {"time": datetime.now(UTC), "level": level, "message": message, **facts}
        self._held.append(orjson.dumps(line, option=_OPTIONS))

    def flush(self) -> None:
        held = self._held
        while held and self._has_room():
            # A pipe takes this much whole, so the lines of two workers never mix.
            chunk = bytearray()
            while held and (not chunk or len(chunk) + len(held[0]) <= select.PIPE_BUF):
                chunk += held.popleft()
            # A full disk or a closed pipe loses lines, not moves.
            with suppress(OSError):
                os.write(self._descriptor, chunk)
            if self._dropped:
                dropped, self._dropped = self._dropped, 0
                self.add("warning", "lines were dropped: the output was full", {"lines": dropped})

    def discard(self) -> None:
        self._held.clear()

    def _has_room(self) -> bool:
        return bool(_select([], [self._descriptor], [], 0)[1])


# As it was before gevent patched it: logging must never switch to another greenlet.
_select = select.select

journal = Journal(1)
os.register_at_fork(after_in_child=journal.discard)


class JournalHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        facts: dict[str, object] = {"logger": record.name, "pid": record.process}
        if current := request_id.get():
            facts["request_id"] = current
        if record.exc_info and record.exc_info[1]:
            facts["errors"] = _chain(record.exc_info[1])
        message = record.getMessage()[:_LONGEST_MESSAGE].encode(errors="replace").decode()
        journal.add(record.levelname.lower(), message, facts)
        journal.flush()


def log_as_json(level: str) -> None:
    """Other libraries are heard from `warning` up: below that, some of them quote requests."""
    logging.basicConfig(handlers=[JournalHandler()], level=logging.WARNING, force=True)
    logging.getLogger("rummy_service").setLevel(level.upper())
    logging.captureWarnings(True)


def _chain(error: BaseException | None) -> list[dict[str, object]]:
    """The error, then what caused it."""
    found: list[dict[str, object]] = []
    while error and len(found) < 3:
        frames = [
            f"{frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        found.append({"type": type(error).__name__, "frames": frames[-_MOST_FRAMES:]})
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return found
