"""Starting and extending a ledger, in a transaction that holds its lock."""

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from rummy_core.events import write_time
from rummy_service.features.integrity.ledger import index, queries
from rummy_service.features.integrity.ledger.entries import BUNDLES, Entry, bundle, unbundle
from rummy_service.features.integrity.ledger.index import Index, nodes_of
from rummy_service.features.integrity.ledger.merkle import (
    EMPTY_ROOT,
    WIDTH,
    LedgerDamaged,
    leaf_hash,
)
from rummy_service.features.integrity.ledger.queries import Row
from rummy_service.features.integrity.ledger.records import (
    ORIGIN,
    ORIGIN_PREFIX,
    LedgerHead,
    Start,
    read_head,
    signed,
)
from rummy_service.platform import operator_log
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.keys.signing import SigningKey


def start(
    tx: Connection, key: SigningKey, last: Row | None, reason: str, *, adopt_index: bool = False
) -> tuple[Start, LedgerHead]:
    """An empty tree under a new origin. The index carries on, so no match is entered again."""
    origin, now = ORIGIN_PREFIX + secrets.token_hex(8), database_time(tx)
    named = last.origin if last and ORIGIN.fits(last.origin) else None
    record, commands = Start(origin, write_time(now), reason, named), operator_log.EMPTY
    index_root = index.root_of(queries.nodes(tx, [index.TOP]))
    if last:
        with suppress(LedgerDamaged):
            old = read_head(last.head)
            # Ledgers are ordered by this time, so two must not share a millisecond.
            at = write_time(now + 1 if old.at == record.at else now)
            record = record._replace(at=at, previous_size=old.size, previous_root=old.root)
            commands = old.commands, old.commands_hash
            index_root = index_root if adopt_index else old.index_root
    number = last.number + 1 if last else 1
    head = LedgerHead(
        number, origin, record.at, 0, EMPTY_ROOT.hex(), index_root, *commands, [key.id]
    )
    row = Row(
        number, origin, signed(record, key), signed(head, key), head.checkpoint.signed_by(key)
    )
    queries.insert(tx, row)
    return record, read_head(row.head)


def extend(
    tx: Connection, key: SigningKey, head: LedgerHead, entries: Sequence[Entry]
) -> tuple[LedgerHead, list[Entry]]:
    """Adds each entry that is not there yet, and signs. `head` must be trusted.

    Returns the new head, and the entries that were refused because they contradict the ledger.
    """
    wanted = {node for entry in entries for node in nodes_of(entry.match_id)}
    trie = Index(head.index_root, queries.nodes(tx, wanted))
    added: list[bytes] = []
    refused: dict[str, Entry] = {}
    for entry in entries:
        if place := trie.find(entry.match_id)[entry.is_ending]:
            if not place.holds(entry):
                refused[entry.match_id] = entry
        elif entry.match_id not in refused:
            encoded = entry.encode()
            trie.add(entry, leaf_hash(encoded), head.number, head.size + len(added))
            added.append(encoded)
    after = _append(tx, head, added) if added else head
    index_root, nodes = trie.finish()
    queries.save_nodes(tx, nodes)
    commands, commands_hash = operator_log.follow(tx, head.commands, head.commands_hash)
    after = after._replace(
        index_root=index_root,
        commands=commands,
        commands_hash=commands_hash,
        signers=list(dict.fromkeys([*head.signers, key.id])),
    )
    text = signed(after, key)
    queries.update(tx, head.number, text, after.checkpoint.signed_by(key))
    return read_head(text), list(refused.values())


def _append(tx: Connection, head: LedgerHead, added: Sequence[bytes]) -> LedgerHead:
    tree = queries.tree(tx, head)
    first, width = divmod(head.size, WIDTH)
    kept = unbundle(queries.tile(tx, head.number, BUNDLES, first, width)) if width else []
    if width and _leaves(kept) != tree.leaves(first):
        raise LedgerDamaged(f"Bundle {first} is missing or has been changed.")
    frontier, entries = tree.frontier(head.size), [*kept, *added]
    tiles = frontier.extend(_leaves(added))
    for number, begin in enumerate(range(0, len(entries), WIDTH), first):
        tiles[BUNDLES, number] = bundle(entries[begin : begin + WIDTH])
    queries.save_tiles(tx, head.number, tiles)
    return head._replace(size=frontier.size, root=frontier.root.hex())


def _leaves(entries: Iterable[bytes]) -> list[bytes]:
    return list(map(leaf_hash, entries))
