"""A change to one match, as it is being decided under the match's lock."""

from typing import Any

from sqlalchemy import Connection

from rummy_core import referee
from rummy_core.scribe import Scribe
from rummy_service.matches.loaded import LoadedMatch

CANCELLED_BY = ("player", "app", "operator", "matchmaker", "tournament", "restore")


class Draft:
    def __init__(self, tx: Connection, before: LoadedMatch) -> None:
        self.tx = tx
        self.before = before
        self.scribe = Scribe(before.match, before.secret, before.now)
        self.room = before.room
        self.seats = before.seats
        self.state = before.state

    @property
    def after(self) -> LoadedMatch:
        """The match with all that has been decided so far."""
        return self.before._replace(
            room=self.room, state=self.state, match=self.scribe.match, seats=self.seats
        )

    def cancel(self, by: str) -> None:
        """`by` is one of `CANCELLED_BY`."""
        self.scribe.write(referee.cancel(self.scribe.match))
        self.room = self.room._replace(cancelled_by=by)

    def update_seat(self, number: int, **fields: Any) -> None:
        record = self.seats[number]._replace(**fields)
        self.seats = (*self.seats[:number], record, *self.seats[number + 1 :])
