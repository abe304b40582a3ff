"""The tree and its texts, against RFC 6962 as it is written and the specifications' examples."""

from functools import cache
from hashlib import sha256

import pytest

from rummy_service.features.integrity.ledger.entries import BUNDLES, read_tile_path, tile_path
from rummy_service.features.integrity.ledger.merkle import (
    Frontier,
    LedgerDamaged,
    Tree,
    is_included,
    leaf_hash,
)
from rummy_service.features.integrity.ledger.notes import (
    Checkpoint,
    read_note,
    read_verifier_key,
    verifier_key,
)
from rummy_service.platform.keys.signing import SigningKey

LEAVES = [leaf_hash(b"%d" % number) for number in range(70_000)]


@cache
def root(start, stop):
    if stop - start < 2:
        return LEAVES[start] if stop > start else sha256().digest()
    split = start + max(2**n for n in range(20) if 2**n < stop - start)
    return sha256(b"\1" + root(start, split) + root(split, stop)).digest()


def reader(tiles):
    return lambda level, number, width: tiles.get((level, number), b"")[: 32 * width]


def test_a_tree_grown_in_any_steps_has_the_rfcs_root_and_proofs_at_each():
    frontier, tiles = Frontier(), {}
    sizes = [0, 1, 2, 3, 7, 255, 256, 257, 512, 1000, 65_535, 65_536, 65_537, 70_000]
    for size in sizes:
        tiles |= frontier.extend(LEAVES[frontier.size : size])
        tree = Tree(size, root(0, size), reader(tiles))
        frontier = tree.frontier(size)

        assert [tree.extends(n, root(0, n)) for n in sizes] == [n <= size for n in sizes]
        for position in {0, size // 3, size - 1} if size else ():
            path = tree.path(position)
            assert is_included(LEAVES[position], position, size, path, root(0, size))
            assert not is_included(LEAVES[position - 1], position, size, path, root(0, size))
            assert not is_included(LEAVES[position], position + 1, size, path, root(0, size))

    widths = {place: len(data) // 32 for place, data in tiles.items() if len(data) < 8192}
    assert (len(tiles), widths) == (277, {(0, 273): 112, (1, 1): 17, (2, 0): 1})


@pytest.mark.parametrize("changed", [(0, 0), (0, 2), (1, 0)])
@pytest.mark.parametrize("change", [lambda data: data[:-32], lambda data: data[:-1] + b"?"])
def test_no_hash_is_taken_from_a_changed_tile(changed, change):
    tiles = Frontier().extend(LEAVES[:600])
    tiles[changed] = change(tiles[changed])

    with pytest.raises(LedgerDamaged):
        Tree(600, root(0, 600), reader(tiles)).path(5)


def test_a_tile_has_one_path():
    for tile, path in [
        ((0, 1_234_067, 256), "0/x001/x234/067"),
        ((BUNDLES, 273, 112), "entries/273.p/112"),
        ((2, 0, 1), "2/000.p/1"),
    ]:
        assert (tile_path(*tile), read_tile_path(path)) == (path, tile)
    for path in "0/0 00/000 64/000 0/x000/001 0/000.p/0 0/000.p/256 0/000.p/300 0/000.p/01".split():  # noqa: SIM905
        assert read_tile_path(path) is None


def test_a_verifier_key_is_as_in_the_specifications_example():
    example = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k"

    assert verifier_key("example.com/foo", read_verifier_key(example)) == example
    assert read_verifier_key(example.replace("530d", "530e")) is None


def test_a_note_ignores_a_strangers_signature_and_rejects_a_false_one():
    key, stranger = SigningKey(b"1" * 32), SigningKey(b"2" * 32)
    checkpoint, keys = Checkpoint("rummy-ledger/1", 7, root(0, 7)), {key.id: key.public_key}
    note, other = checkpoint.signed_by(key), checkpoint.signed_by(stranger)

    assert read_note(other + note.partition("\n\n")[2]).signers(keys) == [key.id]
    assert read_note(other).signers(keys) == []
    with pytest.raises(LedgerDamaged, match="false signature"):
        read_note(note.replace("\n7\n", "\n8\n")).signers(keys)
