"""A match's row, which is always stored encrypted.

Three values protect it, each bound to the match. `seed` holds the seed and the invite and watch
keys, and authenticates the facts of the room that never change. `protected_head` holds the hash of
the last event and who may take each seat. `snapshot` is bound to that hash.
"""

from collections.abc import Sequence

import orjson

from rummy_core.match import Match
from rummy_service.matches.store import deflating
from rummy_service.matches.store.quarantine import GIVEN_UP, Damaged
from rummy_service.matches.store.records import (
    MatchState,
    ProtectedHead,
    Room,
    SeatRecord,
    StoredMatch,
)
from rummy_service.platform.db.database import Reader
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.cipher import Context, NotAuthentic

SEED_BYTES = 32
LOST_SEED = bytes(SEED_BYTES)
"""Stands for a seed whose key was lost, in a match whose log reveals every secret that it used."""

_HIDDEN = "ENCRYPTED"
"""In place of an invite or watch key. What a caller gives is lowered, so it can never match."""
_PADDED_TO = 256
"""A snapshot's exact length could say something of its cards."""


def room_to_store(db: Reader, room: Room) -> Room:
    cipher = protection.of(db).cipher
    plain = room.seed + f"{room.invite} {room.watch}".encode()
    seed = cipher.encrypt(plain, _of_room(room)).encode()
    return room._replace(seed=seed, invite=_HIDDEN, watch=_HIDDEN)


def state_to_store(db: Reader, room: Room, state: MatchState, head: ProtectedHead) -> MatchState:
    cipher, ended = protection.of(db).cipher, state.status == "finished"
    context = _of_head(room.id, room.rematch, state.clock_from)
    return state._replace(
        protected_head=cipher.encrypt(orjson.dumps(tuple(head)), context),
        snapshot=state.snapshot and snapshot_to_store(db, room.id, head, state.snapshot, ended),
    )


def snapshot_to_store(
    db: Reader, match_id: str, head: ProtectedHead, text: str, ended: bool = False
) -> str:
    if ended:
        # It hides no card any more, so its length may show.
        plain = deflating.deflate(text, match_id, head.hash)
    else:
        plain = text.encode()
        plain += b" " * (-len(plain) % _PADDED_TO)
    return protection.of(db).cipher.encrypt(plain, ("snapshot", match_id, head.hash))


def head_of(match: Match, seats: Sequence[SeatRecord]) -> ProtectedHead:
    claims = [(seat.kept_for, seat.declined_by, seat.removed) for seat in seats]
    return ProtectedHead(match.hash, [] if match.deals else claims)


def with_claims(head: ProtectedHead, seats: Sequence[SeatRecord]) -> tuple[SeatRecord, ...]:
    """The table `seats` is not believed about who may sit, or look."""
    claims = head.claims or [(None, None, None)] * len(seats)
    return tuple(
        SeatRecord(*claim, seat.seen_at, seat.resigned_by)
        for seat, claim in zip(seats, claims, strict=True)
    )


def opened(db: Reader, stored: StoredMatch) -> StoredMatch:
    """In plain text, with its `head`. Raises `Damaged`."""
    room, state, keys = stored.room, stored.state, protection.of(db)
    room = opened_room(db, room)
    try:
        head = opened_head(db, state.protected_head, room.id, room.rematch, state.clock_from)
    except NotAuthentic:
        raise Damaged(room.id, "Its head is not the one that the service wrote.") from None
    if state.snapshot is not None:
        try:
            plain = keys.decrypt(db, state.snapshot, ("snapshot", room.id, head.hash))
        except NotAuthentic:
            raise Damaged(room.id, "Its snapshot is not the one that the service wrote.") from None
        state = state._replace(snapshot=deflating.inflate(plain, room.id, head.hash))
    return StoredMatch(room, state, stored.now, head)


def opened_head(
    db: Reader, stored: object, match_id: str, rematch: str | None, clock_from: int | None
) -> ProtectedHead:
    """Raises `NotAuthentic`."""
    plain = protection.of(db).decrypt(db, stored, _of_head(match_id, rematch, clock_from))
    return ProtectedHead(*orjson.loads(plain))


def opened_room(db: Reader, room: Room) -> Room:
    stored = room.seed.decode("ascii", "replace") if isinstance(room.seed, bytes) else None
    try:
        plain = protection.of(db).decrypt(db, stored, _of_room(room), cache=True)
    except NotAuthentic:
        why = "Its seed, or a fact of its room, is not what the service wrote."
        raise Damaged(room.id, GIVEN_UP if room.quarantine == GIVEN_UP else why) from None
    invite, watch = plain[SEED_BYTES:].decode().split(" ", 1)
    return room._replace(seed=plain[:SEED_BYTES], invite=invite, watch=watch)


def _of_room(room: Room) -> Context:
    """Stored values depend on this and on `_of_head`, so neither may ever change."""
    rules = room.visibility, room.autostart, room.deal_when
    return "room", room.id, room.owner.id or room.id, room.offered_by, room.owner.app, *rules


def _of_head(match_id: str, rematch: str | None, clock_from: int | None) -> Context:
    return "head", match_id, rematch, clock_from
