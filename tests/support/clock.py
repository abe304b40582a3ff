"""The database's clock, which alone decides a deadline, held still for services in this process."""

import time
from contextlib import contextmanager

from sqlalchemy import Engine, event


class Clock:
    def __init__(self):
        self.now = int(time.time()) * 1000
        """In milliseconds since 1970."""

    def advance(self, seconds):
        self.now += round(seconds * 1000)

    def _put_into(self, _connection, _cursor, statement, parameters, *_):
        statement = statement.replace("statement_timestamp()", f"to_timestamp({self.now / 1000})")
        return statement.replace("day('now')", f"day({self.now / 1000}, 'unixepoch')"), parameters


@contextmanager
def held_clock():
    clock = Clock()
    event.listen(Engine, "before_cursor_execute", clock._put_into, retval=True)
    try:
        yield clock
    finally:
        event.remove(Engine, "before_cursor_execute", clock._put_into)
