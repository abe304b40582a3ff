"""The one way in which a match changes, for players, bots, clocks and operators alike.

Begin, lock the match, decide in the core, append the events, update the snapshot, write any outbox
row, commit, and only then publish.
"""

from collections.abc import Callable, Collection
from contextlib import nullcontext
from typing import NamedTuple

from rummy_core.events import Event
from rummy_core.match import Match
from rummy_service.accounts import players
from rummy_service.matches import nudges, topics
from rummy_service.matches.clocks import schedule
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import OVERTAKEN, RATED_PROGRAM, STALE
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.permissions import Permission
from rummy_service.matches.rooms import caps
from rummy_service.matches.store import encryption, locks, log, quarantine, saving, snapshots
from rummy_service.matches.store.loading import add_people, load_match
from rummy_service.matches.store.records import MatchState
from rummy_service.platform import idempotency
from rummy_service.platform.identity import Credentials, IdempotencyKey
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.platform.pubsub.notices import Notice
from rummy_service.service import Service

Decide = Callable[[Draft], None]

_IF_MATCH = STALE.template(
    "if_match", "If-Match is stale: the match is at seq {seq}. Read it again."
)
_MOVED_ON = OVERTAKEN.template(
    "moved_on", "The match moved on while the computer was choosing; look again."
)


class Committed(NamedTuple):
    loaded: LoadedMatch
    events: list[Event]
    ended_hands: dict[int, Match]
    """The match as it stood at the end of each hand that these events ended."""
    jobs: Collection[Job] = ()

    def then(self, later: "Committed") -> "Committed":
        """Both as one, still seen by the first one's caller."""
        loaded = later.loaded._replace(principal=self.loaded.principal)
        return Committed(loaded, self.events + later.events, self.ended_hands | later.ended_hands)


def change(
    service: Service,
    credentials: Credentials,
    match_id: str,
    needed: Permission,
    decide: Decide,
    *,
    lock_ms: int | None = None,
    is_turn: bool = False,
) -> Committed:
    """`lock_ms` shortens the wait for a lock, for a caller that has other matches to see to.

    A turn touches nothing but its own match, so any node of a sharded database can take it.
    """
    db = service.db.nodes if is_turn else service.db
    queue = nullcontext() if lock_ms else locks.queue_for(service, match_id)
    with quarantine.on_damage(service.db), queue, db.transaction() as tx:
        if lock_ms:
            locks.limit_wait(tx, lock_ms)
        draft = Draft(tx, load_match(tx, credentials, match_id, needed, lock=True))
        decide(draft)
        outcome = save(service, draft, credentials.idempotency_key)
    publish(service, outcome)
    return outcome


def save(service: Service, draft: Draft, key: IdempotencyKey | None) -> Committed:
    tx, before, scribe = draft.tx, draft.before, draft.scribe
    for event in scribe.events:
        if event["type"] == "seat_resigned":
            draft.update_seat(event["data"]["seat"], resigned_by=event["data"]["by"])
    if not before.match.deals and service.settings.limits:
        caps.check(draft, service.settings.limits)
    _save_room(draft)
    after = draft.after
    after = after._replace(state=_next_state(service, before, after))
    rows = [log.to_row(event, scribe.now) for event in scribe.events]
    jobs = topics.jobs_for(before, after)
    saving.append(tx, after.room.id, _state_to_store(draft, after), rows, key, jobs, before.now)
    if after.match.reason and scribe.events:
        saving.mark_ended(tx, after.room.id, scribe.now)
    return Committed(after, scribe.events, scribe.ended_hands, jobs)


def publish(service: Service, outcome: Committed) -> None:
    """Call this only after the commit."""
    loaded = outcome.loaded
    notice = Notice(loaded.room.id, loaded.state.seq, loaded.state.nudges)
    good_tokens = loaded.principal.checked_with if loaded.principal else ()
    service.relay.publish(notice, outcome.events, good_tokens)
    service.metrics.count_events(loaded.match.game.name, outcome.events)
    for job in outcome.jobs:
        outbox.wake(service, job)


def idempotent(
    service: Service,
    credentials: Credentials,
    act: Callable[[], Committed],
    match_id: str | None = None,
) -> Committed:
    """A retry gets the log from its first event on, and the match as it is now."""

    def recall(done: idempotency.Done) -> Committed:
        loaded = load_match(service.db, credentials, done.id)
        events = log.read(service.db, done.id, range(done.seq, loaded.match.seq + 1))
        return Committed(loaded, list(events), {})

    return idempotency.idempotent(service.db, credentials.idempotency_key, act, recall, match_id)


def check_fresh(loaded: LoadedMatch, if_match: Collection[str] | None) -> None:
    seq = loaded.match.seq
    if if_match is not None and str(seq) not in if_match:
        raise _IF_MATCH(seq=seq)


def check_unmoved(loaded: LoadedMatch, seq: int) -> None:
    """A bot thinks with no lock held, so its choice stands only if nothing has happened."""
    if loaded.match.seq != seq:
        raise _MOVED_ON()


def _save_room(draft: Draft) -> None:
    tx, before = draft.tx, draft.before
    if draft.seats != before.seats:
        saving.replace_seats(tx, draft.room.id, dict(enumerate(draft.seats)))
    # From the first deal on, nobody joins or leaves.
    if not before.match.deals:
        after = draft.after
        were = before.members if before.match.seq else frozenset()
        joined = after.members - were
        if people := joined - {draft.room.owner.app}:
            programs = [each.id for each in players.hold(tx, people) if each.program]
            if programs and draft.room.rated:
                raise RATED_PROGRAM(player=programs[0])
        saving.update_members(tx, draft.room, joined, were - after.members)
        if after.offered != before.offered:
            saving.mark_offers(tx, draft.room.id, after.offered)
        add_people(tx, [after], after.people)
    if draft.room is not before.room:
        saving.update_room(tx, before.room, draft.room)


def _state_to_store(draft: Draft, after: LoadedMatch) -> MatchState:
    head = encryption.head_of(after.match, after.seats)
    return encryption.state_to_store(draft.tx, after.room, after.state, head)


def _next_state(service: Service, before: LoadedMatch, after: LoadedMatch) -> MatchState:
    match, clock_from = after.match, schedule.clock_from(before, after)
    if clock_from != after.state.clock_from:
        after = after._replace(state=after.state._replace(clock_from=clock_from))
    return MatchState(
        status=match.status,
        seq=match.seq,
        snapshot=snapshots.dump(match),
        due_at=schedule.next_look(after, service.settings),
        due_for=schedule.due_for(match),
        bots_only=schedule.bots_only(match),
        nudges=nudges.updated(before, after),
        clock_from=clock_from,
    )
