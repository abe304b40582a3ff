"""Whether the database still refuses to change an event."""

from sqlalchemy import text

from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable

_DELETE_UPDATE, _TRUNCATE = 8 | 16, 32
_REFUSED = """
SELECT coalesce(bit_or(tgtype), 0) FROM pg_trigger JOIN pg_proc ON pg_proc.oid = tgfoid
WHERE tgrelid = '%s'::regclass AND tgenabled IN ('O', 'A') AND tgqual IS NULL
  AND tgattr = '' AND btrim(prosrc) = 'BEGIN RAISE EXCEPTION ''events are append-only''; END'
"""
_ON_EACH_SHARD = text("SELECT success, result FROM run_command_on_shards('events', :query)")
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
    [(refused,)] = db.read(text(_REFUSED % "events"))
    if (_DELETE_UPDATE | _TRUNCATE) & ~refused:
        return False
    # Citus puts no TRUNCATE trigger on a shard.
    shards = db.read(_ON_EACH_SHARD, {"query": _REFUSED}) if db.shards.exist else ()
    if silent := [result for answered, result in shards if not answered]:
        raise Unavailable(silent[0])
    return not any(_DELETE_UPDATE & ~int(result) for _, result in shards)
