"""Work that a process does again and again, beside its requests."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import Select

PURGE_SECONDS = 60
COUNT_SECONDS = 10
"""For a gauge that takes a query."""

Work = Select[Any]
"""Selects a column of each row that a loop has to see to: of a sharded table, the shard key."""


class Loop(NamedTuple):
    name: str
    """Setting `service.signals[name]` ends a pause early."""
    run: Callable[[], bool | None]
    """True if there may be more to do at once."""
    pause: float
    """In seconds, at most, after a run that leaves nothing to do."""
    role: Literal["job", "serving", "monitoring"] = "job"
    """Jobs run in `rummy worker`, and in web workers unless they are told not to."""
    work: Sequence[Work] = ()
    """While the lookout finds no such row, a pause lasts for `rest` seconds."""
    rest: float = 60
    gather: float = 0.001
    """The least time between two runs. On SQLite a query never yields, so it cannot be 0."""
    measure: Callable[[], None] = lambda: None
    """Sets its gauges. Another thread calls it, so that a stalled loop shows."""
    close: Callable[[], None] = lambda: None
