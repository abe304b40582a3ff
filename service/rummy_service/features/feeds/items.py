"""A feed's item, from its row to what its app is shown."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from sqlalchemy import bindparam, case, select

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts.tables import players
from rummy_service.features.feeds.tables import feed_items
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Reader, rows

NO_MATCH = ""
"""The `match_id` of an item that is about something else."""


class Item(NamedTuple):
    position: int
    id: str
    match_id: str
    type: str
    at: int
    data: str


COLUMNS = [feed_items.c[name] for name in Item._fields]

MOST_PAGE_BYTES = 2**20
_AT_ONCE = 100

# As `LoadedMatch.sees_metadata` has it.
_ITS_READER = case(
    (matches.c.owner_kind.in_(["player", "app"]), matches.c.owner_id), else_=matches.c.pool
)
_METADATA = select(matches.c.id, matches.c.metadata, _ITS_READER).where(
    matches.c.id.in_(bindparam("ids"))
)
_EXTERNAL_IDS = select(players.c.id, players.c.external_id, players.c.app_id).where(
    players.c.id.in_(bindparam("ids"))
)


def page_for(db: Reader, app: str, items: Sequence[Item]) -> list[Json]:
    """The first of these, and as many more as fit in `MOST_PAGE_BYTES`."""
    page: list[Json] = []
    size = 0
    for start in range(0, len(items), _AT_ONCE):
        for item in shown_to(db, app, items[start : start + _AT_ONCE]):
            size += len(orjson.dumps(item)) + 1
            if page and size > MOST_PAGE_BYTES:
                return page
            page.append(item)
    return page


def shown_to(db: Reader, app: str, items: Sequence[Item]) -> list[Json]:
    """With this app's own `metadata` and `external_id`s, and nobody else's."""
    if not items:
        return []
    facts = [orjson.loads(item.data) for item in items]
    concerned = {player["id"] for each in facts for player in each.get("players", ())}
    # The app is checked here: in SQL it would tempt a plan that reads all of the app's rows.
    metadata, external_ids = (
        {key: value for key, value, owner in rows(db, query, {"ids": list(ids)}) if owner == app}
        for query, ids in (
            (_METADATA, {item.match_id for item in items}),
            (_EXTERNAL_IDS, concerned),
        )
    )
    for item, data in zip(items, facts, strict=True):
        for player in data.get("players", ()):
            player["external_id"] = external_ids.get(player["id"])
        if item.match_id != NO_MATCH:
            data["match_id"] = item.match_id
            data["metadata"] = orjson.loads(metadata.get(item.match_id) or "{}")
    return [
        {"id": item.id, "type": item.type, "timestamp": write_time(item.at), "data": data}
        for item, data in zip(items, facts, strict=True)
    ]
