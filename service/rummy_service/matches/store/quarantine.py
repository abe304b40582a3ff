"""Setting a damaged match aside: its own routes refuse, and lists and the sweep pass it by."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, func, select

from rummy_core.refusals import Refusal
from rummy_service.matches.errors import MATCH_QUARANTINED
from rummy_service.matches.store.locks import try_lock
from rummy_service.matches.store.tables import QUARANTINED, matches
from rummy_service.platform.db.database import Database, Reader
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.scans import scan

logger = logging.getLogger(__name__)

GIVEN_UP = "It was given up when its key was lost."
"""Its hand in play can never be revealed, so its log cannot end. It counts as cancelled."""

_COUNT = select(func.count()).where(QUARANTINED, matches.c.quarantine != GIVEN_UP)
_ALL = select(matches.c.id, matches.c.quarantine).where(QUARANTINED).order_by(matches.c.id)

_DAMAGED = MATCH_QUARANTINED.template(
    "damaged", "What is stored of this match is damaged. It is set aside for the operator."
)
_CANCELLED = MATCH_QUARANTINED.template(
    "given_up", "This match was cancelled, because the service lost the key to its cards."
)


class Quarantined(Refusal):
    """`why` is a sentence for the operator. It is logged, so it never names a card or a secret."""

    def __init__(self, match_id: str, why: str) -> None:
        super().__init__(MATCH_QUARANTINED, (_CANCELLED if why == GIVEN_UP else _DAMAGED).detail())
        self.match_id = match_id
        self.why = why


class Damaged(Quarantined):
    """Found just now, and not yet recorded."""


def quarantine(db: Database, match_id: str, why: str) -> bool:
    """Call this outside any transaction. False if the match is locked, or there is none.

    The first reason stays, until `rummy matches rebuild` lifts it.
    """
    mark = matches.update().where(matches.c.id == match_id, matches.c.quarantine.is_(None))
    with db.transaction() as tx:
        if not try_lock(tx, match_id):
            return False
        is_new = tx.execute(mark.values(quarantine=why, due_at=None)).rowcount
    if is_new:
        logger.error("match %s is quarantined: %s", match_id, why)
    return True


@contextmanager
def on_damage(db: Reader) -> Iterator[None]:
    """Records any damage found in the block. A transaction leaves that to the block round it."""
    try:
        yield
    except Damaged as damage:
        if isinstance(db, Connection):
            raise
        # If it cannot be recorded now, the next reader finds it again.
        with suppress(Unavailable):
            quarantine(db, damage.match_id, damage.why)
        raise Quarantined(damage.match_id, damage.why) from None


def count(db: Database) -> int:
    return sum(number for (number,) in scan(db, _COUNT))


def reasons(db: Database) -> dict[str, str]:
    """By match id."""
    return {row.id: row.quarantine for row in db.read(_ALL)}
