"""`rummy audit`: every match of the database against its own log, and against a checkpoint."""

import json
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import click
from tqdm import tqdm

from rummy_core.events import write_time
from rummy_service.features import installed
from rummy_service.features.integrity.audit import queries
from rummy_service.features.integrity.audit.checkpoints import Checkpoint, Draft, drafting
from rummy_service.features.integrity.audit.files import Unreadable
from rummy_service.features.integrity.audit.heads import Keys, merged
from rummy_service.features.integrity.audit.inspection import Waits, compare, inspect
from rummy_service.features.integrity.audit.ledgers import LedgerAudit
from rummy_service.features.integrity.audit.pool import BATCH, AuditPool
from rummy_service.features.integrity.audit.tally import Tally
from rummy_service.features.integrity.audit.verdicts import CannotCheck, exit_code, read_key_files
from rummy_service.features.integrity.ledger.records import RESTORE
from rummy_service.matches.store import log, triggers
from rummy_service.platform.cli.cores import cores
from rummy_service.platform.cli.options import Unrecorded, jobs_option, json_option
from rummy_service.platform.cli.service import opened_service
from rummy_service.platform.cli.text import printable
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.keyring import key_in, listed_keys, own_key
from rummy_service.platform.keys.signing import SigningKey
from rummy_service.platform.problem import Problem
from rummy_service.service import Service
from rummy_service.settings import Settings

T = TypeVar("T")

_IDS_A_PAGE = 500
_LEDGER_MS = 5000


@click.command(cls=Unrecorded)
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A signed list of every match's head. If FILE exists, the database is compared with it. "
    "A sound audit then writes FILE; any other leaves it alone and writes FILE.new.",
)
@click.option(
    "--sign-with",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The auditor's own key for checkpoints, made if FILE is new. FILE.pub gets its public "
    "half, for `rummy verify --key`.  [default: this machine's signing key]",
)
@click.option(
    "--key",
    "key_files",
    multiple=True,
    metavar="FILE",
    help="A saved /v1/keys.  [default: this machine's keys]",
)
@jobs_option
@json_option
def audit(
    checkpoint: Path | None,
    sign_with: Path | None,
    key_files: Sequence[str],
    jobs: int | None,
    as_json: bool,
) -> None:
    """Check every match in the database, the ledger and the ratings. Play can go on meanwhile.

    Each log is held to the rules and the ledger, and each snapshot, score and cached column to its
    log. It only reads the database. Exits 0 if all is sound, 1 if anything is not, and otherwise 2
    if anything could not be checked, or only the database vouches for it.
    """
    if sign_with and not checkpoint:
        raise click.UsageError("--sign-with signs a checkpoint; give --checkpoint too.")
    tally, pinned = Tally(aloud=not as_json), read_key_files(key_files)
    try:
        earlier = Checkpoint(checkpoint) if checkpoint and checkpoint.exists() else None
        with opened_service(needs_keys=False) as service:
            settings, db = service.settings, service.db
            ledger = LedgerAudit(settings, db, pinned)
            key = _checkpoint_key(settings, sign_with) if checkpoint else None
            tally.signed_by = key.to_json() if key else None
            for problem in ledger.problems():
                tally.note(problem)
            if earlier and key:
                # The database's owner could list a key, and sign another checkpoint with it.
                vouched = pinned if sign_with else ledger.vouched_keys()
                listed = {} if sign_with or pinned else _listed(db)
                _check_signer(earlier, merged(vouched, {key.id: key.public_key}), listed, tally)
            now = write_time(database_time(db))
            with drafting(checkpoint, key, now) if checkpoint and key else nullcontext() as draft:
                _audit(service, jobs or cores(), ledger, earlier, draft, tally)
                if checkpoint and draft:
                    beside = checkpoint.with_name(f"{checkpoint.name}.new")
                    tally.written = beside if tally.verdicts else checkpoint
                    db.await_standby()
                    draft.save_as(tally.written)
    except Unreadable as trouble:
        raise CannotCheck(f"{checkpoint}: {trouble}") from trouble
    except BrokenExecutor as error:
        raise CannotCheck("A process of the audit was killed; try fewer --jobs.") from error
    except OSError as error:
        if checkpoint is None or isinstance(error, BrokenPipeError):
            raise
        raise CannotCheck(f"{checkpoint}: It cannot be written: {error.strerror}.") from error
    if as_json:
        click.echo(json.dumps(tally.to_json(checkpoint)))
    else:
        click.echo("\n".join(map(printable, tally.lines(checkpoint))))
    raise SystemExit(exit_code(tally.verdicts))


def _listed(db: Database) -> Keys:
    return {key.id: None if key.revoked_at else key.public_key for key in listed_keys(db)}


