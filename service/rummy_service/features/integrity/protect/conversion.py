"""The whole of a conversion. Each row is a transaction, so it can stop anywhere and start again."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from rummy_service.features import installed
from rummy_service.features.integrity.protect import accounts, matches
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.matches.store.snapshots import FromLaterRelease
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Locked
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.keys import protection

SETTLE_MS = 5000
"""By then every process that has no keys has noticed the record, and has stopped writing."""

_PASSES = 3


@dataclass
class Result:
    converted: int = 0
    forged_matches: dict[str, str] = field(default_factory=dict)
    """Why each is in quarantine."""
    forged_rows: int = 0
    unfinished: str | None = None


def protect(db: Database, progress: Callable[[], object]) -> Result:
    """It finishes only after a pass that found nothing to do."""
    keys, result = protection.of(db), Result()
    keys.prepare()
    assert keys.record is not None
    assert keys.cipher is not None
    if not keys.record.complete:
        left = keys.record.began_at + SETTLE_MS - database_time(db)
        time.sleep(min(max(left, 0), SETTLE_MS) / 1000)
    for _ in range(_PASSES):
        before = result.converted
        _pass(db, keys.cipher.prefix, result, progress)
        if not result.unfinished and result.converted == before:
            keys.finish()
            return result
    result.unfinished = result.unfinished or (
        "Rows are still being written under another key, or none. Give every server these keys, "
        "in this order"
    )
    return result


def _pass(db: Database, prefix: str, result: Result, progress: Callable[[], object]) -> None:
    result.unfinished, result.forged_rows = None, 0
    for match_id in matches.pending(db, prefix):
        try:
            matches.convert(db, match_id)
            result.converted += 1
            progress()
        except Quarantined as forged:
            result.forged_matches[match_id] = forged.why
        except Locked:
            result.unfinished = f"Another session holds the lock of match {match_id}. End it"
        except FromLaterRelease:
            result.unfinished = f"A later release wrote match {match_id}. Install that release"
    for convert in (accounts.convert, *(feature.reencrypt for feature in installed())):
        for is_authentic in convert(db, prefix):
            result.converted += is_authentic
            result.forged_rows += not is_authentic
            progress()
