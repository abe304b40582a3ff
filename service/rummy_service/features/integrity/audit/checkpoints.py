"""Checkpoints: a signed list of every match and its head, written and read a line at a time."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import IO, Any

from rummy_core.canonical import canonical
from rummy_core.moves import Json
from rummy_core.refusals import quoted
from rummy_core.verify.form import DIGEST, TEXT
from rummy_service.features.integrity.audit.files import Unreadable, read_values
from rummy_service.features.integrity.audit.heads import (
    MARK,
    SIGNED,
    Keys,
    Mark,
    read_fields,
    signature_fault,
)
from rummy_service.platform.keys.signing import SigningKey

FORMAT = "rummy-checkpoint/1"
"""Also the prefix of its signature."""


class Checkpoint:
    """An earlier checkpoint. It is read right through at once, so that a bad one costs no audit."""

    def __init__(self, path: Path) -> None:
        self._path = str(path)
        digest, last = sha256(), None
        self.size = 0
        for value in self._lines():
            if last is None:
                self.at: str = value["at"]
            self.size += "match_id" in value
            if last is not None:
                digest.update(_line(last))
            last = value
        if last is None or "signature" not in last:
            raise Unreadable("It is cut off: its last line is not a signature.")
        self._signed, self._digest = last, digest.hexdigest()

    def signature_fault(self, keys: Keys) -> str | None:
        if self._digest != self._signed["digest"]:
            return "has been changed since it was signed"
        return signature_fault(self._signed, FORMAT, {"digest": self._digest}, keys)

    def marks(self) -> Iterator[Mark]:
        return (Mark(**line) for line in self._lines() if "match_id" in line)

    def _lines(self) -> Iterator[Json]:
        for number, value in enumerate(read_values(self._path), 1):
            if number == 1:
                yield _heading(value)
            else:
                signs = isinstance(value, dict) and "signature" in value
                fields = SIGNED | {"digest": DIGEST} if signs else MARK
                yield read_fields(value, fields, f"Entry {number} is not part of a checkpoint.")


class Draft:
    """A new checkpoint. No file is touched until it is whole and signed."""

    def __init__(self, file: IO[bytes], key: SigningKey, at: str) -> None:
        self._file, self._key, self._digest = file, key, sha256()
        self._write({"format": FORMAT, "at": at})

    def add(self, mark: Mark) -> None:
        self._write(mark._asdict())

    def save_as(self, path: Path) -> None:
        facts = {"digest": self._digest.hexdigest()}
        self._write(facts | {"key_id": self._key.id, "signature": self._key.sign(FORMAT, facts)})
        self._file.flush()
        os.fsync(self._file.fileno())
        Path(self._file.name).replace(path)

    def _write(self, value: Json) -> None:
        line = _line(value)
        self._digest.update(line)
        self._file.write(line)


@contextmanager
def drafting(beside: Path, key: SigningKey, at: str) -> Iterator[Draft]:
    with (
        tempfile.TemporaryDirectory(dir=beside.parent, prefix=".rummy-") as folder,
        Path(folder, "checkpoint").open("wb") as file,
    ):
        yield Draft(file, key, at)


def _line(value: Json) -> bytes:
    return canonical(value) + b"\n"


def _heading(value: Any) -> Json:
    found = value.get("format") if isinstance(value, dict) else None
    if found != FORMAT:
        its = f"its format is {quoted(found)}" if found else "it names no format"
        raise Unreadable(f"It is not a checkpoint in the format {FORMAT}: {its}.")
    return read_fields(value, {"format": TEXT, "at": TEXT}, "Its heading is damaged.")
