"""Lists of matches, newest first: a player's own, the lobby, and an auditor's."""

from functools import cache
from typing import NamedTuple

from sqlalchemy import BigInteger, Integer, Text, bindparam, literal_column, select, tuple_

from rummy_service.storage.database import Reader
from rummy_service.storage.matches import COLUMNS, Stored, stored
from rummy_service.storage.statements import Statement
from rummy_service.storage.tables import NOT_ENDED, matches, members


class Filters(NamedTuple):
    player: str | None = None
    visibility: str | None = None
    status: str | None = None
    game: str | None = None
    since: int | None = None
    """Created at this time or later."""
    until: int | None = None
    """Created before this time."""


Cursor = tuple[int, str]
"""The `created_at` and id of the last match of the page before."""


def page(db: Reader, filters: Filters, after: Cursor | None, limit: int) -> list[Stored]:
    # The cursor and `until` are one bound: both say "older than this".
    until = (NOT_ENDED if filters.until is None else filters.until, "")
    before_at, before_id = min(after or until, until)
    params = filters._asdict() | {
        "since": filters.since or 0,
        "before_at": before_at,
        "before_id": before_id,
        "limit": limit,
    }
    statement = _page(
        filters.player is not None, filters.visibility, filters.status, bool(filters.game)
    )
    return [stored(row) for row in db.rows(statement, params)]


@cache
def _page(by_player: bool, visibility: str | None, status: str | None, by_game: bool) -> Statement:
    query = select(*COLUMNS).select_from(matches)
    created_at, match_id = matches.c.created_at, matches.c.id
    if by_player:
        created_at, match_id = members.c.created_at, members.c.match_id
        query = query.join(members, match_id == matches.c.id)
        query = query.where(members.c.player_id == bindparam("player"))
        if status in ("waiting", "playing"):
            query = query.where(members.c.ended_at == literal_column(str(NOT_ENDED)))
    # These two are spelt out in the SQL, so that the planner can choose a partial index.
    if visibility:
        query = query.where(matches.c.visibility == literal_column(_WORDS[visibility]))
    if status:
        query = query.where(matches.c.status == literal_column(_WORDS[status]))
    if by_game:
        query = query.where(matches.c.game == bindparam("game"))
    before = tuple_(bindparam("before_at", type_=BigInteger), bindparam("before_id", type_=Text))
    return Statement(
        query.where(created_at >= bindparam("since"), tuple_(created_at, match_id) < before)
        .order_by(created_at.desc(), match_id.desc())
        .limit(bindparam("limit", type_=Integer))
    )


_WORDS = {word: f"'{word}'" for word in ("public", "private", "waiting", "playing", "finished")}
