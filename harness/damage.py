"""Damage to a stored match, done behind the service's back."""

import json
from contextlib import closing, contextmanager

from rummy_core.events import read_time
from rummy_service.matches.store import encryption, rows
from rummy_service.service import Service
from rummy_service.settings import read_settings


@contextmanager
def triggers_off(site):
    """Puts them back afterwards, as a forger would."""
    if site.kind == "postgres":
        again = [f"ALTER TABLE {table} ENABLE TRIGGER USER" for table in ("events", "packs")]
        for statement in again:
            site.sql(statement.replace("ENABLE", "DISABLE"))
    else:
        found = site.sql("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'")
        again = [sql for _, sql in found]
        for name, _ in found:
            site.sql(f"DROP TRIGGER {name}")
    yield
    for statement in again:
        site.sql(statement)


def blob(site, value):
    """Bytes as an SQL literal."""
    return f"'\\x{value.hex()}'" if site.kind == "postgres" else f"x'{value.hex()}'"


def replace_log(site, match, events):
    """Leaves no snapshot to contradict it."""
    values = (
        f"('{match['id']}', {event['seq']}, {read_time(event['at'])}, '{event['type']}', "
        f"'{json.dumps(event['data'])}', {blob(site, bytes.fromhex(event['hash']))})"
        for event in events
    )
    with triggers_off(site):
        site.sql(f"DELETE FROM events WHERE match_id = '{match['id']}'")
    site.sql(f"INSERT INTO events (match_id, seq, at, type, data, hash) VALUES {', '.join(values)}")
    set_columns(site, match, f"seq = {len(events)}, snapshot = NULL")


def rewrite_log(site, match, events):
    """As somebody who holds the service's key too, and so leaves the row authentic."""
    with _opened(site, match) as (db, (room, state, _, head)):
        head = head._replace(hash=events[-1]["hash"])
        stored = encryption.state_to_store(db, room, state, head)
    replace_log(site, match, events)
    set_columns(site, match, f"protected_head = '{stored.protected_head}'")


def snapshot_of(site, match):
    """Decrypted."""
    with _opened(site, match) as (_, stored):
        return stored.state.snapshot and stored.state.snapshot.rstrip()


def set_snapshot(site, match, text):
    """Encrypted, as a faulty release would write it."""
    with _opened(site, match) as (db, stored):
        snapshot = encryption.snapshot_to_store(db, match["id"], stored.head, text)
    set_columns(site, match, f"snapshot = '{snapshot}'")


@contextmanager
def _opened(site, match):
    with closing(Service(read_settings(site.env))) as service:
        yield service.db, encryption.opened(service.db, rows.read(service.db, match["id"])[0])


def unguard_events(site):
    """Drops the triggers that keep the log append-only."""
    if site.kind == "postgres":
        site.sql("DROP TRIGGER IF EXISTS events_append_only ON events")
        site.sql("DROP TRIGGER IF EXISTS events_no_delete ON events")
    else:
        site.sql("DROP TRIGGER IF EXISTS events_no_update")
        site.sql("DROP TRIGGER IF EXISTS events_no_delete")


def lose_event(site, match, seq):
    """Returns a function that restores it."""
    backup, where = f"lost_{match['id']}_{seq}", f"match_id = '{match['id']}' AND seq = {seq}"
    site.sql(f"CREATE TABLE {backup} AS SELECT * FROM events WHERE {where}")
    with triggers_off(site):
        site.sql(f"DELETE FROM events WHERE {where}")
    return lambda: site.sql(f"INSERT INTO events SELECT * FROM {backup}")


def set_columns(site, match, assignments):
    site.sql(f"UPDATE matches SET {assignments} WHERE id = '{match['id']}'")
