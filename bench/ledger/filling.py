"""Made-up matches and entries, written far faster than they could be played."""

import secrets

from rummy_service.features.integrity.ledger import queries, writer
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.integrity.ledger.records import read_head
from rummy_service.matches.store.events import events
from rummy_service.matches.store.tables import matches

_LAST_SEQ = 90
_TOGETHER = 30_000


def size_of(service):
    return read_head(queries.current(service.db).head).size


def grow_to(service, size):
    """Straight into the tree, with no match behind the entries."""
    key, head = service.keyring.key(), read_head(LedgerJob(service).begin().head)
    while missing := min(size - head.size, _TOGETHER):
        ids = [secrets.token_hex(8) for _ in range(missing // 2 + 1)]
        entries = [Entry(id_, seq, secrets.token_hex(32)) for id_ in ids for seq in (1, _LAST_SEQ)]
        with service.db.transaction() as tx:
            head, _ = writer.extend(tx, key, head, entries[:missing])


def add_finished_matches(service, count):
    """Each has its first and last event, and a row as wide as a real one."""
    ids = [secrets.token_hex(8) for _ in range(count)]
    row = dict.fromkeys(
        ("owner_kind", "owner_id", "pool", "visibility", "invite", "watch", "game", "nudges"),
        "x" * 16,
    )
    row |= {"autostart": True, "bots_only": False, "seed": bytes(32)}
    row |= {"status": "finished", "seq": _LAST_SEQ, "snapshot": secrets.token_hex(400)}
    event = {"at": 0, "type": "x", "data": "{}"}
    logged = [
        event | {"match_id": id_, "seq": seq, "hash": secrets.token_bytes(32)}
        for id_ in ids
        for seq in (1, _LAST_SEQ)
    ]
    with service.db.transaction() as tx:
        tx.execute(matches.insert(), [row | {"id": i, "created_at": n} for n, i in enumerate(ids)])
        tx.execute(events.insert(), logged)
