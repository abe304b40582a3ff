"""One match: a single statement reads it with its caller, and a single one writes a change."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, bindparam, func, literal_column, select

from rummy_service.storage.database import Reader, Transaction
from rummy_service.storage.events import EventRow
from rummy_service.storage.players import Caller
from rummy_service.storage.retries import Retry
from rummy_service.storage.statements import Lines, Now, Row, Statement, insert_into
from rummy_service.storage.tables import (
    NOT_ENDED,
    events,
    idempotency_keys,
    matches,
    members,
    players,
    tokens,
)


class Room(NamedTuple):
    """The facts that stand beside the log."""

    id: str
    creator: str
    visibility: str
    invite: str
    watch: str
    autostart: bool
    seed: bytes
    kept_seats: str | None
    """In a rematch, the player for whom each seat is kept, joined by commas."""
    rematch: str | None
    created_at: int


class Standing(NamedTuple):
    """What every change rewrites."""

    status: str
    seq: int
    snapshot: str | None
    due_at: int | None
    bots_only: bool
    nudges: str


class Stored(NamedTuple):
    room: Room
    standing: Standing
    names: dict[str, str | None]
    now: int


# A name holds no control character, so a tab and a line feed can part them.
_NAMED = members.alias("named")
_NAMES = (
    select(Lines(players.c.id + "\t" + func.coalesce(players.c.name, "")))
    .join_from(_NAMED, players, players.c.id == _NAMED.c.player_id)
    .where(_NAMED.c.match_id == matches.c.id)
    .correlate(matches)
    .scalar_subquery()
)
COLUMNS = (*(matches.c[name] for name in Room._fields + Standing._fields), _NAMES, Now())
_ROOM_END = len(Room._fields)
_STANDING_END = _ROOM_END + len(Standing._fields)

_WITH_CALLER = (
    select(*COLUMNS, tokens.c.holder, tokens.c.role, tokens.c.fresh)
    .outerjoin_from(matches, tokens, tokens.c.hash == bindparam("token_hash"))
    .where(matches.c.id == bindparam("match_id"))
)
_READ = Statement(_WITH_CALLER)
_LOCK = Statement(_WITH_CALLER.with_for_update(of=matches, key_share=True))
_THE_MATCH = matches.c.id == bindparam("match")
_LINK = Statement(matches.update().where(_THE_MATCH).values(rematch=bindparam("rematch_id")))


def stored(row: Row) -> Stored:
    """From a row that starts with `COLUMNS`."""
    pairs = (line.split("\t") for line in (row[_STANDING_END] or "").split("\n") if line)
    return Stored(
        Room(*row[:_ROOM_END]),
        Standing(*row[_ROOM_END:_STANDING_END]),
        {player: name or None for player, name in pairs},
        row[_STANDING_END + 1],
    )


def read(
    db: Reader, match_id: str, token_hash: bytes | None, *, lock: bool
) -> tuple[Stored, Caller | None] | None:
    rows = db.rows(_LOCK if lock else _READ, {"match_id": match_id, "token_hash": token_hash})
    if not rows:
        return None
    row = rows[0]
    return stored(row), None if row[-3] is None else Caller(*row[-3:])


def link_rematch(tx: Transaction, match_id: str, rematch_id: str) -> None:
    tx.run(_LINK, {"match": match_id, "rematch_id": rematch_id})


class Change(NamedTuple):
    room: Room
    game: str
    standing: Standing
    events: Sequence[EventRow]
    joined: Collection[str]
    left: Collection[str]
    retry: tuple[str, Retry] | None
    """The player who asked under an idempotency key, and that key."""
    now: int


def save(tx: Transaction, change: Change) -> None:
    room, standing = change.room, change.standing
    first_seq = standing.seq - len(change.events) + 1
    params: dict[str, Any] = {"match": room.id, "now": change.now, "born": room.created_at}
    params.update(zip(_NEW_STANDING, standing, strict=True))
    if is_new := first_seq == 1:
        params |= {f"new_{name}": value for name, value in room._asdict().items()}
        params["new_game"] = change.game
    for n, event in enumerate(change.events):
        params.update(zip(_event_names(n), event, strict=True))
    params |= {f"joined_{n}": player for n, player in enumerate(change.joined)}
    params |= {f"left_{n}": player for n, player in enumerate(change.left)}
    if change.retry:
        player, (key, fingerprint) = change.retry
        params.update(
            retry_player_id=player,
            retry_key=key,
            retry_fingerprint=fingerprint,
            retry_seq=first_seq,
        )
    statement = _save(
        is_new,
        len(change.events),
        len(change.joined),
        len(change.left),
        standing.status == "finished" and bool(change.events),
        change.retry is not None,
    )
    tx.queue(statement, params)


_NEW_STANDING = [f"new_{name}" for name in Standing._fields]


@lru_cache(maxsize=256)
def _event_names(n: int) -> list[str]:
    return [f"event_{n}_{name}" for name in EventRow._fields]


@lru_cache(maxsize=512)
def _save(
    is_new: bool, written: int, joined: int, left: int, ended: bool, keyed: bool
) -> Statement:
    match, now = (
        bindparam("match", type_=matches.c.id.type),
        bindparam("now", type_=events.c.at.type),
    )
    standing: dict[str, Any] = {name: bindparam(f"new_{name}") for name in Standing._fields}
    clauses: list[ClauseElement] = [
        insert_into(matches, "new_")
        if is_new
        else matches.update().where(matches.c.id == match).values(standing)
    ]
    clauses += [insert_into(events, f"event_{n}_", match_id=match) for n in range(written)]
    born = bindparam("born", type_=members.c.created_at.type)
    for n in range(joined):
        row = {"match_id": match, "player_id": bindparam(f"joined_{n}"), "created_at": born}
        clauses.append(members.insert().values(**row, ended_at=literal_column(str(NOT_ENDED))))
    theirs = members.c.match_id == match
    for n in range(left):
        clauses.append(
            members.delete().where(theirs, members.c.player_id == bindparam(f"left_{n}"))
        )
    if ended:
        clauses.append(members.update().where(theirs).values(ended_at=now))
    if keyed:
        clauses.append(insert_into(idempotency_keys, "retry_", match_id=match, created_at=now))
    return Statement(*clauses)
