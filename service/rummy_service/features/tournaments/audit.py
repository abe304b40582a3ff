"""A tournament's part in the ledger and in `rummy audit`."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sqlalchemy import select

from rummy_core.events import Event
from rummy_core.refusals import Refusal
from rummy_core.verify.form import DIGEST, Malformed, Unknown
from rummy_service.features.tournaments import members, store
from rummy_service.features.tournaments.rules.checking import Checker
from rummy_service.features.tournaments.rules.referee import MILESTONES
from rummy_service.features.tournaments.tables import NOT_IN_LEDGER, tournaments
from rummy_service.matches.store import log
from rummy_service.matches.store.quarantine import Damaged
from rummy_service.platform.db.database import Database
from rummy_service.platform.feature import LogHeads
from rummy_service.platform.keys import protection
from rummy_service.platform.problem import Problem

LEDGER_WORK = select(tournaments.c.id).where(NOT_IN_LEDGER)
_FOR_LEDGER = LEDGER_WORK.add_columns(tournaments.c.for_ledger)


def for_ledger(db: Database, limit: int) -> Iterator[LogHeads]:
    for tournament_id, seq in db.read(_FOR_LEDGER.limit(limit)):
        try:
            state = store.load(db, tournament_id).state
        except Refusal:
            hashes = {}
        else:
            first = hash_at(db, tournament_id, 1)
            hashes = {1: first} if first else {}
            hashes |= {state.seq: state.hash} if first and state.has_ended else {}
        yield LogHeads(tournament_id, hashes, partial(_mark, db, tournament_id, seq))


def _mark(db: Database, tournament_id: str, seq: int) -> None:
    unchanged = tournaments.c.id == tournament_id, tournaments.c.for_ledger == seq
    with db.transaction() as tx:
        tx.execute(tournaments.update().where(*unchanged).values(for_ledger=0))


def hash_at(db: Database, tournament_id: str, seq: int) -> str | None:
    event = next(store.events(db, tournament_id, range(seq, seq + 1)), None)
    found = event.get("hash") if isinstance(event, dict) else None
    return found if DIGEST.fits(found) else None


def audit(db: Database, counts: Counter[str]) -> Iterator[Problem]:
    """The matches' own logs are checked with all the others."""
    for tournament_id in members.every(db, members.Filters()):
        counts["tournaments"] += 1
        if problem := _problem(db, tournament_id):
            yield problem


def _problem(db: Database, tournament_id: str) -> Problem | None:
    def milestones(match_id: str) -> list[Event] | None:
        return log.of_types(db, match_id, *MILESTONES) or None

    def problem(why: str, verdict: str = "not_sound") -> Problem:
        return Problem(None, "tournaments", f"Tournament {tournament_id}: {why}", None, verdict)

    row, checker = store.read_row(db, tournament_id), Checker(milestones)
    try:
        for event in store.events(db, tournament_id, range(1, row.seq + 1)):
            checker.check(event)
        if protection.of(db).has_keys:
            store.load(db, tournament_id)
    except (Malformed, Unknown) as flaw:
        verdict = "cannot_check" if isinstance(flaw, Unknown) else "not_sound"
        return problem(f"event {checker.state.seq + 1}. {flaw}", verdict)
    except (Damaged, ValueError, TypeError, LookupError):
        return problem(f"event {checker.state.seq + 1} names a match whose log cannot be read.")
    except Refusal:
        return problem("Its log does not lead to the head that the service wrote.")
    state = checker.state
    if not state.seq or (state.id, state.seq, state.status) != (row.id, row.seq, row.status):
        return problem("Its row does not agree with its log.")
    return problem(f"Match {checker.missing[0]} is missing.") if checker.missing else None
