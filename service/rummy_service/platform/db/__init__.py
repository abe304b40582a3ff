"""The engine, the tables and the migrations. Nothing here knows Flask or the rules."""

from rummy_service.platform.db.database import Database
from rummy_service.platform.keys import protection
from rummy_service.settings import Settings


def open_database(settings: Settings) -> Database:
    """Connects on first use."""
    db = _open_backend(settings)
    protection.attach(db, settings)
    return db


def _open_backend(settings: Settings) -> Database:
    if settings.database_url.startswith("sqlite:"):
        from rummy_service.platform.db.sqlite import Sqlite

        return Sqlite(settings)
    # psycopg decides on import whether to cooperate with gevent, so it is imported last.
    from rummy_service.platform.db.postgres import Postgres

    return Postgres(settings)
