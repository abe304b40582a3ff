"""Whether the database still refuses to change a log: its events, or its packs."""

from sqlalchemy import text

from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable

_DELETE_UPDATE, _TRUNCATE = 8 | 16, 32
# A function is known by a digest of its text, as migration 0001 or 0018 wrote it. The second lets
# packed events be deleted, and so counts for nothing else.
_REFUSED = """
SELECT coalesce(bit_or(CASE encode(sha256(convert_to(prosrc, 'UTF8')), 'hex')
    WHEN 'b27635c35b4798eaf3d1cecde547171005ab1fbfb98cfd774bbc8778e7d3b188' THEN tgtype
    WHEN '6abc4d3139bf45bfa5293bcfafa36883ed062f0a57478fd84f8fb388ae967cc7' THEN tgtype & {packed}
END), 0) FROM pg_trigger JOIN pg_proc ON pg_proc.oid = tgfoid
WHERE tgrelid = '{table}'::regclass AND tgenabled IN ('O', 'A') AND tgqual IS NULL AND tgattr = ''
"""
_ONCE_PACKED = {"events": 8, "packs": 0}
_ON_EACH_SHARD = text(
    "SELECT success, result FROM run_command_on_shards(CAST(:table AS regclass), :query)"
)
_SQLITE = text("SELECT sql FROM sqlite_master WHERE type = 'trigger'")
_SQLITE_TRIGGERS = {
    f"CREATE TRIGGER {when} BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
    for when in (
        "events_no_update BEFORE UPDATE ON events",
        "events_no_delete BEFORE DELETE ON events WHEN NOT EXISTS (SELECT 1 FROM packs "
        "WHERE match_id = OLD.match_id AND OLD.seq BETWEEN first_seq AND last_seq)",
        "events_no_replace BEFORE INSERT ON events WHEN EXISTS "
        "(SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq)",
        "packs_no_update BEFORE UPDATE ON packs",
        "packs_no_delete BEFORE DELETE ON packs",
        "packs_no_replace BEFORE INSERT ON packs WHEN EXISTS "
        "(SELECT 1 FROM packs WHERE match_id = NEW.match_id AND first_seq = NEW.first_seq)",
    )
}


def are_in_force(db: Database) -> bool:
    if db.engine.dialect.name == "sqlite":
        return {row.sql for row in db.read(_SQLITE)} >= _SQLITE_TRIGGERS
    return all(_is_guarded(db, table) for table in _ONCE_PACKED)


def _is_guarded(db: Database, table: str) -> bool:
    query = _REFUSED.format(table=table, packed=_ONCE_PACKED[table])
    [(refused,)] = db.read(text(query))
    if (_DELETE_UPDATE | _TRUNCATE) & ~refused:
        return False
    # Citus puts no TRUNCATE trigger on a shard.
    query = _REFUSED.format(table="%s", packed=_ONCE_PACKED[table])
    shards = db.read(_ON_EACH_SHARD, {"table": table, "query": query}) if db.shards.exist else ()
    if silent := [result for answered, result in shards if not answered]:
        raise Unavailable(silent[0])
    return not any(_DELETE_UPDATE & ~int(result) for _, result in shards)
