"""`rummy verify`: checking exports with no database, server or network."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

import click

from rummy_core.moves import Json
from rummy_core.verify import Check, Report
from rummy_service.features.integrity.audit.checkpoints import Checkpoint
from rummy_service.features.integrity.audit.exports import Evidence, is_lost_in_restore
from rummy_service.features.integrity.audit.files import Unreadable, read_exports
from rummy_service.features.integrity.audit.formats import verify_any
from rummy_service.features.integrity.audit.heads import SignedHead, read_receipts
from rummy_service.features.integrity.audit.proofs import declared_restores, read_starts
from rummy_service.features.integrity.audit.verdicts import (
    exit_code,
    key_option,
    keys_for_logs,
    read_or_stop,
    unsigned_option,
)
from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.text import printable


@click.command(cls=Unrecorded)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@key_option
@unsigned_option
@click.option(
    "--receipt",
    "receipt_files",
    multiple=True,
    metavar="FILE",
    help="A receipt, a saved answer to a change, an earlier export, or a list of these.",
)
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A checkpoint from `rummy audit`. The exports must hold every head in it.",
)
@click.option(
    "--ledger",
    "ledger_file",
    metavar="FILE",
    help="A saved /v1/ledger, whose declared restores may explain a missing match.",
)
@click.option(
    "--require-proof", is_flag=True, help="Fail a finished log that has no proof from the ledger."
)
@click.option(
    "--bots", is_flag=True, help="Make each move of a bot, a clock or auto again, from its view."
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each log.")
def verify(
    files: Sequence[str],
    key_files: Sequence[str],
    unsigned: bool,
    receipt_files: Sequence[str],
    checkpoint: Path | None,
    ledger_file: str | None,
    require_proof: bool,
    bots: bool,
    as_json: bool,
) -> None:
    """Check exported matches offline.

    Each FILE holds one export or many; - is standard input. Exits 0 if all are sound, 1 if any
    is not, and otherwise 2 if any could not be read or checked. With no --key, nothing shows
    who wrote a log, so it cannot be checked.

    Example: rummy verify match.json --key keys.json --receipt move.json
    """
    keys = keys_for_logs(key_files, unsigned=unsigned)
    receipts: dict[str, list[SignedHead]] = defaultdict(list)
    for path in receipt_files:
        for receipt in read_or_stop(read_receipts, path):
            receipts[receipt.match_id].append(receipt)
    starts = read_or_stop(read_starts, ledger_file) if ledger_file else []
    restores = declared_restores(starts, keys)
    held = Evidence(keys, receipts, {}, restores, require_proof, bots, unsigned)

    results = _against(checkpoint, files, held) if checkpoint else _results(files, held)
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
        click.echo(f"In all: {counts}." + (" Not checked: who wrote them." if unsigned else ""))
    raise SystemExit(exit_code(verdicts))


def _against(path: Path, files: Sequence[str], held: Evidence) -> Iterator[Json]:
    if not held.keys:
        raise click.UsageError("--checkpoint needs --key, with the key that signed it.")
    checkpoint = read_or_stop(Checkpoint, path)
    if flaw := checkpoint.signature_fault(held.keys):
        failed = Check("checkpoint", "failed", f"The checkpoint {flaw}.")
        yield _result(str(path), Report((failed,)))
    else:
        held = held._replace(marks={mark.match_id: mark for mark in checkpoint.marks()})
    yield from _results(files, held)


def _results(files: Sequence[str], held: Evidence) -> Iterator[Json]:
    unmet = dict.fromkeys(held.marks, "checkpoint") | dict.fromkeys(held.receipts, "receipt")
    for path, report in _reports(files, held):
        result = _result(path, report)
        unmet.pop(result["match_id"], None)
        yield result
    # Passing would let a forger shake off a receipt by dropping its match or changing its id.
    for match_id, witness in sorted(unmet.items()):
        why = f"A {witness} names this match, and no file holds it."
        if held.restores:
            # Neither bears a signed time, so only its holder can tell.
            times = " or ".join(restore.at for restore in held.restores)
            why += f" If it began shortly before {times}, it was lost in a declared restore."
        check = Check("receipts" if witness == "receipt" else witness, "failed", why)
        yield _result(f"--{witness}", Report((check,), match_id=match_id))


def _reports(files: Sequence[str], held: Evidence) -> Iterator[tuple[str, Report | Unreadable]]:
    for path in files:
        try:
            for export in read_exports(path):
                yield from ((path, report) for report in verify_any(export, held))
        except Unreadable as trouble:
            yield path, trouble


def _result(path: str, report: Report | Unreadable) -> Json:
    if isinstance(report, Report):
        more = {"subject": report.subject, "lost_in_restore": is_lost_in_restore(report)}
        return {"file": path} | report.to_json() | more
    unread = {"ok": False, "verdict": "unreadable", "summary": str(report)}
    return _result(path, Report(checks=())) | unread


def _tell(result: Json, in_full: bool) -> None:
    match = f" {result['subject']} {result['match_id'][:64]}:" if result["match_id"] else ""
    line = printable(f"{result['file']}:{match} {result['summary']}")
    click.echo(line, err=result["verdict"] == "unreadable")
    keeps_rules = result["entropy"] is not None
    if in_full and result["match_id"] and (result["verdict"] != "cannot_check" or keeps_rules):
        for check in result["checks"]:
            status = check["status"].replace("_", " ")
            click.echo(printable(f"  {check['name']:<10} {status:<12} {check['detail']}"))
        if result["entropy"]:
            _tell_entropy(result["entropy"])


def _tell_entropy(added: Sequence[Json]) -> None:
    click.echo("Whose entropy makes the deal, in the order in which it was added:")
    for each in added:
        who = f"seat {each['seat']}, player {each['player'][:64]}"
        click.echo(printable(f"  event {each['seq']}: {who}: {json.dumps(each['entropy'])}"))
