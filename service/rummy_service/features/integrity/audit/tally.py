"""What an audit has found, as text or JSON."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from rummy_core.moves import Json
from rummy_service.features.integrity.audit.verdicts import worst
from rummy_service.platform.cli.text import printable
from rummy_service.platform.problem import Problem

MOST_LISTED = 1000
"""Problems in the JSON, which is held in memory. The text lists all."""


class Tally:
    def __init__(self, *, aloud: bool) -> None:
        self._aloud = aloud
        self.matches = self.events = self.compared = self.so_far = 0
        self.recomputed: Counter[str] = Counter()
        self.verdicts: Counter[str] = Counter()
        self.listed: list[Problem] = []
        self.written: Path | None = None
        self.ledger: Json | None = None
        self.notes: list[str] = []
        self.signed_by: Json | None = None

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
            "sound_so_far": self.so_far,
            "events": self.events,
            "problem_count": self.verdicts.total(),
            "problems": [problem._asdict() for problem in self.listed],
            "ledger": self.ledger,
            **self.recomputed,
            "notes": self.notes,
            "signed_by": self.signed_by,
            "checkpoint": checkpoint and {"compared": self.compared, "written": str(self.written)},
        }

    def lines(self, checkpoint: Path | None) -> Iterator[str]:
        verdict = worst(self.verdicts).replace("_", " ").capitalize()
        yield (
            f"{verdict}. Matches: {self.matches:,}; events: {self.events:,}; "
            f"problems: {self.verdicts.total():,}."
        )
        if self.so_far:
            yield f"Matches that have not ended, and are only sound so far: {self.so_far:,}."
        if self.ledger:
            yield "Ledger: {origin}; entries compared: {compared:,}.".format(**self.ledger)
        yield from (f"Note: {note}" for note in self.notes)
        for name, count in (+self.recomputed).items():
            yield f"{name.replace('_', ' ').capitalize()} computed again: {count:,}."
        if self.compared:
            yield f"Matches compared with {checkpoint}: {self.compared:,}."
        if self.written == checkpoint and checkpoint:
            yield f"Wrote the checkpoint {checkpoint}. Keep it where the operator cannot reach it."
        elif checkpoint:
            yield f"Left {checkpoint} alone. The heads as they now stand are in {self.written}."
