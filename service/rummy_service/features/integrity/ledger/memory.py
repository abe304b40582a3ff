"""The last head that this machine saw, kept outside the database, where SQL cannot turn it back."""

from contextlib import suppress
from hashlib import sha256

import orjson

from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.records import LedgerHead, read_head
from rummy_service.platform.keys.key_files import keep_file
from rummy_service.settings import Settings


class Memory:
    def __init__(self, settings: Settings) -> None:
        self._folder = settings.data_dir
        database = sha256(settings.database_url.encode()).hexdigest()[:16]
        self._name = f"ledger-{database}.json"
        self._latest: LedgerHead | None = None

    def keep(self, head: LedgerHead) -> None:
        """Call this only once the head is committed."""
        if head != self._latest:
            self._latest = head
            keep_file(self._folder / self._name, orjson.dumps(head._asdict()).decode())

    def recall(self) -> list[LedgerHead]:
        """Of this database. Call this before reading the ledger, which may grow meanwhile."""
        return self._read(self._name) + ([self._latest] if self._latest else [])

    def recall_any(self) -> list[LedgerHead]:
        """Of every database, since a restored copy may have another URL."""
        return self._read("ledger-*.json")

    def _read(self, pattern: str) -> list[LedgerHead]:
        heads = []
        with suppress(OSError):
            for path in self._folder.glob(pattern):
                with suppress(OSError, LedgerDamaged):
                    heads.append(read_head(path.read_text("ascii", "replace")))
        return heads
