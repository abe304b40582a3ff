"""The jobs that add a finished match's results to records, and take a voided one's back."""

from collections.abc import Sequence
from contextlib import suppress

from rummy_core.events import read_time
from rummy_service.features.players.records import additions
from rummy_service.features.players.tables import COUNTS, records, results
from rummy_service.matches.store import log
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.db.sql import add_to
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

_TYPES = ("match_created", "seat_taken", "seat_left", "seat_resigned", "hand_ended", "match_ended")


def record_results(service: Service, jobs: Sequence[Job]) -> None:
    for job in jobs:
        # An earlier attempt has written them all, or none.
        with suppress(Duplicate):
            _record(service.db, job.match_id)


def take_back_results(service: Service, jobs: Sequence[Job]) -> None:
    # A void may overtake the job that it undoes.
    record_results(service, jobs)
    for job in jobs:
        added = additions(service.db, log.of_types(service.db, job.match_id, *_TYPES))
        unvoided = results.update().filter_by(match_id=job.match_id, voided=None)
        with service.db.transaction() as tx:
            if tx.execute(unvoided.values(voided=True)).rowcount:
                add_to(tx, records, [row | {name: -row[name] for name in COUNTS} for row in added])


def _record(db: Database, match_id: str) -> None:
    created, *middle, ended = story = log.of_types(db, match_id, *_TYPES)
    empty = {"player_id": None, "bot": None, "resigned_by": None}
    seats = [dict(empty) for _ in range(created["data"]["seats"])]
    for event in middle:
        data = event["data"]
        if event["type"] == "seat_resigned":
            seats[data["seat"]]["resigned_by"] = data["by"]
        elif event["type"] != "hand_ended":
            seats[data["seat"]] = empty | {"player_id": data.get("player"), "bot": data.get("bot")}
    ending = ended["data"]
    shared = {
        "match_id": match_id,
        "game": created["data"]["game"],
        "reason": ending["reason"],
        "ended_at": read_time(ended["at"]),
    }
    by_seat = [
        {**shared, **seat, "seat": n, "score": ending["scores"][n], "won": n == ending["winner"]}
        for n, seat in enumerate(seats)
    ]
    with db.transaction() as tx:
        tx.execute(results.insert().values(by_seat))
        add_to(tx, records, additions(tx, story))
