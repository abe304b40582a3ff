"""Sending and hearing emotes. A match keeps those of the last minute, in one row."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, select

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_core.refusals import MATCH_OVER
from rummy_service.accounts import blocks
from rummy_service.features.live.tables import emotes
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.permissions import own_seat
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now, upsert
from rummy_service.platform.pubsub.notices import Notice
from rummy_service.service import Service

EMOTES = ("hello", "good_luck", "well_played", "thanks", "wow", "oops", "thinking", "good_game")
PER_MINUTE = 6
AFTER_END_SECONDS = 120
CHANNEL = "emotes:"
"""Before a match's id, the key under which its emotes are watched."""

_MINUTE_MS = 60_000

_TOO_LATE = MATCH_OVER.template("emote", "The match ended too long ago for an emote.")

_THE_ROW = emotes.c.match_id == bindparam("match")
_READ = select(emotes.c.latest, emotes.c.recent, Now()).where(_THE_ROW)
_WRITE = emotes.update().where(_THE_ROW)
_PURGE = emotes.delete().where(emotes.c.latest < Now() - _MINUTE_MS)


class Emote(NamedTuple):
    id: int
    at: int
    seat: int
    player: str
    emote: str
    only_for: Sequence[str] | None
    """Set if there is a block at the table: a reader with no token may be either side of it."""

    def view(self) -> Json:
        said = {"seat": self.seat, "player": self.player, "emote": self.emote}
        return {"id": str(self.id), "at": write_time(self.at), **said}


class TooSoon(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


def seconds_left(loaded: LoadedMatch) -> float:
    """For how much longer an ended match takes emotes."""
    return max(0, min(loaded.match.at - loaded.now, 0) / 1000 + AFTER_END_SECONDS)


def send(service: Service, loaded: LoadedMatch, player: str, word: str) -> Emote:
    match = loaded.match
    seat = loaded.seat if match.reason and loaded.seat is not None else own_seat(loaded)
    if match.reason and not seconds_left(loaded):
        raise _TOO_LATE()
    seated = {each.player for each in match.seats if each.player}
    blocked = blocks.with_player(service.db, player, seated)
    with service.db.transaction() as tx:
        # Updating a row that exists locks it, so a purge cannot come between.
        new = upsert(tx, emotes).values(match_id=match.id, latest=0, recent="[]")
        unchanged = {"latest": emotes.c.latest}
        tx.execute(new.on_conflict_do_update(index_elements=["match_id"], set_=unchanged))
        latest, stored, now = tx.execute(_READ, {"match": match.id}).one()
        recent = _recent(stored, now)
        if len(own := [each for each in recent if each.seat == seat]) >= PER_MINUTE:
            raise TooSoon((own[0].at + _MINUTE_MS - now) / 1000)
        only_for = sorted(seated - blocked) if blocked else None
        sent = Emote(max(now, latest + 1), now, seat, player, word, only_for)
        stored = orjson.dumps([*map(tuple, recent), tuple(sent)]).decode()
        tx.execute(_WRITE, {"match": match.id, "latest": sent.id, "recent": stored})
    service.relay.publish(Notice(CHANNEL + match.id, sent.id, "{}"))
    return sent


class Listener:
    """One reader's place among a match's emotes. With no `cursor` it starts from now."""

    def __init__(self, db: Database, match_id: str, reader: str | None, cursor: int | None) -> None:
        self._db, self._match, self._reader = db, {"match": match_id}, reader
        self.channel = CHANNEL + match_id
        if cursor is None:
            cursor = next((row.latest for row in db.read(_READ, self._match)), 0)
        self.cursor = cursor
        self._announced: int | None = None

    def take(self, announced: int) -> list[Json]:
        """What is new to this reader. It looks at first, and then when `announced` has changed."""
        if announced == self._announced:
            return []
        self._announced, new = announced, []
        for latest, stored, now in self._db.read(_READ, self._match):
            new = [each for each in _recent(stored, now) if each.id > self.cursor]
            self.cursor = latest
        senders = {each.player for each in new}
        blocked = blocks.with_player(self._db, self._reader, senders) if self._reader else set()
        return [
            each.view()
            for each in new
            if each.player not in blocked and (not each.only_for or self._reader in each.only_for)
        ]


def purge(db: Database) -> None:
    with db.transaction() as tx:
        tx.execute(_PURGE)


def _recent(stored: str, now: int) -> list[Emote]:
    # `abs`, so that a clock that is set back silences nobody.
    found = (Emote(*each) for each in orjson.loads(stored))
    return [each for each in found if abs(now - each.at) < _MINUTE_MS]
