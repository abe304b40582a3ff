"""The ledger's entries, their bundles, and the paths at which tiles are served."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import orjson

from rummy_core.canonical import canonical
from rummy_core.verify.form import DIGEST, NUMBER, TEXT
from rummy_service.features.integrity.ledger.merkle import WIDTH, LedgerDamaged, leaf_hash

BUNDLES = -1
"""The level that stands for entry bundles."""

_PATH = re.compile(
    r"(entries|0|[1-5]?\d|6[0-3])/((?:x\d{3}/){0,2}\d{3})(?:\.p/([1-9]\d{0,2}))?", re.ASCII
)


class Entry(NamedTuple):
    match_id: str
    seq: int
    hash: str

    @property
    def is_ending(self) -> bool:
        return self.seq > 1

    def encode(self) -> bytes:
        return canonical(self._asdict())

    @property
    def leaf(self) -> bytes:
        return leaf_hash(self.encode())


def read_entry(data: bytes) -> Entry:
    try:
        entry = Entry(**orjson.loads(data))
    except (ValueError, TypeError):
        entry = Entry("", 0, "")
    if not (TEXT.fits(entry.match_id) and NUMBER.fits(entry.seq) and DIGEST.fits(entry.hash)):
        raise LedgerDamaged("It holds an entry that names no event of a match.")
    # Another spelling would hash differently, and so slip past a search for its leaf.
    if not 0 < entry.seq < 2**31 or entry.encode() != data:
        raise LedgerDamaged("It holds an entry that is not in canonical form.")
    return entry


def bundle(entries: Iterable[bytes]) -> bytes:
    return b"".join(len(entry).to_bytes(2) + entry for entry in entries)


def unbundle(data: bytes) -> list[bytes]:
    entries, start = [], 0
    while start < len(data):
        stop = start + 2 + int.from_bytes(data[start : start + 2])
        entries.append(data[start + 2 : stop])
        start = stop
    return entries


def tile_path(level: int, number: int, width: int) -> str:
    *upper, last = (group.zfill(3) for group in f"{number:,}".split(","))
    name = "entries" if level == BUNDLES else str(level)
    path = "/".join([name, *(f"x{group}" for group in upper), last])
    return path if width == WIDTH else f"{path}.p/{width}"


def read_tile_path(path: str) -> tuple[int, int, int] | None:
    """The level, number and width. Each tile has one spelling."""
    if found := _PATH.fullmatch(path):
        level = BUNDLES if found[1] == "entries" else int(found[1])
        tile = level, int(re.sub(r"\D", "", found[2])), int(found[3] or WIDTH)
        if tile[2] <= WIDTH and tile_path(*tile) == path:
            return tile
    return None
