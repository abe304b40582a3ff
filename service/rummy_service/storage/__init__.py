"""Tables and queries. Nothing here knows Flask or the rules."""

from rummy_service.settings import Settings
from rummy_service.storage.database import Database


def open_database(settings: Settings) -> Database:
    """Connects on first use."""
    if settings.database_url.startswith("sqlite:"):
        from rummy_service.storage.sqlite import Sqlite

        return Sqlite(settings)
    # psycopg decides on import whether to cooperate with gevent, so it is imported last.
    from rummy_service.storage.postgres import Postgres

    return Postgres(settings)