def _check_signer(earlier: Checkpoint, vouched: Keys, listed: Keys, tally: Tally) -> None:
    """A checkpoint can only add problems, so no verdict rests on who signed it."""
    if flaw := earlier.signature_fault(merged(listed, vouched)):
        tally.note(Problem(None, "checkpoint", f"The checkpoint {flaw}."))
    elif earlier.signature_fault(vouched):
        tally.notes.append("Only the database vouches for the key that signed the checkpoint.")


def _checkpoint_key(settings: Settings, path: Path | None) -> SigningKey:
    if key := _auditors_key(path) if path else own_key(settings):
        return key
    raise CannotCheck("This machine has no key to sign a checkpoint; give --sign-with FILE.")


def _auditors_key(path: Path) -> SigningKey:
    try:
        key = key_in(path)
        public = path.with_name(f"{path.name}.pub")
        if not public.exists():
            public.write_text(json.dumps(key.to_json()) + "\n")
    except OSError as error:
        raise CannotCheck(f"{path}: It cannot be used as a key: {error.strerror}.") from error
    return key


def _audit(
    service: Service,
    jobs: int,
    ledger: LedgerAudit,
    earlier: Checkpoint | None,
    draft: Draft | None,
    tally: Tally,
) -> None:
    db, total = service.db, None
    # The count only feeds the progress bar, and on a huge table it may time out.
    with suppress(Unavailable):
        total = queries.count_matches(db)
        jobs = min(jobs, 1 + total // BATCH)
    if not triggers.are_in_force(db):
        why = "A trigger that guards `events` or `packs` has been dropped, disabled or changed."
        tally.note(Problem(None, "triggers", why))
    tally.notes += [*ledger.notes, *_protection_notes(db)]
    with AuditPool(service.settings, db, jobs) as pool:
        unproven = _inspect_all(db, pool, ledger.waits(), total, draft, tally)
        _await_ledger(db, pool, ledger.waits(), unproven, tally)
        if ledger.heads:
            size = sum(head.size for head in ledger.heads)
            tally.ledger = {"origin": ledger.heads[-1].origin, "compared": size}
            for found in _counted(
                pool.map(partial(compare, "ledger"), ledger.marks()), "ledger", size
            ):
                if found:
                    tally.note(found)
        if earlier:
            _compare_with(earlier, pool, ledger, tally)
    for check in filter(None, (feature.audit for feature in installed())):
        for problem in check(db, tally.recomputed):
            tally.note(problem)


def _protection_notes(db: Database) -> list[str]:
    if protection.of(db).has_keys:
        return []
    return ["Without the service's key, seeds, snapshots and hidden cards were not checked."]


def _compare_with(earlier: Checkpoint, pool: AuditPool, ledger: LedgerAudit, tally: Tally) -> None:
    restores = [s.at for s in ledger.starts if s.reason == RESTORE and s.at > earlier.at]
    hint = f" It may have been lost in a declared restore, at {restores[0]}." if restores else ""
    compared = pool.map(partial(compare, "checkpoint"), earlier.marks())
    for problem in _counted(compared, "checkpoint", earlier.size):
        tally.compared += 1
        if problem:
            tally.note(problem._replace(why=problem.why + hint))


def _inspect_all(
    db: Database,
    pool: AuditPool,
    waits: Waits,
    total: int | None,
    draft: Draft | None,
    tally: Tally,
) -> dict[str, int]:
    """Returns when each match ended that only the database vouches for."""
    ids, unproven = chain.from_iterable(log.match_ids(db, _IDS_A_PAGE)), {}
    for found in _counted(pool.map(partial(inspect, waits), ids), "matches", total):
        tally.matches += 1
        tally.events += found.events
        tally.so_far += found.is_live
        for problem in found.problems:
            tally.note(problem)
        if draft and found.mark:
            draft.add(found.mark)
        if found.mark and found.unproven_since is not None:
            unproven[found.mark.match_id] = found.unproven_since
    return unproven


def _await_ledger(
    db: Database, pool: AuditPool, waits: Waits, unproven: dict[str, int], tally: Tally
) -> None:
    """A match that has only just ended is given the time that the ledger takes."""
    wait_ms = max(unproven.values(), default=0) + _LEDGER_MS - database_time(db)
    time.sleep(min(max(wait_ms, 0), _LEDGER_MS) / 1000)
    for match_id, found in zip(unproven, pool.map(partial(inspect, waits), unproven), strict=True):
        for problem in found.problems:
            tally.note(problem)
        if found.unproven_since is not None or found.is_live:
            why = "Its ending is not in the ledger, so only the database vouches for it."
            tally.note(Problem(match_id, "ledger", why, verdict="cannot_check"))


def _counted(results: Iterable[T], what: str, total: int | None) -> Iterable[T]:
    """With a progress bar, if standard error is a terminal."""
    return tqdm(results, what, total, leave=False, unit="match", disable=None)
