"""Where the database was last served. One that finds itself elsewhere is a copy, or failed over."""

import time
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, select

from rummy_service.platform.db.database import Database, Place, Reader, rows
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import Now
from rummy_service.platform.db.tables import home
from rummy_service.settings import SettingError

_RECOVERING = "recovering"
_SILENCE_MS = 7000
"""Every server and worker probes the database more than twice as often."""
_LOOK_MS = 100

_STORED = select(home.c.marks, home.c.timeline, home.c.synchronous)
_PROBED = select(home.c.probed_at, Now())


class Restored(SettingError, Unavailable):
    """It stops a start, and gives a request a 503."""


class Standing(NamedTuple):
    """What the database remembers of its place, and the place in which it is."""

    marks: str | None
    timeline: str | None
    synchronous: bool | None
    place: Place

    @property
    def is_recovering(self) -> bool:
        return self.marks == _RECOVERING

    @property
    def is_copy(self) -> bool:
        """A mark that the host has begun or ceased to withhold proves nothing."""
        try:
            kept = orjson.loads(self.marks or "{}")
            return any(kept.get(name, mark) != mark for name, mark in self.place.marks.items())
        except (ValueError, AttributeError):
            return True

    @property
    def may_have_lost_commits(self) -> bool:
        """A standby was promoted, and commits had not been waiting for one."""
        timelines = {self.timeline, self.place.timeline}
        return len(timelines - {None}) > 1 and not self.synchronous

    @property
    def is_current(self) -> bool:
        return (self.timeline, self.synchronous) == (self.place.timeline, self.place.synchronous)

    def check(self) -> None:
        if self.is_recovering:
            raise Restored("`rummy recover` has not finished; run it again.")
        if self.is_copy:
            raise Restored(
                "This database is a copy. If it was restored from a backup, run `rummy recover`; "
                "if it was moved with the service stopped, `rummy recover --nothing-lost`."
            )


def standing(db: Database, tx: Connection | None = None) -> Standing:
    reader: Reader = tx or db
    marks, timeline, synchronous = next(iter(rows(reader, _STORED)), ("[]", None, None))
    return Standing(marks, timeline, synchronous, db.place(reader))


def note_timeline(tx: Connection, place: Place) -> None:
    tx.execute(home.update().values(timeline=place.timeline, synchronous=place.synchronous))


def settle(db: Database) -> None:
    """From now on this is its place."""
    db.mark_place()
    with db.transaction() as tx:
        place = db.place(tx)
        _set_marks(tx, orjson.dumps(place.marks).decode())
        note_timeline(tx, place)


def settle_if_new(db: Database) -> None:
    if standing(db).marks is None:
        settle(db)


def begin_recovery(db: Database) -> None:
    """Nothing serves it until `settle`."""
    with db.transaction() as tx:
        _set_marks(tx, _RECOVERING)


def is_served(db: Database) -> bool:
    """A fresh backup holds a fresh probe too, so only the next one is proof."""
    probed_at, now = next(iter(db.read(_PROBED)), (None, 0))
    if probed_at is None:
        return False
    for _ in range(max(now - probed_at, 0), _SILENCE_MS, _LOOK_MS):
        time.sleep(_LOOK_MS / 1000)
        if db.read(_PROBED)[0].probed_at != probed_at:
            return True
    return False


def _set_marks(tx: Connection, marks: str) -> None:
    if not tx.execute(home.update().values(marks=marks)).rowcount:
        tx.execute(home.insert().values(id=1, marks=marks))
