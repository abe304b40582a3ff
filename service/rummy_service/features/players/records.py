"""Each player's record: what a finished match adds to it, and reading it."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import select

from rummy_core.events import Event
from rummy_core.moves import Json
from rummy_service.accounts.queries import find_players
from rummy_service.features.players.tables import COUNTS, records
from rummy_service.platform.db.database import Reader, rows

_COUNTED_AS = {"gin": "gins", "big_gin": "gins", "undercut": "undercuts"}


def additions(db: Reader, events: Sequence[Event]) -> list[Json]:
    """A row for each player. What a bot made of a seat that they had resigned is not theirs."""
    created, ending = events[0]["data"], events[-1]["data"]
    if "deal" in created or ending["reason"] in ("cancelled", "expired"):
        return []
    sitters = {e["data"]["seat"]: e["data"] for e in events if e["type"] == "seat_taken"}
    counts = {seat: Counter(played=1) for seat, sitter in sitters.items() if sitter.get("player")}
    playing = dict(counts)
    for event in events:
        data = event["data"]
        if event["type"] == "seat_resigned":
            playing.pop(data["seat"]).update(resigned=1)
        elif event["type"] == "hand_ended" and data["outcome"] != "abandoned":
            for each in playing.values():
                each.update(hands=1)
            if winner := playing.get(data["winner"]):
                winner.update(hands_won=1, points=data["points"])
                if feat := _COUNTED_AS.get(data["outcome"]):
                    winner[feat] += 1
    if winner := playing.get(ending["winner"]):
        winner.update(won=1)
    ids = {seat: sitters[seat]["player"] for seat in counts}
    people = {each.id for each in find_players(db, list(ids.values())) if not each.program}
    return [
        {"player_id": ids[seat], "game": created["game"]}
        | {"against": "people" if len(people | {ids[seat]}) == created["seats"] else "bots"}
        | {name: each[name] for name in COUNTS}
        for seat, each in counts.items()
    ]


def of_player(db: Reader, player: str) -> Json:
    """By game, then against `people` and `bots`."""
    found: Json = {}
    for row in rows(db, select(records).where(records.c.player_id == player)):
        blank = {against: dict.fromkeys(COUNTS, 0) for against in ("people", "bots")}
        found.setdefault(row.game, blank)[row.against] = dict(zip(COUNTS, row[3:], strict=True))
    return found
