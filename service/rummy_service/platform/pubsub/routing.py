"""The table of who watches what, through which a notice reaches only the listeners that want it.

A channel for each match would need no table. But PostgreSQL compares every notice with every
channel of every listener, so a move would cost more with each open stream, wherever it is.
"""

from collections.abc import Mapping, Sequence

import orjson
from sqlalchemy import text

from rummy_service.platform.db.database import Database

# Each is safe to send twice, and none waits for a disk or a standby: the table is unlogged.
_ADD = text("""
INSERT INTO subscriptions (key, listener) SELECT unnest(CAST(:keys AS text[])), :listener
ON CONFLICT DO NOTHING RETURNING 1
""")
_REMOVE = text(
    "DELETE FROM subscriptions WHERE key = ANY(:keys) AND listener = :listener RETURNING 1"
)
_PURGE = text("""
WITH gone AS (
    DELETE FROM subscriptions
    WHERE listener = :also OR listener NOT IN (SELECT pid FROM pg_stat_activity) RETURNING 1
) SELECT count(*) FROM gone
""")
# One look-up for all the keys, so that even a plan made for an empty table reads it only once.
_NOTIFY = text("""
SELECT pg_notify('rummy_' || listener, :heading || string_agg(DISTINCT line COLLATE "C", ''))
FROM subscriptions, jsonb_to_recordset(CAST(:lines AS jsonb) -> key) AS _(part integer, line text)
WHERE key = ANY(ARRAY(SELECT jsonb_object_keys(CAST(:lines AS jsonb)))) AND listener <> :sender
GROUP BY listener, part
""")


def channel_of(listener: int) -> str:
    """A listener goes by the process id of its connection's backend."""
    return f"rummy_{listener}"


def add(db: Database, listener: int, keys: list[str]) -> None:
    db.read(_ADD, {"listener": listener, "keys": keys})


def remove(db: Database, listener: int, keys: list[str]) -> None:
    db.read(_REMOVE, {"listener": listener, "keys": keys})


def purge(db: Database, *, also: int = 0) -> None:
    """Drops the rows of listeners whose connections have ended, and `also` those of this one."""
    db.read(_PURGE, {"also": also})


def notify(
    db: Database, sender: int, heading: str, lines: Mapping[str, Sequence[Mapping[str, object]]]
) -> None:
    """Each key has its `line`s. Those of one `part` that a listener wants share a payload."""
    params = {"sender": sender, "heading": heading, "lines": orjson.dumps(lines).decode()}
    db.read(_NOTIFY, params)
