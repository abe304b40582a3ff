"""RFC 6962 Merkle trees, read from and written as C2SP tiles."""

from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256

WIDTH = 256
"""Hashes in a full tile, and entries in a full bundle."""
EMPTY_ROOT = sha256().digest()

Fetch = Callable[[int, int, int], bytes]
"""A tile, given its level, number and width."""


class LedgerDamaged(Exception):
    """What is stored or served is not what was signed. The message is a sentence."""


def leaf_hash(entry: bytes) -> bytes:
    return sha256(b"\0" + entry).digest()


def is_included(leaf: bytes, position: int, size: int, path: Sequence[bytes], root: bytes) -> bool:
    siblings = list(_siblings(position, size))
    if not position < size or len(siblings) != len(path):
        return False
    for (start, _), sibling in zip(reversed(siblings), path, strict=True):
        leaf = _parent(sibling, leaf) if start < position else _parent(leaf, sibling)
    return leaf == root


def tile_width(size: int, level: int, number: int) -> int:
    return max(0, min(WIDTH, (size >> 8 * level) - WIDTH * number))


class Frontier:
    """The partial tile of each level: all that is needed to extend a tree, or to find its root."""

    def __init__(self, size: int = 0, tiles: Sequence[Sequence[bytes]] = ()) -> None:
        self.size = size
        self._tiles = [list(tile) for tile in tiles]

    @property
    def root(self) -> bytes:
        root = None
        for tile in self._tiles:
            stop = len(tile)
            while stop:
                start = stop & (stop - 1)
                subtree = _fold(tile[start:stop])
                root, stop = _parent(subtree, root) if root else subtree, start
        return root or EMPTY_ROOT

    def extend(self, leaves: Sequence[bytes]) -> dict[tuple[int, int], bytes]:
        """Returns each tile that has changed, by level and number."""
        changed: dict[tuple[int, int], bytes] = {}
        level, added = 0, list(leaves)
        while added:
            if level == len(self._tiles):
                self._tiles.append([])
            hashes, first = self._tiles[level] + added, self.size >> 8 * (level + 1)
            tiles = [hashes[start : start + WIDTH] for start in range(0, len(hashes), WIDTH)]
            changed |= {(level, first + n): b"".join(tile) for n, tile in enumerate(tiles)}
            self._tiles[level] = tiles[-1] if len(hashes) % WIDTH else []
            level, added = level + 1, [_fold(tile) for tile in tiles if len(tile) == WIDTH]
        self.size += len(leaves)
        return changed


class Tree:
    """The tree of one checkpoint. Each tile is verified against the root before it is used."""

    def __init__(self, size: int, root: bytes, fetch: Fetch) -> None:
        self.size, self._fetch = size, fetch
        self._tiles: dict[tuple[int, int], list[bytes]] = {}
        self._latest = -1
        if self.frontier(size).root != root:
            raise LedgerDamaged("Its tiles do not lead to the root in its checkpoint.")

    def frontier(self, size: int) -> Frontier:
        """As it was when the tree had this many entries."""
        counts = (size >> shift for shift in range(0, size.bit_length(), 8))
        return Frontier(
            size,
            [
                self._tile(level, count // WIDTH)[: count % WIDTH] if count % WIDTH else []
                for level, count in enumerate(counts)
            ],
        )

    def extends(self, size: int, root: bytes) -> bool:
        return size <= self.size and self.frontier(size).root == root

    def leaves(self, number: int) -> list[bytes]:
        return self._tile(0, number)

    def path(self, position: int) -> list[bytes]:
        """The inclusion proof of an entry, from its sibling up."""
        return [self._subtree(*span) for span in _siblings(position, self.size)][::-1]

    def _subtree(self, start: int, stop: int) -> bytes:
        count = stop - start
        if count & (count - 1):
            middle = _split(start, stop)
            return _parent(self._subtree(start, middle), self._subtree(middle, stop))
        level, height = divmod(count.bit_length() - 1, 8)
        number, first = divmod(start >> 8 * level, WIDTH)
        return _fold(self._tile(level, number)[first : first + 2**height])

    def _tile(self, level: int, number: int) -> list[bytes]:
        if (level, number) not in self._tiles:
            width = tile_width(self.size, level, number)
            data = self._fetch(level, number, width)
            hashes = [data[start : start + 32] for start in range(0, len(data), 32)]
            # The root vouches for a partial tile, and the level above for a full one.
            if len(data) != 32 * width or (
                width == WIDTH
                and _fold(hashes) != self._tile(level + 1, number // WIDTH)[number % WIDTH]
            ):
                raise LedgerDamaged(
                    f"Tile {number} of level {level} is missing or has been changed."
                )
            if width == WIDTH and level == 0:
                # Only the latest is kept, so that reading a whole tree takes little memory.
                self._tiles.pop((0, self._latest), None)
                self._latest = number
            self._tiles[level, number] = hashes
        return self._tiles[level, number]


def _parent(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


def _fold(hashes: Sequence[bytes]) -> bytes:
    """The root over a power of two of hashes."""
    while len(hashes) > 1:
        hashes = list(map(_parent, hashes[::2], hashes[1::2]))
    return hashes[0]


def _split(start: int, stop: int) -> int:
    return start + (1 << (stop - start - 1).bit_length() - 1)


def _siblings(position: int, size: int) -> Iterator[tuple[int, int]]:
    """The span of each subtree beside the way from the root down to an entry."""
    start, stop = 0, size
    while stop - start > 1:
        middle = _split(start, stop)
        yield (middle, stop) if position < middle else (start, middle)
        start, stop = (start, middle) if position < middle else (middle, stop)
