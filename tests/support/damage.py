"""Damage to a stored log, done behind the service's back."""


def unguard_events(site):
    """Drops the triggers that keep the log append-only."""
    if site.kind == "postgres":
        site.sql("DROP TRIGGER IF EXISTS events_append_only ON events")
    else:
        site.sql("DROP TRIGGER IF EXISTS events_no_update")
        site.sql("DROP TRIGGER IF EXISTS events_no_delete")


def lose_event(site, match, seq):
    """Returns a function that restores it."""
    unguard_events(site)
    backup, where = f"lost_{match['id']}_{seq}", f"match_id = '{match['id']}' AND seq = {seq}"
    site.sql(f"CREATE TABLE {backup} AS SELECT * FROM events WHERE {where}")
    site.sql(f"DELETE FROM events WHERE {where}")
    return lambda: site.sql(f"INSERT INTO events SELECT * FROM {backup}")


def set_columns(site, match, assignments):
    site.sql(f"UPDATE matches SET {assignments} WHERE id = '{match['id']}'")
