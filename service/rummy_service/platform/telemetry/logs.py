"""One line of JSON on standard output for each request, and for whatever else is logged.

Nothing that a client wrote reaches a line but its request id: no path, query, header or body.
The gunicorn master imports this.
"""

import logging
import os
import select
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime

import orjson
from gevent import monkey

from rummy_service.platform.telemetry.redaction import chain

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_OPTIONS = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z
_MOST_HELD = 10_000
_MOST_FRAMES = 12
_LONGEST_MESSAGE = 500


class LogBuffer:
    """Holds lines while the output is full, so that a stalled collector stalls no worker."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._held: deque[bytes] = deque()
        self._dropped = 0
        self.on_first_line: Callable[[], None] = lambda: None
        """Wakes whoever flushes."""

    def add(self, level: str, message: str, fields: dict[str, object]) -> None:
        if len(self._held) >= _MOST_HELD:
            self._dropped += 1
            return
        line = {"time": datetime.now(UTC), "level": level, "message": message, **fields}
        self._held.append(orjson.dumps(line, option=_OPTIONS))
        if len(self._held) == 1:
            self.on_first_line()

    def flush(self) -> bool:
        """True if the output is full, and some lines are still held."""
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
        return bool(held)

    def discard(self) -> None:
        self._held.clear()

    def _has_room(self) -> bool:
        return bool(_select([], [self._descriptor], [], 0)[1])


# Logging must never switch to another greenlet.
_select = monkey.get_original("select", "select")

buffer = LogBuffer(1)
os.register_at_fork(after_in_child=buffer.discard)


class JsonHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        fields: dict[str, object] = {"logger": record.name, "pid": record.process}
        if current := request_id.get():
            fields["request_id"] = current
        if record.exc_info and record.exc_info[1]:
            fields["errors"] = list(map(_describe, chain(record.exc_info[1])))
        message = record.getMessage()[:_LONGEST_MESSAGE].encode(errors="replace").decode()
        buffer.add(record.levelname.lower(), message, fields)
        buffer.flush()


def log_as_json(level: str) -> None:
    """Other libraries are heard from `warning` up: below that, some of them quote requests."""
    logging.basicConfig(handlers=[JsonHandler()], level=logging.WARNING, force=True)
    logging.getLogger("rummy_service").setLevel(level.upper())
    logging.captureWarnings(True)


def _describe(error: BaseException) -> dict[str, object]:
    frames = [
        f"{frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return {"type": type(error).__name__, "frames": frames[-_MOST_FRAMES:]}
