"""Auditing one stored match: its log by the rules, and every cache by its log."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import orjson

from rummy_core import snapshot
from rummy_core.events import Event, read_time
from rummy_core.match import Match
from rummy_core.replay import BadEvent, rebuild
from rummy_core.shuffle import secret_of
from rummy_core.verify import verify_log
from rummy_service.features import installed
from rummy_service.features.integrity.audit import queries
from rummy_service.features.integrity.audit.heads import Mark
from rummy_service.features.integrity.audit.queries import Record
from rummy_service.features.integrity.ledger import queries as ledger_queries
from rummy_service.features.integrity.ledger import sealing
from rummy_service.features.integrity.ledger.index import Index, Places
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.records import LOST_KEY, read_head
from rummy_service.matches.clocks import schedule
from rummy_service.matches.store import encryption, log, quarantine, snapshots
from rummy_service.platform.db.database import Database
from rummy_service.platform.keys import protection
from rummy_service.platform.problem import Problem

_LEEWAY_SECONDS = 300
_BOTH_ENTERED = 2


class Inspection(NamedTuple):
    problems: list[Problem]
    events: int = 0
    mark: Mark | None = None
    is_live: bool = False
    """It has not ended, and no key has authenticated it, so it is only sound so far."""
    unproven_since: int | None = None
    """When it ended, if neither a key nor the ledger vouches for it."""


class Waits(NamedTuple):
    """The longest that a match may wait for anything but a clock, in seconds."""

    idle: float
    solo_idle: float
    room: float


def inspect(waits: Waits, db: Database, match_id: str) -> Inspection:
    record = queries.record(db, match_id)
    if record is None:
        return Inspection([Problem(match_id, "match", "It has a log, but its row was deleted.")])
    rows = log.as_stored(db, match_id, record.last_seq or 0)
    events = [event for event in rows if event]
    if not rows:
        return Inspection([Problem(match_id, "log", "Its log was deleted.")])
    if len(events) < len(rows):
        seq = next(place for place, row in enumerate(rows, 1) if not row)
        why = "Its pack is damaged." if log.is_packed(db, match_id) else "Its row cannot be read."
        return Inspection([Problem(match_id, "log", why, seq)], len(rows))
    mark = Mark(match_id, events[-1]["seq"], events[-1]["hash"])
    if _was_given_up(db, record, events[-1]):
        bad = verify_log(events).first_bad
        problems = [Problem(match_id, "log", bad.why, bad.seq)] if bad else []
        return Inspection(problems, len(events), mark, is_live=not bad)
    problems = []
    if protection.of(db).has_keys:
        try:
            record = record._replace(stored=encryption.opened(db, record.stored))
        except quarantine.Damaged as damage:
            problems.append(Problem(match_id, "data_keys", damage.why))
    problems += [*_problems(match_id, record, events, waits), *_not_in_ledger(db, match_id, record)]
    if problems or protection.of(db).has_keys:
        return Inspection(problems, len(events), mark)
    if record.stored.state.status != "finished":
        return Inspection([], len(events), mark, is_live=True)
    ended_at = None if record.in_ledger == _BOTH_ENTERED else read_time(events[-1]["at"].upper())
    return Inspection([], len(events), mark, unproven_since=ended_at)


def _was_given_up(db: Database, record: Record, last: Event) -> bool:
    """Its row's word is not enough: the service must have declared the loss since its last move."""
    return record.stored.room.quarantine == quarantine.GIVEN_UP and any(
        start.at >= last["at"] for start in sealing.declared(db, LOST_KEY)
    )


def compare(witness: str, db: Database, mark: Mark) -> Problem | None:
    """Whether a match still holds an event that the `ledger`, or a `checkpoint`, names."""
    digest = log.hash_at(db, mark.match_id, mark.seq)
    exists = queries.has_match(db, mark.match_id)
    if not exists and witness == "ledger" and (own := _hash_of_a_feature(db, mark)):
        why = f"What is stored as {mark.match_id} has been changed: the ledger gives another hash."
        return None if own == mark.hash else Problem(None, witness, why)
    if not exists:
        why = f"The match has been deleted, and the {witness} names it."
    elif not digest:
        why = f"The log has been cut short: the {witness} names this event."
    elif digest != mark.hash:
        why = (
            f"The log has been rewritten at or before this event: the {witness} gives another hash."
        )
    else:
        return None
    return Problem(mark.match_id, witness, why, mark.seq if exists else None)


def _hash_of_a_feature(db: Database, mark: Mark) -> str | None:
    held = (feature.ledger_hash(db, mark.match_id, mark.seq) for feature in installed())
    return next(filter(None, held), None)


def _not_in_ledger(db: Database, match_id: str, record: Record) -> Iterator[Problem]:
    if record.in_ledger is None:
        return
    if record.in_ledger == 0:
        why = "It could not be entered in the ledger; run `rummy matches rebuild`."
        yield Problem(match_id, "ledger", why)
        return
    row, nodes = ledger_queries.current_with_nodes(db, match_id)
    try:
        places = Index(read_head(row.head).index_root, nodes).find(match_id) if row else Places()
    except LedgerDamaged:
        why = "Its part of the ledger's index has been changed; run `rummy ledger repair`."
        yield Problem(match_id, "ledger", why)
        return
    if record.in_ledger not in range(1, 1 + sum(map(bool, places))):
        yield Problem(match_id, "ledger", "It is marked as entered, and the ledger lacks it.")


