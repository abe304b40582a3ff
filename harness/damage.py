"""Damage to a stored log, done behind the service's back."""

import json
from contextlib import contextmanager

from rummy_core.events import read_time


@contextmanager
def triggers_off(site):
    """Puts them back afterwards, as a forger would."""
    if site.kind == "postgres":
        site.sql("ALTER TABLE events DISABLE TRIGGER USER")
        again = ["ALTER TABLE events ENABLE TRIGGER USER"]
    else:
        found = site.sql("SELECT name, sql FROM sqlite_master WHERE name LIKE 'events_no_%'")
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
    rows = (
        f"('{match['id']}', {event['seq']}, {read_time(event['at'])}, '{event['type']}', "
        f"'{json.dumps(event['data'])}', {blob(site, bytes.fromhex(event['hash']))})"
        for event in events
    )
    with triggers_off(site):
        site.sql(f"DELETE FROM events WHERE match_id = '{match['id']}'")
    site.sql(f"INSERT INTO events (match_id, seq, at, type, data, hash) VALUES {', '.join(rows)}")
    set_columns(site, match, f"seq = {len(events)}, snapshot = NULL")


def unguard_events(site):
    """Drops the triggers that keep the log append-only."""
    if site.kind == "postgres":
        site.sql("DROP TRIGGER IF EXISTS events_append_only ON events")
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
