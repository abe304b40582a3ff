"""Converting the rows that sign somebody in."""

from collections.abc import Iterator

from sqlalchemy import select, true

from rummy_service.accounts import tags
from rummy_service.accounts.tags import Tagged
from rummy_service.platform.db.database import Database

_PAGE = 200


def convert(db: Database, prefix: str) -> Iterator[bool]:
    """For each row that was not under the first key, whether it was authentic, and now is."""
    for tagged in (tags.TOKENS, tags.LINK_CODES, tags.RECOVERY_CODES, tags.PLAYERS):
        [key] = tagged.table.primary_key
        is_guest = tagged.table.c.app_id.is_(None) if tagged is tags.PLAYERS else ~true()
        query = select(key, tagged.table.c.tag, is_guest).order_by(key).limit(_PAGE)
        page = db.read(query)
        while page:
            due = [id_ for id_, tag, guest in page if not (guest or str(tag).startswith(prefix))]
            if due:
                yield from _tag(db, tagged, due)
            page = db.read(query.where(key > page[-1][0]))


def _tag(db: Database, tagged: Tagged, keys: list[object]) -> Iterator[bool]:
    """A row at a time, since holding several locks could deadlock with a request."""
    [key] = tagged.table.primary_key
    for each in keys:
        with db.transaction() as tx:
            query = tagged.table.select().where(key == each).with_for_update()
            row = tx.execute(query).mappings().first()
            if row is None:
                continue
            if is_authentic := tagged.is_authentic(tx, row):
                tx.execute(tagged.table.update().where(key == each).values(tag=tagged.tag(tx, row)))
        yield is_authentic