def _problems(
    match_id: str, record: Record, events: list[Event], waits: Waits
) -> Iterator[Problem]:
    report, seed = verify_log(events), record.stored.room.seed
    match, head = report.match, record.stored.head
    is_readable = head is not None
    if bad := report.first_bad:
        yield Problem(match_id, "log", bad.why, bad.seq)
    elif unknown := report.unknown:
        yield Problem(match_id, "log", unknown.why, unknown.seq, "cannot_check")
    elif match is None or match.id != match_id:
        yield Problem(match_id, "log", "It holds the log of another match.")
    elif head and head.hash != match.hash:
        yield Problem(match_id, "data_keys", log.NOT_AS_WRITTEN)
    elif is_readable and seed != encryption.LOST_SEED and secret_of(seed, 0) != match.commitment:
        yield Problem(match_id, "seed", "Its stored seed does not lead to its commitment.")
    else:
        try:
            # The database has the secret that an export lacks, so the hand in play is checked too.
            if report.open_hand and is_readable:
                match = rebuild(events, partial(secret_of, seed))
        except BadEvent as unfair:
            why = "It is not what the secret of the hand in play allows."
            yield Problem(match_id, "log", why, unfair.seq)
        else:
            created_at = read_time(events[0]["at"])
            for why in chain(
                _stale_columns(record, match), _wrong_times(record, match, created_at, waits)
            ):
                yield Problem(match_id, "cache", why)
            for player in sorted(record.members - record.players - {record.stored.room.owner.app}):
                yield Problem(match_id, "players", f"Its player {player} has been deleted.")
            if is_readable and (fault := _snapshot_fault(record.stored.state.snapshot, match)):
                yield Problem(match_id, "snapshot", fault)


def _stale_columns(record: Record, match: Match) -> Iterator[str]:
    (room, state, *_), ended = record.stored, match.reason is not None
    members = set(
        filter(None, (room.owner.member, *(seat.player for seat in match.seats), *record.kept_for))
    )
    for column, found, due in (
        ("game", record.game, match.game.name),
        ("status", state.status, match.status),
        ("seq", state.seq, match.seq),
        ("bots_only", state.bots_only, schedule.bots_only(match)),
    ):
        if found != due:
            yield f"Its stored {column} is {found!r}, but its log gives {due!r}."
    if room.quarantine:
        yield "It is in quarantine, though its log is sound; run `rummy matches rebuild`."
    elif state.due_at is None and not ended:
        yield "It has not ended, but has no due_at, so no clock or bot would ever come to it."
    if record.members != members:
        yield "Its rows in members are not its creator and its players."
    elif not record.offers.isdisjoint(seat.player for seat in match.seats):
        yield "Its rows in members call a player's seat an offer, which hides it from their lists."
    elif record.open_members != (set() if ended else members):
        yield "Its rows in members are wrong about whether it has ended."


def _wrong_times(record: Record, match: Match, created_at: int, waits: Waits) -> Iterator[str]:
    room, state, now, _ = record.stored
    if room.created_at != created_at:
        yield "Its stored created_at is not the time of its first event."
    elif record.misdated_members:
        yield "Its rows in members have another created_at, which hides it from their lists."
    if match.reason:
        return
    # An outage starts clocks again, so this bound runs from now and not from the last event.
    latest = now + 1000 * (_LEEWAY_SECONDS + (match.options.get("pause_seconds") or 0))
    for column, found, most in (
        ("clock_from", state.clock_from, latest),
        ("due_at", state.due_at, latest + 1000 * _longest_wait(match, waits)),
    ):
        if found is not None and not (isinstance(found, int) and found <= most):
            yield f"Its {column} is too far ahead, so no clock or bot would come to it in time."


def _longest_wait(match: Match, waits: Waits) -> float:
    """A `due_at` may be left from an earlier turn, but only if it is too early."""
    if match.status == "waiting":
        return waits.room
    if schedule.bot_to_move(match):
        return 0
    if match.deadline is not None:
        return (match.deadline - match.turn_began) / 1000
    alone = sum(seat.has_person for seat in match.seats) == 1
    return max(waits.idle, waits.solo_idle) if alone else waits.idle


def _snapshot_fault(text: str | None, match: Match) -> str | None:
    """A snapshot may be dropped, or be of another release: the service then folds the log."""
    if text is None:
        return None
    try:
        saved = orjson.loads(text)
        if saved["version"] not in snapshot.VERSIONS:
            return None
    except (ValueError, TypeError, KeyError):
        return "Its snapshot cannot be read."
    if match.reason and saved.get("hand") is None:
        match = (
            snapshots.cleared(match) if saved.get("commitment") == "" else match._replace(hand=None)
        )
    due = orjson.loads(orjson.dumps(snapshot.to_snapshot(match)))
    if saved == due:
        return None
    parts = [name for name in due if name not in saved or saved[name] != due[name]]
    named = ", ".join("seats and scores" if name == "seats" else name for name in parts)
    return f"Its snapshot differs from its log in: {named or 'a field too many'}."
