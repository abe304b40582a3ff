"""`rummy audit`: every match of the database against its own log, and against a checkpoint."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

import click
from tqdm import tqdm

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.audit import queries
from rummy_service.audit.checkpoints import Checkpoint, Draft, drafting
from rummy_service.audit.files import Unreadable, printable
from rummy_service.audit.inspection import Problem, compare, inspect
from rummy_service.audit.pool import BATCH, AuditPool
from rummy_service.audit.verdicts import CannotCheck, exit_code, worst
from rummy_service.commands._cores import cores
from rummy_service.commands._service import opened_service
from rummy_service.db.database import Database
from rummy_service.db.errors import Unavailable
from rummy_service.db.sql import database_time
from rummy_service.keyring import public_keys
from rummy_service.service import Service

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
            "checkpoint": checkpoint and {"compared": self.compared, "written": str(self.written)},
        }

    def lines(self, checkpoint: Path | None) -> Iterator[str]:
        verdict = worst(self.verdicts).replace("_", " ").capitalize()
        yield (
            f"{verdict}. Matches: {self.matches:,}; events: {self.events:,}; "
            f"problems: {self.verdicts.total():,}."
        )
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
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use.  [default: all cores]")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def audit(checkpoint: Path | None, jobs: int | None, as_json: bool) -> None:
    """Check every match in the database. Play can go on meanwhile.

    Each log is held to the rules, and each snapshot, score and cached column to its log. Exits 0
    if all is sound, 1 if anything is not, and otherwise 2 if anything could not be checked.
    """
    tally = _Tally(aloud=not as_json)
    try:
        earlier = Checkpoint(checkpoint) if checkpoint and checkpoint.exists() else None
        with opened_service() as service:
            _audit(service, jobs or cores(), checkpoint, earlier, tally)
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


def _audit(
    service: Service, jobs: int, path: Path | None, earlier: Checkpoint | None, tally: _Tally
) -> None:
    db, total = service.db, None
    # The count only feeds the progress bar, and on a huge table it may time out.
    with suppress(Unavailable):
        total = queries.count_matches(db)
        jobs = min(jobs, 1 + total // BATCH)
    # Before this machine's key is recorded, which would mend a key that had been deleted.
    if earlier and (flaw := earlier.signature_fault(public_keys(db))):
        tally.note(Problem(None, "checkpoint", f"The checkpoint {flaw}."))
    now = write_time(database_time(db))
    with (
        drafting(path, service.keyring.key(), now) if path else nullcontext() as draft,
        AuditPool(service.settings, db, jobs) as pool,
    ):
        _inspect_all(db, pool, total, draft, tally)
        if earlier:
            for problem in _counted(pool.map(compare, earlier.marks()), "checkpoint", earlier.size):
                tally.compared += 1
                if problem:
                    tally.note(problem)
        if path and draft:
            tally.written = path.with_name(f"{path.name}.new") if tally.verdicts else path
            draft.save_as(tally.written)


def _inspect_all(
    db: Database, pool: AuditPool, total: int | None, draft: Draft | None, tally: _Tally
) -> None:
    ids = chain.from_iterable(queries.match_ids(db, _IDS_A_PAGE))
    for problems, events, mark in _counted(pool.map(inspect, ids), "matches", total):
        tally.matches += 1
        tally.events += events
        for problem in problems:
            tally.note(problem)
        if draft and mark:
            draft.add(mark)


def _counted(results: Iterable[T], what: str, total: int | None) -> Iterable[T]:
    """With a progress bar, if standard error is a terminal."""
    return tqdm(results, what, total, leave=False, unit="match", disable=None)
