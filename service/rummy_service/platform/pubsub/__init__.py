"""Waking whoever waits for a match to move, whichever process it moved in."""

from pathlib import Path

from rummy_service.platform.db.database import Database
from rummy_service.platform.pubsub.notices import Transport
from rummy_service.platform.pubsub.sqlite import Polling
from rummy_service.settings import Settings


def open_transport(settings: Settings, db: Database) -> Transport:
    if db.engine.dialect.name == "sqlite":
        return Polling(db, Path(settings.database_url.removeprefix("sqlite:///")))
    from rummy_service.platform.pubsub.postgres import ListenNotify

    return ListenNotify(settings, db)
