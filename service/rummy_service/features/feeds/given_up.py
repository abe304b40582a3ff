"""Ending, in the feeds, the matches that a lost key has stopped, so that no stake is held for ever.

Such a match cannot be loaded, and its log cannot end. All that is told here is stored in plain.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, select

from rummy_core.events import Event
from rummy_core.moves import Json
from rummy_service.features.feeds import appending
from rummy_service.matches.announcements import ENDED
from rummy_service.matches.store import log, rows
from rummy_service.matches.store.quarantine import GIVEN_UP
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.jobs.outbox import FEED, Job

_GIVEN_UP = select(*matches.c["id", "seq", "pool", "queue", "owner_kind", "owner_id"]).where(
    matches.c.quarantine == GIVEN_UP
)


def tell(db: Database) -> None:
    for match in db.read(_GIVEN_UP):
        appending.append_announcements(db, [Job(match.id, match.seq, FEED)])
        events = log.of_types(db, match.id, "seat_taken", "seat_resigned", "hand_ended")
        ending = _ending(match, events)
        people = rows.people(db, [player["id"] for player in ending["players"]]).values()
        for app in filter(None, {match.pool, *(person.app_id for person in people)}):
            appending.say_who_moved(db, match.id, ending)
            with db.transaction() as tx:
                key, now = f"{match.id} {match.seq} given up", database_time(tx)
                appending.append(tx, app, [appending.row(app, key, match.id, ENDED, now, ending)])


def _ending(match: Row[*tuple[Any, ...]], events: Sequence[Event]) -> Json:
    def of_type(kind: str) -> list[Json]:
        return [event["data"] for event in events if event["type"] == kind]

    seats = dict(
        sorted({each["seat"]: each.get("player") for each in of_type("seat_taken")}.items())
    )
    resigned_by = {each["seat"]: each["by"] for each in of_type("seat_resigned")}
    hands = of_type("hand_ended")
    return {
        "seq": match.seq,
        "players": [
            {"id": player, "seat": seat, "resigned_by": resigned_by.get(seat)}
            for seat, player in seats.items()
            if player
        ],
        "winner": None,
        "reason": "cancelled",
        "scores": [sum(hand["points"] for hand in hands if hand["winner"] == n) for n in seats],
        "totals": None,
        "counted": False,
        "queue": match.queue,
        "tournament_id": match.owner_id if match.owner_kind == "tournament" else None,
        "cancelled_by": "operator",
    }
