"""An app's named queues: its own terms and stakes, for its own players."""

from hashlib import sha256
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, func, select

from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.accounts.tables import apps
from rummy_service.features.matchmaking import queries, terms
from rummy_service.features.matchmaking.errors import QUEUE_NOT_FOUND, TOO_MANY_QUEUES
from rummy_service.features.matchmaking.tables import queues
from rummy_service.features.matchmaking.terms import PAUSE, Request
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.errors import NOT_AN_APP
from rummy_service.platform.identity import APP, Principal

MOST = 200
"""For each app."""

_NO_QUEUE = QUEUE_NOT_FOUND.template("name", "Your app has no queue named {name:text}.")
_TOO_MANY = TOO_MANY_QUEUES.template("app", "An app may have {most} queues. Delete one first.")
_BY_APP = NOT_AN_APP.template(
    "queue_entry", "Only the app's backend enters players in queue {name:text}."
)
_SET_BY_QUEUE = INVALID_OPTIONS.template(
    "set_by_queue", "Queue {name:text} sets the terms, so leave out {field:text}."
)


class Queue(NamedTuple):
    pool: str
    name: str
    game: str
    seats: int
    options: Json
    rated: bool
    metadata: Json | None
    entry: str

    def to_text(self) -> str:
        return orjson.dumps(self._asdict(), option=orjson.OPT_SORT_KEYS).decode()

    @property
    def request(self) -> Request:
        edition = sha256(self.to_text().encode()).hexdigest()[:32]
        shared = self.pool, self.game, self.seats, self.options, self.rated
        return Request(*shared, queue=self.name, edition=edition)


def define(
    db: Database,
    app: str,
    name: str,
    *,
    metadata: Json | None = None,
    entry: str = "player",
    **asked: Any,
) -> Queue:
    wants = terms.on_any_terms(app, **asked)
    queue = Queue(app, name, wants.game, wants.seats, wants.options, wants.rated, metadata, entry)
    with db.transaction() as tx:
        if (old := _lock(tx, app, name)) == queue:
            return queue
        if old:
            _remove(tx, old)
        elif tx.execute(select(func.count()).where(queues.c.pool == app)).scalar_one() >= MOST:
            raise _TOO_MANY(most=MOST)
        tx.execute(queues.insert().values(pool=app, name=name, definition=queue.to_text()))
    return queue


def delete(db: Database, app: str, name: str) -> None:
    with db.transaction() as tx:
        if old := _lock(tx, app, name):
            _remove(tx, old)


def find(db: Reader, pool: str, name: str) -> Queue | None:
    found = rows(db, select(queues.c.definition).filter_by(pool=pool, name=name))
    return Queue(**orjson.loads(found[0][0])) if found else None


def of_pool(db: Reader, pool: str, skip: int, limit: int) -> list[Queue]:
    query = select(queues.c.definition).filter_by(pool=pool).order_by(queues.c.name)
    return [Queue(**orjson.loads(row[0])) for row in rows(db, query.offset(skip).limit(limit))]


def request_in(db: Reader, caller: Principal, pool: str, name: str, asked: Json) -> Request:
    """`asked` may repeat the queue's terms, and add a pause if the queue sets none."""
    queue = find(db, pool, name)
    if queue is None:
        raise _NO_QUEUE(name=name)
    if queue.entry == "app" and caller.role != APP:
        raise _BY_APP(name=name)
    wants, chosen = queue.request, asked.get("options", {})
    given = {option: value for option, value in chosen.items() if value is not None}
    options = with_defaults(GAMES[queue.game], queue.options | given)
    differing = [f for f in asked if f != "options" and asked[f] != getattr(wants, f)]
    differing += [each for each in given if options.get(each) != queue.options.get(each)]
    if field := next((each for each in differing if each != PAUSE), None):
        raise _SET_BY_QUEUE(name=name, field=field)
    return wants._replace(options=options | queue.options)


def _lock(tx: Connection, app: str, name: str) -> Queue | None:
    tx.execute(select(apps.c.id).where(apps.c.id == app).with_for_update(key_share=True))
    return find(tx, app, name)


def _remove(tx: Connection, queue: Queue) -> None:
    tx.execute(queues.delete().filter_by(pool=queue.pool, name=queue.name))
    queries.cancel_waiting(tx, queue.request.digest)
