"""Migrating an empty database quickly, by repeating the statements of this process's first time."""

from threading import get_ident

from sqlalchemy import Engine, event, inspect

from rummy_service.platform.db.migrate import upgrade

_STATEMENTS = {}
"""By dialect. Alembic takes several times longer to write them than a database to run them."""


def migrate(db):
    with db.migrating() as connection:
        dialect, is_empty = connection.dialect.name, not inspect(connection).get_table_names()
        if is_empty and dialect in _STATEMENTS:
            for statement in _STATEMENTS[dialect]:
                connection.exec_driver_sql(*statement)
            return
    written = _upgrade_and_record(db)
    # Nothing is written if another process got there first.
    if is_empty and written:
        _STATEMENTS[dialect] = written


def _upgrade_and_record(db):
    written, thread = [], get_ident()

    def record(_connection, _cursor, statement, parameters, *_):
        is_read = statement.lstrip().startswith(("SELECT", "PRAGMA", "BEGIN", "SET", "SHOW"))
        if get_ident() == thread and not is_read:
            written.append((statement, parameters))

    event.listen(Engine, "after_cursor_execute", record)
    try:
        upgrade(db)
    finally:
        event.remove(Engine, "after_cursor_execute", record)
    return written
