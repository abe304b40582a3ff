"""What a monitor remembers, in a SQLite file: keys, checkpoints, entries and findings."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.integrity.ledger.merkle import WIDTH, Frontier
from rummy_service.features.integrity.ledger.notes import Checkpoint

_APPLICATION_ID = int.from_bytes(b"rum1")
_TABLES = (
    "keys (id TEXT PRIMARY KEY, public_key TEXT NOT NULL)",
    "ledgers (origin TEXT PRIMARY KEY, size INT NOT NULL, root BLOB NOT NULL, note TEXT)",
    "entries (ledger INT, position INT, match_id TEXT, seq INT, hash BLOB, lost INT DEFAULT 0,"
    " PRIMARY KEY (ledger, position)) WITHOUT ROWID",
    "findings (kind TEXT, why TEXT, evidence TEXT, accepted INT DEFAULT 0, UNIQUE (kind, why))",
)
_LEDGER = "(SELECT rowid FROM ledgers WHERE origin = ?)"


class Unusable(Exception):
    """The message follows the file's name."""


class Finding(NamedTuple):
    kind: str
    why: str
    evidence: Sequence[str] = ()
    """Signed checkpoints, or the ids of matches."""


class State:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        self._connection = connection

    def keys(self) -> dict[str, str]:
        return dict(self._sql("SELECT id, public_key FROM keys"))

    def pin(self, keys: Mapping[str, str]) -> None:
        self._connection.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?)", keys.items())

    def ledgers(self) -> dict[str, Checkpoint]:
        found = self._sql("SELECT origin, size, root FROM ledgers ORDER BY rowid")
        return {row[0]: Checkpoint(*row) for row in found}

    def note(self, origin: str) -> str | None:
        """The last signed checkpoint that was seen of a ledger."""
        [(note,)] = self._sql("SELECT note FROM ledgers WHERE origin = ?", (origin,))
        return note and str(note)

    def advance(self, checkpoint: Checkpoint, note: str | None = None) -> None:
        self._sql(
            "INSERT INTO ledgers VALUES (?, ?, ?, ?) ON CONFLICT (origin) DO UPDATE SET "
            "size = excluded.size, root = excluded.root, note = coalesce(excluded.note, note)",
            (*checkpoint, note),
        )

    def add(self, origin: str, position: int, entry: Entry) -> list[Entry]:
        """Returns what the monitor already holds for the same end of the same match."""
        held = self._sql(
            "SELECT seq, hash FROM entries WHERE match_id = ? AND (seq > 1) = ? AND NOT lost",
            (entry.match_id, entry.is_ending),
        ).fetchall()
        row = origin, position, entry.match_id, entry.seq, bytes.fromhex(entry.hash)
        self._sql(f"REPLACE INTO entries VALUES ({_LEDGER}, ?, ?, ?, ?, 0)", row)
        return [Entry(entry.match_id, seq, digest.hex()) for seq, digest in held]

    def root_at(self, origin: str, size: int) -> bytes:
        query = f"SELECT match_id, seq, hash FROM entries WHERE ledger = {_LEDGER} AND position < ?"
        found, frontier = self._sql(f"{query} ORDER BY position", (origin, size)), Frontier()
        while page := found.fetchmany(WIDTH):
            frontier.extend([Entry(id_, seq, digest.hex()).leaf for id_, seq, digest in page])
        return frontier.root

    def lose(self, origin: str, size: int) -> list[str]:
        """Sets aside the entries from `size` on, and returns their matches' ids."""
        tail, values = f"ledger = {_LEDGER} AND position >= ? AND NOT lost", (origin, size)
        lost = self._sql(f"SELECT DISTINCT match_id FROM entries WHERE {tail}", values).fetchall()
        self._sql(f"UPDATE entries SET lost = 1 WHERE {tail}", values)
        return sorted(match_id for (match_id,) in lost)

    def keep(self, finding: Finding) -> None:
        values = finding.kind, finding.why, json.dumps(finding.evidence)
        self._sql("INSERT OR IGNORE INTO findings VALUES (?, ?, ?, 0)", values)

    def findings(self) -> list[Finding]:
        found = self._sql(
            "SELECT kind, why, evidence FROM findings WHERE NOT accepted ORDER BY rowid"
        )
        return [Finding(kind, why, json.loads(evidence)) for kind, why, evidence in found]

    def accept(self, finding: Finding) -> None:
        self._sql("UPDATE findings SET accepted = 1 WHERE kind = ? AND why = ?", finding[:2])


@contextmanager
def opened_state(path: Path) -> Iterator[State]:
    """One transaction, so that a run that is stopped leaves the file as it was."""
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            _prepare(connection)
            yield State(connection)
            connection.commit()
    except sqlite3.Error as error:
        raise Unusable(f"It cannot be used as a monitor's state: {error}.") from None


def _prepare(connection: sqlite3.Connection) -> None:
    [(application,)] = connection.execute("PRAGMA application_id")
    if application == _APPLICATION_ID:
        return
    if application or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Unusable("It is another program's database, and has been left alone.")
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    for table in _TABLES:
        connection.execute(f"CREATE TABLE {table}")
    connection.execute("CREATE INDEX entries_by_match ON entries (match_id)")
