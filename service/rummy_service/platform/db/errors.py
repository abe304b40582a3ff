"""The ways in which a query fails. A driver's own errors can quote a row, and so a secret."""


class Unavailable(Exception):
    """The database is away, busy or full. The same request may succeed later."""


class ConnectionLost(Unavailable):
    """The connection has died, most likely while it lay in the pool."""


class Locked(Unavailable):
    """Somebody else held a lock for longer than this statement would wait."""


class NoSpace(Unavailable):
    """The disk would not take a write."""


class Duplicate(Exception):
    """A row with that key already exists."""


class QueryFailed(Exception):
    """Any other failure: a bug, or damaged data."""


def first_line(error: BaseException | None) -> str:
    """A driver's primary message, without the detail that follows it."""
    return str(error).partition("\n")[0]
