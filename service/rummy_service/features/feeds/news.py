"""Items that follow from no move, which any feature may put in an app's feed."""

from sqlalchemy import Connection, bindparam, select

from rummy_core.moves import Json
from rummy_service.features.feeds import appending, schemas
from rummy_service.features.feeds.items import NO_MATCH
from rummy_service.features.feeds.tables import feeds
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.http.fields import Answer

_RESTORE = select(feeds.c.restore_id).where(feeds.c.app_id == bindparam("app"))


class ItemType:
    """Made when its module is imported, as an error code is. That puts it in the spec."""

    def __init__(self, kind: str, data: type[Answer], description: str) -> None:
        self.kind = kind
        schemas.declare(kind, data, description)

    def add(self, tx: Connection, app: str, key: str, data: Json, match_id: str = NO_MATCH) -> None:
        """Adds the item and its webhook, unless this type already has one of this `key`.

        It locks the app's feed, so it should come last in its transaction. Keep personal data out
        of `data`: each `{"id": ...}` in its `players` gains an `external_id` when it is shown.
        """
        # What happens again after a restore must not pass for a repeat of the item that was lost.
        key = f"{self.kind} {key} {tx.scalar(_RESTORE, {'app': app})}"
        item = appending.row(app, key, match_id, self.kind, database_time(tx), data)
        appending.append(tx, app, [item])
