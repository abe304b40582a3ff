"""Work that a process does again and again, beside its requests."""

from collections.abc import Callable
from threading import Event
from typing import Literal, NamedTuple

PURGE_SECONDS = 60


class Loop(NamedTuple):
    name: str
    run: Callable[[], bool | None]
    """True if there may be more to do at once."""
    pause: float
    """In seconds, after a run that leaves nothing to do."""
    role: Literal["job", "serving", "monitoring"] = "job"
    """Jobs run in `rummy worker`, and in web workers unless they are told not to."""
    wake: Event | None = None
    """Ends a pause early."""
    gather: float = 0.001
    """The least time between two runs. On SQLite a query never yields, so it cannot be 0."""
    measure: Callable[[], None] = lambda: None
    """Sets its gauges. Another thread calls it, so that a stalled loop shows."""
    close: Callable[[], None] = lambda: None
