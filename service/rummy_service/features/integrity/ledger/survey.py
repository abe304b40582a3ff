"""Reading every ledger from its first entry, to find what is not as it was signed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rummy_service.features.integrity.ledger import index, queries
from rummy_service.features.integrity.ledger.entries import BUNDLES, Entry, read_entry, unbundle
from rummy_service.features.integrity.ledger.index import Index
from rummy_service.features.integrity.ledger.merkle import (
    WIDTH,
    Frontier,
    LedgerDamaged,
    leaf_hash,
    tile_width,
)
from rummy_service.features.integrity.ledger.records import LedgerHead
from rummy_service.matches.store.log import give_way
from rummy_service.platform.db.database import Database

_NODES_A_PAGE = 1024


class Survey(NamedTuple):
    """Tiles and the index follow from the entries, and so can be made again."""

    ruined: list[LedgerHead]
    """The ledgers whose entries do not lead to their root."""
    tiles: dict[int, dict[tuple[int, int], bytes]]
    """For each other ledger that has wrong tiles, the right ones."""
    index_root: str
    nodes: dict[int, bytes]


def entries(db: Database, head: LedgerHead) -> Iterator[Entry]:
    """Those that can be read. Only a survey says whether they are the ones that were signed."""
    for found in _bundles(db, head):
        for data in found:
            with suppress(LedgerDamaged):
                yield read_entry(data)


def survey(db: Database, heads: Sequence[LedgerHead]) -> Survey:
    ruined, mended, trie = [], {}, Index()
    for head in heads:
        frontier, tiles = Frontier(), {}
        for found in _bundles(db, head):
            leaves = list(map(leaf_hash, found))
            for position, (data, leaf) in enumerate(zip(found, leaves, strict=True), frontier.size):
                with suppress(LedgerDamaged):
                    trie.add(read_entry(data), leaf, head.number, position)
            for (level, number), data in frontier.extend(leaves).items():
                width = tile_width(head.size, level, number)
                is_final = len(data) == 32 * width
                if is_final and queries.tile(db, head.number, level, number, width) != data:
                    tiles[level, number] = data
        if frontier.root.hex() != head.root:
            ruined.append(head)
        elif tiles:
            mended[head.number] = tiles
    return Survey(ruined, mended, *trie.finish())


def stored_nodes(db: Database) -> dict[int, bytes]:
    stored: dict[int, bytes] = {}
    for first in range(0, index.NODES, _NODES_A_PAGE):
        stored |= queries.nodes_between(db, range(first, first + _NODES_A_PAGE))
    return stored


def wrong_nodes(stored: dict[int, bytes], right: dict[int, bytes]) -> dict[int, bytes]:
    """What each node that differs from `right` should hold."""
    due = {node: right.get(node, b"") for node in stored.keys() | right.keys()}
    return {node: data for node, data in due.items() if stored.get(node, b"") != data}


def _bundles(db: Database, head: LedgerHead) -> Iterator[list[bytes]]:
    for number in range(-(-head.size // WIDTH)):
        width = tile_width(head.size, 0, number)
        found = unbundle(queries.tile(db, head.number, BUNDLES, number, width))
        if not found:
            return
        yield found
        give_way()
