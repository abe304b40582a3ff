"""`rummy audit`: every match of the database against its own log, and against a checkpoint."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import click
from tqdm import tqdm

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.audit import queries, triggers
from rummy_service.audit.checkpoints import Checkpoint, Draft, drafting
from rummy_service.audit.files import Unreadable, printable
from rummy_service.audit.heads import merged
from rummy_service.audit.inspection import Problem, Waits, compare, inspect
from rummy_service.audit.ledgers import LedgerAudit
from rummy_service.audit.pool import BATCH, AuditPool
from rummy_service.audit.verdicts import CannotCheck, exit_code, read_key_files, worst
from rummy_service.commands._cores import cores
from rummy_service.commands._service import opened_service
from rummy_service.db.database import Database
from rummy_service.db.errors import Unavailable
from rummy_service.db.sql import database_time
from rummy_service.keyring import key_in, listed_keys, machine_key
from rummy_service.ledger.records import RESTORE
from rummy_service.service import Service
from rummy_service.signing import SigningKey

T = TypeVar("T")

MOST_LISTED = 1000
"""Problems in the JSON, which is held in memory. The text lists all."""

_IDS_A_PAGE = 500


class _Tally:
    def __init__(self, *, aloud: bool) -> None:
        self._aloud = aloud
        self.matches = self.events = self.compared = 0
        self.verdicts: Counter[str] = Counter()
        self.listed: list[Problem] = []
        self.written: Path | None = None
        self.ledger: Json | None = None
        self.notes: list[str] = []

    def note(self, problem: Problem) -> None:
        self.verdicts[problem.verdict] += 1
        if self._aloud:
            event = f", event {problem.seq}" if problem.seq else ""
            where = f"Match {problem.match_id}{event}: " if problem.match_id else ""
            tqdm.write(printable(where + problem.why))
        elif len(self.listed) < MOST_LISTED:
            self.listed.append(problem)

    def to_json(self, checkpoint: Path | None) -> Json:
        return {
            "ok": not self.verdicts,
            "verdict": worst(self.verdicts),
            "matches": self.matches,
            "events": self.events,
            "problem_count": self.verdicts.total(),
            "problems": [problem._asdict() for problem in self.listed],
            "ledger": self.ledger,
            "notes": self.notes,
            "checkpoint": checkpoint and {"compared": self.compared, "written": str(self.written)},
        }

    def lines(self, checkpoint: Path | None) -> Iterator[str]:
        yield from (f"Note: {note}" for note in self.notes)
        verdict = worst(self.verdicts).replace("_", " ").capitalize()
        yield (
            f"{verdict}. Matches: {self.matches:,}; events: {self.events:,}; "
            f"problems: {self.verdicts.total():,}."
        )
        if self.ledger:
            yield "Ledger: {origin}; entries compared: {compared:,}.".format(**self.ledger)
        if self.compared:
            yield f"Matches compared with {checkpoint}: {self.compared:,}."
        if self.written == checkpoint and checkpoint:
            yield f"Wrote the checkpoint {checkpoint}. Keep it where the operator cannot reach it."
        elif checkpoint:
            yield f"Left {checkpoint} alone. The heads as they now stand are in {self.written}."


@click.command()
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
    help="A saved /v1/keys. With it, a key that only the database lists vouches for nothing.",
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def audit(
    checkpoint: Path | None,
    sign_with: Path | None,
    key_files: Sequence[str],
    jobs: int | None,
    as_json: bool,
) -> None:
    """Check every match in the database, and the ledger. Play can go on meanwhile.

    Each log is held to the rules and the ledger, and each snapshot, score and cached column to its
    log. It only reads the database. Exits 0 if all is sound, 1 if anything is not, and otherwise 2
    if anything could not be checked.
    """
    if sign_with and not checkpoint:
        raise click.UsageError("--sign-with signs a checkpoint; give --checkpoint too.")
    tally, pinned = _Tally(aloud=not as_json), read_key_files(key_files)
    try:
        earlier = Checkpoint(checkpoint) if checkpoint and checkpoint.exists() else None
        with opened_service() as service:
            settings, db = service.settings, service.db
            ledger = LedgerAudit(settings, db, pinned)
            key = _auditors_key(sign_with) if sign_with else checkpoint and machine_key(settings)
            if earlier and key:
                # The database's owner could list a key, and sign another checkpoint with it.
                listed = (
                    {}
                    if sign_with or pinned
                    else {k.id: None if k.revoked_at else k.public_key for k in listed_keys(db)}
                )
                keys = merged(listed, pinned, {key.id: key.public_key})
                if flaw := earlier.signature_fault(keys):
                    tally.note(Problem(None, "checkpoint", f"The checkpoint {flaw}."))
            now = write_time(database_time(db))
            with drafting(checkpoint, key, now) if checkpoint and key else nullcontext() as draft:
                _audit(service, jobs or cores(), ledger, earlier, draft, tally)
                if checkpoint and draft:
                    beside = checkpoint.with_name(f"{checkpoint.name}.new")
                    tally.written = beside if tally.verdicts else checkpoint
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


def _auditors_key(path: Path) -> SigningKey:
    try:
        key = key_in(path)
        public = path.with_name(f"{path.name}.pub")
        if not public.exists():
            public.write_text(json.dumps({"id": key.id, "public_key": key.public_key}) + "\n")
    except OSError as error:
        raise CannotCheck(f"{path}: It cannot be used as a key: {error.strerror}.") from error
    return key


def _audit(
    service: Service,
    jobs: int,
    ledger: LedgerAudit,
    earlier: Checkpoint | None,
    draft: Draft | None,
    tally: _Tally,
) -> None:
    db, total = service.db, None
    # The count only feeds the progress bar, and on a huge table it may time out.
    with suppress(Unavailable):
        total = queries.count_matches(db)
        jobs = min(jobs, 1 + total // BATCH)
    if not triggers.are_in_force(db):
        why = "The triggers that make events append-only have been dropped, disabled or changed."
        tally.note(Problem(None, "triggers", why))
    for problem in ledger.problems():
        tally.note(problem)
    tally.notes = ledger.notes
    with AuditPool(service.settings, db, jobs) as pool:
        _inspect_all(db, pool, ledger.waits(), total, draft, tally)
        if ledger.heads:
            size = sum(head.size for head in ledger.heads)
            tally.ledger = {"origin": ledger.heads[-1].origin, "compared": size}
            for found in _counted(
                pool.map(partial(compare, "ledger"), ledger.marks()), "ledger", size
            ):
                if found:
                    tally.note(found)
        if earlier:
            restore = next(
                (s for s in ledger.starts if s.reason == RESTORE and s.at > earlier.at), None
            )
            compared = pool.map(partial(compare, "checkpoint"), earlier.marks())
            for found in _counted(compared, "checkpoint", earlier.size):
                tally.compared += 1
                if found:
                    maybe = (
                        f" It may have been lost in a declared restore, at {restore.at}."
                        if restore
                        else ""
                    )
                    tally.note(found._replace(why=found.why + maybe))


def _inspect_all(
    db: Database,
    pool: AuditPool,
    waits: Waits,
    total: int | None,
    draft: Draft | None,
    tally: _Tally,
) -> None:
    ids = chain.from_iterable(queries.match_ids(db, _IDS_A_PAGE))
    for problems, events, mark in _counted(
        pool.map(partial(inspect, waits), ids), "matches", total
    ):
        tally.matches += 1
        tally.events += events
        for problem in problems:
            tally.note(problem)
        if draft and mark:
            draft.add(mark)


def _counted(results: Iterable[T], what: str, total: int | None) -> Iterable[T]:
    """With a progress bar, if standard error is a terminal."""
    return tqdm(results, what, total, leave=False, unit="match", disable=None)
