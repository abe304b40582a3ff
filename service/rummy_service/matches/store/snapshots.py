"""The cache of a match's state: reading it, and making it again from the log."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

import orjson

from rummy_core import shuffle
from rummy_core.events import Event, chain_hash
from rummy_core.match import NO_HASH, Match
from rummy_core.referee import Secrets
from rummy_core.replay import BadEvent, rebuild
from rummy_core.snapshot import from_snapshot, to_snapshot
from rummy_service.matches.store import encryption, log
from rummy_service.matches.store.locks import try_lock
from rummy_service.matches.store.quarantine import Damaged
from rummy_service.matches.store.records import Room, StoredMatch
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database, Reader
from rummy_service.platform.db.errors import Unavailable

# What the core raises on JSON of the wrong shape.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError)


def dump(match: Match) -> str:
    return orjson.dumps(to_snapshot(match)).decode()


def cleared(match: Match) -> Match:
    """What is kept of a packed match: enough for a list, which must not cost a replay of each."""
    is_chained = _commitment(match) == match.commitment
    return match._replace(hand=None, commitment="" if is_chained else match.commitment)


def load(stored: StoredMatch) -> Match | None:
    """None unless the cache is there, readable, this match's own and up to date."""
    if stored.state.snapshot is None:
        return None
    try:
        match = from_snapshot(orjson.loads(stored.state.snapshot))
        if match and not match.commitment:
            match = match._replace(commitment=_commitment(match))
    except _MALFORMED:
        return None
    return match if match and (match.id, match.seq) == (stored.room.id, stored.state.seq) else None


def from_log(db: Reader, stored: StoredMatch, seq: int) -> Match:
    """The match after event `seq`, by its log and its seed alone. Raises `Damaged`."""
    room = stored.room
    try:
        secrets = _secrets(db, room)
        match = rebuild(_chained(db, room.id, seq), secrets)
    except (BadEvent, *_MALFORMED) as error:
        # The referee's own words could name a hidden card.
        which = f"Event {error.seq}" if isinstance(error, BadEvent) else "An event"
        raise Damaged(room.id, f"{which} is not what the rules and the seed allow.") from None
    if match.id != room.id:
        raise Damaged(room.id, "It holds the log of another match.")
    if room.seed != encryption.LOST_SEED and match.commitment != shuffle.secret_of(room.seed, 0):
        raise Damaged(room.id, "Its seed does not lead to its commitment.")
    if stored.head and match.hash != stored.head.hash:
        raise Damaged(room.id, log.NOT_AS_WRITTEN)
    return match


def save(db: Database, stored: StoredMatch, match: Match) -> None:
    """Spares the next reader a replay, unless the match is busy, or the database cannot write."""
    unmoved = matches.update().where(
        matches.c.id == match.id,
        matches.c.seq == stored.state.seq,
        matches.c.protected_head.is_not_distinct_from(stored.state.protected_head),
    )
    with suppress(Unavailable), db.transaction() as tx:
        if stored.head and try_lock(tx, match.id):
            text, ended = dump(match), bool(match.reason)
            snapshot = encryption.snapshot_to_store(tx, match.id, stored.head, text, ended)
            tx.execute(unmoved.values(snapshot=snapshot))


def _commitment(match: Match) -> str:
    secret = match.secret
    for _ in match.deals:
        secret = shuffle.previous_secret(secret)
    return secret


def _secrets(db: Reader, room: Room) -> Secrets:
    if room.seed != encryption.LOST_SEED:
        return partial(shuffle.secret_of, room.seed)
    ended = log.of_types(db, room.id, "hand_ended")
    return {event["data"]["hand"]: event["data"]["secret"] for event in ended}.__getitem__


def _chained(db: Reader, match_id: str, seq: int) -> Iterator[Event]:
    previous = NO_HASH
    for event in log.read(db, match_id, range(1, seq + 1)):
        previous = chain_hash(previous, event["seq"], event["at"], event["type"], event["data"])
        if previous != event["hash"]:
            raise Damaged(match_id, f"Event {event['seq']} does not have its hash.")
        yield event
