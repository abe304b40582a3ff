"""`rummy verify`: checking exports with no database, server or network."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

import click

from rummy_core.moves import Json
from rummy_core.verify import Check, Report
from rummy_service.audit.exports import Receipts, verify_export
from rummy_service.audit.files import Unreadable, printable, read_exports
from rummy_service.audit.heads import Head, Keys, read_keys, read_receipts
from rummy_service.audit.verdicts import CannotCheck, exit_code

T = TypeVar("T")


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--key",
    "key_files",
    multiple=True,
    metavar="FILE",
    help="A saved /v1/keys. With it, every export must bear a true seal.",
)
@click.option(
    "--receipt",
    "receipt_files",
    multiple=True,
    metavar="FILE",
    help="A receipt, a saved answer to a move, an earlier export, or a list of these.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each log.")
def verify(
    files: Sequence[str], key_files: Sequence[str], receipt_files: Sequence[str], as_json: bool
) -> None:
    """Check exported matches offline.

    Each FILE holds one export or many; - is standard input. Exits 0 if all are sound, 1 if any
    is not, and otherwise 2 if any could not be read or checked.

    Example: rummy verify match.json --key keys.json --receipt move.json
    """
    keys = {id: key for path in key_files for id, key in _read(read_keys, path).items()}
    receipts: dict[str, list[Head]] = defaultdict(list)
    for path in receipt_files:
        for receipt in _read(read_receipts, path):
            receipts[receipt.match_id].append(receipt)

    results = _results(files, keys, receipts)
    first = list(islice(results, 2))
    verdicts: Counter[str] = Counter()
    for result in chain(first, results):
        verdicts[result["verdict"]] += 1
        if as_json:
            click.echo(json.dumps(result))
        else:
            _tell(result, in_full=len(first) == 1)
    if len(first) > 1 and not as_json:
        counts = ", ".join(f"{n:,} {verdict.replace('_', ' ')}" for verdict, n in verdicts.items())
        click.echo(f"In all: {counts}." + ("" if keys else " Seals were not checked: give --key."))
    raise SystemExit(exit_code(verdicts))


def _read(reader: Callable[[str], T], path: str) -> T:
    try:
        return reader(path)
    except Unreadable as trouble:
        raise CannotCheck(f"{path}: {trouble}") from trouble


def _results(files: Sequence[str], keys: Keys, receipts: Receipts) -> Iterator[Json]:
    unmet = set(receipts)
    for path, report in _reports(files, keys, receipts):
        result = _result(path, report)
        unmet.discard(result["match_id"])
        yield result
    # Passing would let a forger shake off a receipt by dropping its match or changing its id.
    missing = Check("receipts", "failed", "A receipt names this match, and no file holds it.")
    for match_id in sorted(unmet):
        yield _result("--receipt", Report((missing,), match_id=match_id))


def _reports(
    files: Sequence[str], keys: Keys, receipts: Receipts
) -> Iterator[tuple[str, Report | Unreadable]]:
    for path in files:
        try:
            for export in read_exports(path):
                yield path, verify_export(export, keys, receipts)
        except Unreadable as trouble:
            yield path, trouble


def _result(path: str, report: Report | Unreadable) -> Json:
    if isinstance(report, Report):
        return {"file": path} | report.to_json()
    unread = {"ok": False, "verdict": "unreadable", "summary": str(report)}
    return {"file": path} | Report(checks=()).to_json() | unread


def _tell(result: Json, in_full: bool) -> None:
    match = f" match {result['match_id'][:64]}:" if result["match_id"] else ""
    line = printable(f"{result['file']}:{match} {result['summary']}")
    click.echo(line, err=result["verdict"] == "unreadable")
    if in_full and result["match_id"] and result["verdict"] != "cannot_check":
        for check in result["checks"]:
            status = check["status"].replace("_", " ")
            click.echo(printable(f"  {check['name']:<10} {status:<12} {check['detail']}"))
