"""Reading and writing the ledger's own tables."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Table, bindparam, func, select

from rummy_service.features.integrity.ledger.entries import BUNDLES, bundle, unbundle
from rummy_service.features.integrity.ledger.index import expanded, nodes_of, shrunk
from rummy_service.features.integrity.ledger.merkle import Tree
from rummy_service.features.integrity.ledger.records import LedgerHead
from rummy_service.features.integrity.ledger.tables import ledger_index, ledger_tiles, ledgers
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import upsert

Tiles = Mapping[tuple[int, int], bytes]
"""By level and number."""


class Row(NamedTuple):
    """A ledger as it is stored, which nothing vouches for yet."""

    number: int
    origin: str
    start: str
    head: str
    checkpoint: str


_ALL = select(ledgers).order_by(ledgers.c.number)
_CURRENT = select(ledgers).where(
    ledgers.c.number == select(func.max(ledgers.c.number)).correlate(None).scalar_subquery()
)
_NUMBERED = select(ledgers).where(ledgers.c.number == bindparam("number"))
_NAMED = select(ledgers).where(ledgers.c.origin == bindparam("origin"))
_STARTS = select(ledgers.c.start).where(ledgers.c.start.like(bindparam("pattern")))
_LOCK = _NUMBERED.with_for_update(skip_locked=True)
_WITH_NODES = _CURRENT.add_columns(
    *(
        select(ledger_index.c.data).where(ledger_index.c.node == bindparam(name)).scalar_subquery()
        for name in ("top", "middle", "bucket")
    )
)
_TILE = select(ledger_tiles.c.data).where(
    *(ledger_tiles.c[name] == bindparam(name) for name in ("ledger", "level", "number"))
)
_NODES = select(ledger_index).where(ledger_index.c.node.in_(bindparam("nodes")))
_BETWEEN = select(ledger_index).where(
    ledger_index.c.node.between(bindparam("first"), bindparam("last"))
)
_UPDATE = ledgers.update().where(ledgers.c.number == bindparam("ledger"))


def every(db: Reader) -> list[Row]:
    return [Row(*row) for row in rows(db, _ALL)]


def current(db: Reader) -> Row | None:
    return _one(rows(db, _CURRENT))


def current_unless(head: ColumnElement[str]) -> Select[int]:
    return _CURRENT.with_only_columns(ledgers.c.number).where(ledgers.c.head != head)


def numbered(db: Reader, number: int) -> Row | None:
    return _one(rows(db, _NUMBERED, {"number": number}))


def named(db: Reader, origin: str) -> Row | None:
    return _one(rows(db, _NAMED, {"origin": origin}))


def starts_naming(db: Reader, reason: str) -> list[str]:
    return [row[0] for row in rows(db, _STARTS, {"pattern": f'%"{reason}"%'})]


def lock(tx: Connection, row: Row | None) -> bool:
    """Whether `row` is still the current ledger, unchanged, and now this transaction's to extend.

    With no row there is nothing to lock, and the primary key lets one first ledger in.
    """
    if row and not tx.execute(_LOCK, {"number": row.number}).all():
        return False
    return current(tx) == row


def current_with_nodes(db: Reader, match_id: str) -> tuple[Row | None, dict[int, bytes]]:
    """One statement, so that the nodes on the way to a match are those of that very head."""
    way = nodes_of(match_id)
    for row in rows(db, _WITH_NODES, dict(zip(("top", "middle", "bucket"), way, strict=True))):
        return Row(*row[:-3]), dict(zip(way, map(_node, way, row[-3:]), strict=True))
    return None, {}


def nodes(db: Reader, wanted: Collection[int]) -> dict[int, bytes]:
    return {node: _node(node, data) for node, data in rows(db, _NODES, {"nodes": list(wanted)})}


def nodes_between(db: Reader, span: range) -> dict[int, bytes]:
    found = rows(db, _BETWEEN, {"first": span[0], "last": span[-1]})
    return {node: _node(node, data) for node, data in found}


def tile(db: Reader, ledger: int, level: int, number: int, width: int) -> bytes:
    """A tile only grows, so its start is the same tile of any earlier checkpoint."""
    found = rows(db, _TILE, {"ledger": ledger, "level": level, "number": number})
    data = _bytes(found[0][0]) if found else b""
    return bundle(unbundle(data)[:width]) if level == BUNDLES else data[: 32 * width]


def tree(db: Reader, head: LedgerHead) -> Tree:
    return Tree(head.size, bytes.fromhex(head.root), partial(tile, db, head.number))


def insert(tx: Connection, row: Row) -> None:
    tx.execute(ledgers.insert(), row._asdict())


def update(tx: Connection, number: int, head: str, checkpoint: str) -> None:
    tx.execute(_UPDATE, {"ledger": number, "head": head, "checkpoint": checkpoint})


def save_tiles(tx: Connection, ledger: int, tiles: Tiles) -> None:
    values = [
        {"ledger": ledger, "level": level, "number": number, "data": data}
        for (level, number), data in tiles.items()
    ]
    _save(tx, ledger_tiles, values)


def save_nodes(tx: Connection, changed: Mapping[int, bytes]) -> None:
    values = [{"node": node, "data": shrunk(node, changed[node])} for node in sorted(changed)]
    _save(tx, ledger_index, values)


def _save(tx: Connection, table: Table, values: list[dict[str, Any]]) -> None:
    if values:
        insert = upsert(tx, table)
        replace = {"data": insert.excluded.data}
        tx.execute(
            insert.on_conflict_do_update(index_elements=table.primary_key, set_=replace), values
        )


def _one(found: Sequence[Sequence[Any]]) -> Row | None:
    return Row(*found[0]) if found else None


def _node(node: int, stored: object) -> bytes:
    return expanded(node, _bytes(stored))


def _bytes(stored: object) -> bytes:
    """SQLite keeps whatever it is given, in a column of any type."""
    return stored if isinstance(stored, bytes) else b""
