"""The one way in which a match changes, for players, bots and clocks alike.

Begin, lock the match, decide in the core, append the events, update the snapshot, commit, and only
then tell anyone.
"""

from collections.abc import Callable
from typing import NamedTuple

import orjson

from rummy_core.events import Event
from rummy_core.match import Match
from rummy_core.refusals import Refusal
from rummy_core.scribe import Scribe
from rummy_core.snapshot import to_snapshot
from rummy_service.play import log, schedule
from rummy_service.play.callers import Asker, invalid_token
from rummy_service.play.table import Table, fetch, match_not_found, named, read_table
from rummy_service.refusals import KEY_REUSED, OVERTAKEN
from rummy_service.service import Service
from rummy_service.storage import matches, players, retries
from rummy_service.storage.database import Duplicate, Notice, Transaction
from rummy_service.storage.matches import Change, Standing

Decide = Callable[[Table, Scribe], None]

_NOBODY: frozenset[str] = frozenset()


class Outcome(NamedTuple):
    table: Table
    events: list[Event]
    ended_hands: dict[int, Match]
    """The match as it stood at the end of each hand that these events ended."""

    def then(self, later: "Outcome") -> "Outcome":
        """Both as one, still seen by the first one's caller."""
        table = later.table._replace(caller=self.table.caller)
        return Outcome(table, self.events + later.events, self.ended_hands | later.ended_hands)


def change(service: Service, asker: Asker, match_id: str, decide: Decide) -> Outcome:
    with service.db.transaction() as tx:
        table = lock(tx, asker, match_id)
        scribe = Scribe(table.match, table.secret, table.now)
        decide(table, scribe)
        outcome = store(service, tx, asker, table, scribe)
    tell(service, outcome)
    return outcome


def lock(tx: Transaction, asker: Asker, match_id: str) -> Table:
    table = fetch(tx, asker, match_id, lock=True)
    if table is None:
        if asker.token_hash and not players.caller(tx, asker.token_hash):
            raise invalid_token()
        raise match_not_found()
    if table.caller and table.caller.fresh and asker.token_hash:
        players.retire_other_tokens(tx, table.caller.id, asker.token_hash)
    return table


def store(
    service: Service, tx: Transaction, asker: Asker, before: Table, scribe: Scribe
) -> Outcome:
    match = scribe.match
    after = before._replace(match=match)
    joined = left = _NOBODY
    # From the first deal on, nobody joins or leaves.
    if not before.match.deals:
        after = named(tx, after)
        were = before.members if before.match.seq else _NOBODY
        are = after.members
        joined, left = are - were, were - are
    standing = Standing(
        status=match.status,
        seq=match.seq,
        snapshot=orjson.dumps(to_snapshot(match)).decode(),
        due_at=schedule.next_look(after, service.settings),
        bots_only=schedule.bots_only(after),
        nudges=schedule.nudges(before, after),
    )
    rows = [log.to_row(event, scribe.now) for event in scribe.events]
    retry = (before.caller.id, asker.retry) if before.caller and asker.retry else None
    matches.save(
        tx,
        Change(before.room, match.game.name, standing, rows, joined, left, retry, scribe.now),
    )
    return Outcome(after._replace(standing=standing), scribe.events, scribe.ended_hands)


def tell(service: Service, outcome: Outcome) -> None:
    if outcome.events:
        standing = outcome.table.standing
        service.relay.tell(Notice(outcome.table.room.id, standing.seq, standing.nudges))
        service.metrics.count_events(outcome.table.match.game.name, outcome.events)


def check_unmoved(table: Table, seq: int) -> None:
    """The computer thinks with no lock held, so its choice stands only if nothing has happened."""
    if table.match.seq != seq:
        raise Refusal(OVERTAKEN, "The match moved on while the computer was choosing; look again.")


def once(service: Service, asker: Asker, act: Callable[[], Outcome]) -> Outcome:
    """Acts, unless the asker's idempotency key already has.

    A first attempt pays for no look-up. A retry is either refused, since the match has moved on,
    or collides with its own stored key; both roll back, and only then is the key looked up.
    """
    try:
        return act()
    except (Refusal, Duplicate):
        if asker.retry is None or asker.token_hash is None:
            raise
        done = retries.find(service.db, asker.token_hash, asker.retry.key)
        if done is None:
            raise
    if done.fingerprint != asker.retry.fingerprint:
        raise Refusal(
            KEY_REUSED, "This Idempotency-Key was used for another request; send a new key."
        )
    table = read_table(service.db, asker, done.match_id)
    events = log.read(service.db, done.match_id, range(done.seq, table.match.seq + 1))
    return Outcome(table, list(events), {})
