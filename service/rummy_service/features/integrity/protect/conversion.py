"""The whole of a conversion. It commits as it goes, so it can stop anywhere and start again."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from rummy_service.features import installed
from rummy_service.features.integrity.protect import accounts, matches
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Locked
from rummy_service.platform.keys import protection

_PASSES = 3


@dataclass
class Result:
    converted: int = 0
    forged_matches: dict[str, str] = field(default_factory=dict)
    """Why each is in quarantine."""
    forged_rows: int = 0
    trusted: Counter[str] = field(default_factory=Counter)
    """By table, the rows whose key was lost, and that were taken as they stood."""
    unfinished: str | None = None

    @property
    def exit_code(self) -> int:
        return int(bool(self.forged_matches or self.forged_rows))


def convert(db: Database, progress: Callable[[], object]) -> Result:
    """It is finished only after a pass that found nothing to do. The caller then records that."""
    keys, result = protection.of(db), Result()
    keys.prepare()
    for _ in range(_PASSES):
        before = result.converted
        _pass(db, keys.cipher.prefix, result, progress)
        if not result.unfinished and result.converted == before:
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
            matches.convert(db, match_id, result.trusted)
            result.converted += 1
            progress()
        except Quarantined as forged:
            result.forged_matches[match_id] = forged.why
        except Locked:
            result.unfinished = f"Another session holds the lock of match {match_id}. End it"
    of_features = (feature.reencrypt(db, prefix) for feature in installed())
    for rows in (accounts.convert(db, prefix, result.trusted), *of_features):
        for is_authentic in rows:
            result.converted += is_authentic
            result.forged_rows += not is_authentic
            progress()
