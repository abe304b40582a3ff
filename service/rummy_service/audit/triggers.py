"""Whether the database still refuses to change an event."""

from functools import reduce
from operator import or_

from sqlalchemy import text

from rummy_service.db.database import Database

_DELETE_UPDATE_TRUNCATE = 8 | 16 | 32
_POSTGRES = text("""
SELECT tgtype FROM pg_trigger JOIN pg_proc ON pg_proc.oid = tgfoid
WHERE tgrelid = 'events'::regclass AND tgenabled IN ('O', 'A') AND tgqual IS NULL
  AND tgattr = '' AND btrim(prosrc) = 'BEGIN RAISE EXCEPTION ''events are append-only''; END'
""")
_SQLITE = text("SELECT sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'events'")
_SQLITE_TRIGGERS = {
    f"CREATE TRIGGER {when} BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
    for when in (
        "events_no_update BEFORE UPDATE ON events",
        "events_no_delete BEFORE DELETE ON events",
        "events_no_replace BEFORE INSERT ON events WHEN EXISTS "
        "(SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq)",
    )
}


def are_in_force(db: Database) -> bool:
    if db.engine.dialect.name == "sqlite":
        return {row.sql for row in db.read(_SQLITE)} >= _SQLITE_TRIGGERS
    refused: int = reduce(or_, (row.tgtype for row in db.read(_POSTGRES)), 0)
    return refused & _DELETE_UPDATE_TRUNCATE == _DELETE_UPDATE_TRUNCATE
