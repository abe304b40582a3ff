"""Where all that is watched stands now: the matches' logs, and their emotes."""

from collections.abc import Iterator, Sequence

from sqlalchemy import bindparam, select

from rummy_service.features.live.emotes import CHANNEL
from rummy_service.features.live.tables import emotes
from rummy_service.matches.store import heads
from rummy_service.platform.db.database import Database, Rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.pubsub.notices import Notice

_HEADS = select(emotes.c.match_id, emotes.c.latest)
_OF_MATCHES = _HEADS.where(emotes.c.match_id.in_(bindparam("ids")))
_LATELY = _HEADS.where(emotes.c.latest > Now() - 3000)

of_players = heads.of_players


def of_matches(db: Database, ids: Sequence[str]) -> list[Notice]:
    logs = [key for key in ids if not key.startswith(CHANNEL)]
    heard = [key.removeprefix(CHANNEL) for key in ids if key.startswith(CHANNEL)]
    found = heads.of_matches(db, logs) if logs else []
    return found + _notices(db.read(_OF_MATCHES, {"ids": heard}) if heard else ())


def changes(db: Database) -> Iterator[list[Notice]]:
    for notices in heads.changes(db):
        yield notices + _notices(db.read(_LATELY))


def _notices(found: Rows) -> list[Notice]:
    return [Notice(CHANNEL + match_id, latest, "{}") for match_id, latest in found]
