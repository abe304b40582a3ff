"""Where watched matches stand now, for readers who may have missed a notice."""

from collections.abc import Iterable

from sqlalchemy import BigInteger, bindparam, select

from rummy_service.storage.database import Notice, Reader
from rummy_service.storage.statements import Now, Statement, among, listed
from rummy_service.storage.tables import matches, members

_HEADS = select(matches.c.id, matches.c.seq, matches.c.nudges)
_OF_MATCHES = Statement(_HEADS.where(among(matches.c.id, "ids")))
_OF_PLAYERS = Statement(
    _HEADS.join_from(members, matches, matches.c.id == members.c.match_id).where(
        among(members.c.player_id, "ids"),
        members.c.ended_at >= Now() - bindparam("within", type_=BigInteger),
    )
)


def of_matches(db: Reader, ids: Iterable[str]) -> list[Notice]:
    return [Notice(*row) for row in db.rows(_OF_MATCHES, {"ids": listed(ids)})]


def of_players(db: Reader, ids: Iterable[str], ended_within_ms: int) -> list[Notice]:
    params = {"ids": listed(ids), "within": ended_within_ms}
    return [Notice(*row) for row in db.rows(_OF_PLAYERS, params)]
