"""The one way in which a tournament changes: under its lock, with all that must follow."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from rummy_service.features.tournaments import members, news, store
from rummy_service.features.tournaments.rules.referee import Step
from rummy_service.features.tournaments.rules.state import OPEN
from rummy_service.features.tournaments.store import Tournament
from rummy_service.platform import idempotency
from rummy_service.platform.identity import IdempotencyKey
from rummy_service.service import Service

SIGNAL = "tournaments"
"""Wakes this process's loop."""

Decide = Callable[[Connection, Tournament], Sequence[Step]]


def change(
    service: Service, tournament_id: str, decide: Decide, key: IdempotencyKey | None = None
) -> Tournament:
    with service.db.transaction() as tx:
        before = store.load(tx, tournament_id, lock=True)
        steps = decide(tx, before)
        idempotency.store_key(tx, key, idempotency.Done(tournament_id))
        after = write(tx, before, steps)
    if steps:
        service.signals[SIGNAL].set()
    return after


def write(tx: Connection, locked: Tournament, steps: Sequence[Step]) -> Tournament:
    if not steps:
        return locked
    after = store.append(tx, locked, steps)
    for kind, data in steps:
        if kind == "player_entered":
            members.put(tx, data["player"], after.id)
        elif kind == "player_withdrew" and data["player"] != after.owner.player:
            if locked.state.status == OPEN:
                members.remove(tx, data["player"], after.id)
            else:
                members.put(tx, data["player"], after.id, has_withdrawn=True)
    if after.state.status != OPEN:
        store.update(tx, after.id, due_at=0)
    if after.state.has_ended:
        news.tell_end(tx, after)
    return after
