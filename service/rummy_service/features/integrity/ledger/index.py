"""Finding a match's entries, with proof that none has been hidden.

The tree can prove that an entry is there, but not that a match has no ending. A plain table would
let a forger delete the row of the true one. So the index is a hash trie, whose root is signed: a
top node, 256 middle nodes, and 65,536 buckets.
"""

import struct
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged

TOP, _MIDDLE, _BUCKETS = 0, 1, 257
NODES = _BUCKETS + 256 * 256
_LINK = 20
_NO_CHILDREN = bytes(256 * _LINK)
_RECORD = struct.Struct(">12s?IQ16s")

EMPTY_ROOT = sha256().hexdigest()


class Place(NamedTuple):
    ledger: int
    position: int
    leaf_start: bytes

    def holds(self, entry: Entry) -> bool:
        return entry.leaf.startswith(self.leaf_start)


class Places(NamedTuple):
    first: Place | None = None
    ending: Place | None = None


def nodes_of(match_id: str) -> tuple[int, int, int]:
    """The nodes on the way to a match."""
    return _way(_digest(match_id))


def root_of(nodes: Mapping[int, bytes]) -> str:
    return sha256(nodes.get(TOP, b"")).hexdigest()


def shrunk(node: int, data: bytes) -> bytes:
    """As it is stored. Until there are many matches, a parent's 5 kB are mostly empty links."""
    is_sparse = node < _BUCKETS and data.count(bytes(_LINK)) > 64
    return zlib.compress(data, 1) if is_sparse else data


def expanded(node: int, stored: bytes) -> bytes:
    """What is damaged comes back as it is, and so fails its check."""
    if node < _BUCKETS and len(stored) != len(_NO_CHILDREN):
        with suppress(zlib.error):
            return zlib.decompressobj().decompress(stored, len(_NO_CHILDREN) + 1)
    return stored


class Index:
    """Some of the trie's nodes. One that is not among them is taken to be empty."""

    def __init__(self, root: str = EMPTY_ROOT, nodes: Mapping[int, bytes] | None = None) -> None:
        self._root, self._nodes = root, dict(nodes or {})
        self._checked: set[int] = set()
        self._changed: set[int] = set()

    def find(self, match_id: str) -> Places:
        digest = _digest(match_id)
        bucket, key = self._nodes.get(self._check(digest), b""), digest[2:14]
        if key not in bucket:
            return Places()
        found = {
            is_ending: Place(*at) for k, is_ending, *at in _RECORD.iter_unpack(bucket) if k == key
        }
        return Places(found.get(False), found.get(True))

    def add(self, entry: Entry, leaf: bytes, ledger: int, position: int) -> None:
        digest = _digest(entry.match_id)
        bucket = self._check(digest)
        record = _RECORD.pack(digest[2:14], entry.is_ending, ledger, position, leaf)
        self._nodes[bucket] = self._nodes.get(bucket, b"") + record
        self._changed.add(bucket)

    def is_intact(self) -> bool:
        try:
            for bucket in range(256 * 256):
                self._check(bucket.to_bytes(2))
        except LedgerDamaged:
            return False
        return True

    def finish(self) -> tuple[str, dict[int, bytes]]:
        """The new root, and each node that has changed."""
        middles = self._link(self._changed, _BUCKETS, _MIDDLE)
        changed = self._changed | middles | self._link(middles, _MIDDLE, TOP)
        root = root_of(self._nodes) if changed else self._root
        return root, {node: self._nodes[node] for node in changed}

    def _link(self, children: Iterable[int], first_child: int, first_parent: int) -> set[int]:
        parents: dict[int, bytearray] = {}
        for child in children:
            offset, slot = divmod(child - first_child, 256)
            if (parent := first_parent + offset) not in parents:
                parents[parent] = bytearray(self._nodes.get(parent) or _NO_CHILDREN)
            parents[parent][slot * _LINK : (slot + 1) * _LINK] = _link_to(self._nodes[child])
        self._nodes.update({parent: bytes(data) for parent, data in parents.items()})
        return set(parents)

    def _check(self, digest: bytes) -> int:
        """Verifies each node on the path against its parent, once. Returns the bucket."""
        top, middle, bucket = _way(digest)
        for node, parent, slot in (
            (top, None, 0),
            (middle, top, digest[0]),
            (bucket, middle, digest[1]),
        ):
            if node in self._checked:
                continue
            data = self._nodes.get(node, b"")
            if parent is None:
                sound = sha256(data).hexdigest() == self._root
            else:
                links = self._nodes.get(parent) or _NO_CHILDREN
                sound = links[slot * _LINK : (slot + 1) * _LINK] == _link_to(data)
            if not sound:
                raise LedgerDamaged("Its index has been changed.")
            self._checked.add(node)
        return bucket


def _digest(match_id: str) -> bytes:
    return sha256(match_id.encode()).digest()


def _way(digest: bytes) -> tuple[int, int, int]:
    return TOP, _MIDDLE + digest[0], _BUCKETS + int.from_bytes(digest[:2])


def _link_to(node: bytes) -> bytes:
    return sha256(node).digest()[:_LINK] if node else bytes(_LINK)
