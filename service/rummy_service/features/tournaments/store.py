"""Reading and extending a tournament's log. Its encrypted head vouches for every event."""

import hmac
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Row, bindparam, select

from rummy_core.events import Event, chain_hash
from rummy_core.moves import Json
from rummy_service.features.tournaments.errors import TOURNAMENT_DAMAGED, not_found
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.referee import Step
from rummy_service.features.tournaments.rules.state import State
from rummy_service.features.tournaments.tables import tournament_events, tournaments
from rummy_service.matches.owners import Owner
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.cipher import Context, NotAuthentic

_PAGE = 500
_REMEMBERED = 64
_states: dict[str, State] = {}
"""The latest that this process has worked out. One is used only if it leads to the stored head."""

_ROW = select(tournaments, Now().label("now")).where(tournaments.c.id == bindparam("tournament"))
_LOCKED_ROW = _ROW.with_for_update()
_UPDATE = tournaments.update().where(tournaments.c.id == bindparam("tournament"))
_EVENTS = (
    select(tournament_events.c.event)
    .where(tournament_events.c.tournament_id == bindparam("tournament"))
    .where(tournament_events.c.seq.between(bindparam("first"), bindparam("last")))
    .order_by(tournament_events.c.seq)
)

damaged = TOURNAMENT_DAMAGED.template(
    "stored", "What is stored of this tournament is not what the service wrote."
)


class Tournament(NamedTuple):
    id: str
    owner: Owner
    pool: str
    visibility: str
    created_at: int
    name: str | None
    metadata: str | None
    secret: str | None
    """None if it went with a lost key."""
    invite: str
    state: State
    now: int
    rounds_seated: int = 0

    @property
    def own_strings(self) -> Json | None:
        return orjson.loads(self.metadata) if self.metadata else None

    def watch_key(self, match_id: str) -> str:
        """Derived, so that a bracket can link to its matches without loading each."""
        return hmac.digest(self.invite.encode(), match_id.encode(), "sha256")[:16].hex()


def load(db: Reader, tournament_id: str, *, lock: bool = False) -> Tournament:
    """It checks no permission."""
    row = read_row(db, tournament_id, lock=lock)
    try:
        secret, invite, head = orjson.loads(protection.of(db).decrypt(db, row.protected, _of(row)))
    except NotAuthentic:
        raise damaged() from None
    return from_row(row, secret, invite, _state(db, row.id, row.seq, head))


def read_row(db: Reader, tournament_id: str, *, lock: bool = False) -> Row[*tuple[Any, ...]]:
    for row in rows(db, _LOCKED_ROW if lock else _ROW, {"tournament": tournament_id}):
        return row
    raise not_found()


def from_row(row: Any, secret: str | None, invite: str, state: State) -> Tournament:
    facts = row.pool, row.visibility, row.created_at, row.name, row.metadata
    owner = Owner(row.owner_kind, row.owner_id)
    return Tournament(row.id, owner, *facts, secret, invite, state, row.now, row.rounds_seated)


def events(db: Reader, tournament_id: str, seqs: range) -> Iterator[Any]:
    """As they are stored, which nothing vouches for. None stands for one that is not JSON."""
    for first in seqs[::_PAGE]:
        if first > seqs.start:
            pacing.breathe()
        page = {
            "tournament": tournament_id,
            "first": first,
            "last": min(first + _PAGE - 1, seqs[-1]),
        }
        for (text,) in rows(db, _EVENTS, page):
            try:
                yield orjson.loads(text)
            except ValueError:
                yield None


def chained(db: Reader, tournament_id: str, after: State, last: int) -> list[Event] | None:
    """The events from that state to `last`. None unless each hash follows from the one before."""
    found, digest = list(events(db, tournament_id, range(after.seq + 1, last + 1))), after.hash
    with suppress(KeyError, TypeError, ValueError):
        for event in found:
            digest = chain_hash(digest, event["seq"], event["at"], event["type"], event["data"])
            if digest != event["hash"]:
                return None
        return found
    return None


def insert(tx: Connection, new: Tournament, created: Step, due_at: int) -> Tournament:
    facts = {name: getattr(new, name) for name in ("id", "pool", "visibility", "created_at")}
    facts |= {"owner_kind": new.owner.kind, "owner_id": new.owner.id, "name": new.name}
    unset = {"protected": "", "seq": 0, "status": "", "rounds_seated": 0}
    row = {"metadata": new.metadata, "due_at": due_at, "for_ledger": 1, **facts, **unset}
    tx.execute(tournaments.insert(), row)
    return append(tx, new, [created])


def append(tx: Connection, locked: Tournament, steps: Sequence[Step]) -> Tournament:
    """With no steps, it only encrypts the head again."""
    state, written = locked.state, []
    for step in steps:
        event = referee.as_event(state, step, locked.now)
        state = state.after([event])
        text = orjson.dumps(event).decode()
        written.append({"tournament_id": locked.id, "seq": state.seq, "event": text})
    if written:
        tx.execute(tournament_events.insert(), written)
    plain = orjson.dumps([locked.secret, locked.invite, state.hash])
    context = _context(locked.id, locked.owner, locked.pool, locked.visibility)
    values = {"protected": protection.of(tx).cipher.encrypt(plain, context)}
    ended = {"for_ledger": state.seq} if written and state.has_ended else {}
    update(tx, locked.id, seq=state.seq, status=state.status, **values, **ended)
    return locked._replace(state=state)


def update(tx: Connection, tournament_id: str, **values: object) -> None:
    tx.execute(_UPDATE.values(values), {"tournament": tournament_id})


def _state(db: Reader, tournament_id: str, seq: int, head: str) -> State:
    known = _states.get(tournament_id)
    for earlier in (known, State()) if known and known.seq <= seq else (State(),):
        later = chained(db, tournament_id, earlier, seq)
        if later is not None and (later[-1]["hash"] if later else earlier.hash) == head:
            state = earlier.after(later) if later else earlier
            _states.pop(tournament_id, None)
            _states[tournament_id] = state
            for oldest in list(_states)[:-_REMEMBERED]:
                _states.pop(oldest, None)
            return state
    raise damaged()


def _of(row: Any) -> Context:
    return _context(row.id, Owner(row.owner_kind, row.owner_id), row.pool, row.visibility)


def _context(tournament_id: str, owner: Owner, pool: str, visibility: str) -> Context:
    """Stored values depend on this, so it may never change."""
    return "tournament", tournament_id, *owner, pool, visibility
