"""What becomes of tournaments when an account ends, the database is restored, or a key changes."""

import logging
import secrets
from collections.abc import Iterator

from sqlalchemy import Connection, select

from rummy_core.refusals import Refusal
from rummy_service.features.tournaments import changes, members, store
from rummy_service.features.tournaments.members import UNFINISHED, Filters
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.referee import Step
from rummy_service.features.tournaments.rules.state import OPEN, State
from rummy_service.features.tournaments.store import Tournament
from rummy_service.features.tournaments.tables import tournaments
from rummy_service.platform.db.database import Database
from rummy_service.platform.keys import protection
from rummy_service.service import Service

logger = logging.getLogger(__name__)


def erase(service: Service, player: str) -> None:
    for tournament_id in members.every(service.db, Filters(player)):
        theirs = tournaments.c.id == tournament_id, tournaments.c.owner_id == player
        with service.db.transaction() as tx:
            tx.execute(tournaments.update().where(*theirs).values(name=None, metadata=None))
    leave_all(service, player)


def leave_all(service: Service, player: str, pool: str | None = None) -> None:
    def decide(_: Connection, locked: Tournament) -> list[Step]:
        state = locked.state
        if state.status == OPEN and locked.owner.player == player:
            return [referee.cancel("service")]
        is_playing = state.is_in(player) and not state.has_ended
        return [referee.withdraw(player, "service")] if is_playing else []

    _change_each(service, Filters(player, pool, status=UNFINISHED), decide)


def after_restore(service: Service, _went_back_to: int) -> None:
    """One that the backup shows as open may since have started, and so shown its secret."""

    def decide(_: Connection, locked: Tournament) -> list[Step]:
        return [referee.cancel("restore")] if locked.state.status == OPEN else []

    _change_each(service, Filters(status=(OPEN,)), decide)


def _change_each(service: Service, filters: Filters, decide: changes.Decide) -> None:
    for tournament_id in members.every(service.db, filters):
        try:
            changes.change(service, tournament_id, decide)
        except Refusal:
            logger.error("tournament %s is damaged; run `rummy audit`", tournament_id)


def reencrypt(db: Database, prefix: str) -> Iterator[bool]:
    stale = select(tournaments.c.id).where(~tournaments.c.protected.startswith(prefix))
    for (tournament_id,) in db.read(stale):
        try:
            with db.transaction() as tx:
                store.append(tx, _opened(tx, tournament_id), [])
        except Refusal:
            yield False
        else:
            yield True


def _opened(tx: Connection, tournament_id: str) -> Tournament:
    """If its key is lost, its log is taken as it stands, with a new invite and no secret."""
    row = store.read_row(tx, tournament_id, lock=True)
    if not protection.of(tx).is_lost(row.protected):
        return store.load(tx, tournament_id)
    if not (events := store.chained(tx, tournament_id, State(), row.seq)):
        raise store.damaged()
    protection.set_aside(tx, tournament_id, "tournament", row.protected)
    store.update(tx, tournament_id, due_at=0)
    return store.from_row(row, None, secrets.token_hex(16), State().after(events))
