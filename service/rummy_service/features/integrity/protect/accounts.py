"""Converting the rows that sign somebody in."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, false, select

from rummy_service.accounts import tags
from rummy_service.accounts.tags import Tagged, Values
from rummy_service.platform.db.database import Database
from rummy_service.platform.identity import PLAYER
from rummy_service.platform.keys import protection

_PAGE = 200


def convert(db: Database, prefix: str, trusted: Counter[str]) -> Iterator[bool]:
    """For each row that was not under the first key, whether it was authentic, and now is.

    `trusted` counts, by table, those that no key was left to check.
    """
    for tagged in tags.ALL:
        [key] = tagged.table.primary_key
        is_guest = tagged.table.c.app_id.is_(None) if tagged is tags.PLAYERS else false()
        query = select(key, tagged.table.c.tag, is_guest).order_by(key).limit(_PAGE)
        page = db.read(query)
        while page:
            due = [id_ for id_, tag, guest in page if not (guest or str(tag).startswith(prefix))]
            # To wait for one lock while holding another could deadlock with a request.
            done = _tag(db, tagged, due, trusted, wait=False) if due else {}
            for busy in set(due).difference(done):
                done |= _tag(db, tagged, [busy], trusted, wait=True)
            yield from done.values()
            page = db.read(query.where(key > page[-1][0]))


def _tag(
    db: Database, tagged: Tagged, ids: Sequence[object], trusted: Counter[str], *, wait: bool
) -> dict[object, bool]:
    [key] = tagged.table.primary_key
    query = tagged.table.select().where(key.in_(ids)).with_for_update(skip_locked=not wait)
    with db.transaction() as tx:
        found = tx.execute(query).mappings().all()
        return {row[key]: _tag_row(tx, tagged, row, trusted) for row in found}


def _tag_row(tx: Connection, tagged: Tagged, row: Values, trusted: Counter[str]) -> bool:
    table, keys = tagged.table, protection.of(tx)
    [key] = table.primary_key
    if tagged is tags.PLAYERS and row["app_id"] is None:
        return True
    if keys.is_lost(row["tag"]):
        # A planted token of an app or an auditor would reach too far, and a true one is soon made.
        if tagged is tags.TOKENS and row["role"] != PLAYER:
            return bool(tx.execute(table.delete().where(key == row[key])))
        trusted[table.name] += 1
    elif not ((row["tag"] is None and keys.accepts_plain) or tagged.is_authentic(tx, row)):
        return False
    tx.execute(table.update().where(key == row[key]).values(tag=tagged.tag(tx, row)))
    return True
