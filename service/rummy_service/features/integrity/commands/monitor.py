"""`rummy monitor`: following a service's ledger from outside."""

import json
import re
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

import click

from rummy_core.moves import Json
from rummy_service.features.integrity.audit.heads import Keys, usable
from rummy_service.features.integrity.audit.verdicts import (
    CannotCheck,
    exit_code,
    read_key_files,
    worst,
)
from rummy_service.features.integrity.monitor.following import CANNOT_CHECK, DECLARED, Look
from rummy_service.features.integrity.monitor.remote import Remote, Unreachable
from rummy_service.features.integrity.monitor.state import Finding, State, Unusable, opened_state
from rummy_service.platform.cli.options import Unrecorded, json_option
from rummy_service.platform.cli.text import printable


def _url(text: str) -> str:
    if not (found := re.fullmatch(r"(?i)(https?://[^\s?#@]+?)(/v1|/ledger)?/*", text.strip())):
        raise click.BadParameter("It must be the service's address, like https://cards.example.")
    return found[1]


@click.command(cls=Unrecorded)
@click.argument("url", type=_url)
@click.option(
    "--state",
    "path",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Where the monitor keeps all that it has seen. It is made on the first run.",
)
@click.option(
    "--key",
    "key_files",
    multiple=True,
    metavar="FILE",
    help="A saved /v1/keys, whose keys are pinned. Without it, the first run pins those served.",
)
@click.option(
    "--accept",
    is_flag=True,
    help="Pin any new key, and stop reporting each new ledger and restore declared so far.",
)
@json_option
def monitor(url: str, path: Path, key_files: Sequence[str], accept: bool, as_json: bool) -> None:
    """Check that the ledger at URL has only grown, and that no match has two endings.

    Each run reads what is new and stops, so run it on a schedule. Exits 0 if all is sound, 1 if
    anything is not, and otherwise 2 if anything could not be checked.

    Example: rummy monitor https://cards.example --state cards.monitor
    """
    keys = read_key_files(key_files)
    try:
        with opened_state(path) as state, closing(Remote(url)) as remote:
            result = _look(remote, state, keys, accept)
    except Unreachable as trouble:
        raise CannotCheck(str(trouble)) from trouble
    except Unusable as trouble:
        raise CannotCheck(f"{path}: {trouble}") from trouble
    click.echo(json.dumps(result) if as_json else "\n".join(map(printable, _lines(result))))
    raise SystemExit(exit_code([result["verdict"]]))


def _look(remote: Remote, state: State, keys: Keys, accept: bool) -> Json:
    origin, size, root, added = None, None, b"", 0
    pinned, reported = state.keys(), state.findings()
    state.pin(usable(keys))
    try:
        published = remote.published()
    except Unreachable as trouble:
        transient = [Finding("unreachable", str(trouble))]
    else:
        served = {id_: key for id_, key in published.keys.items() if keys.get(id_, key)}
        if accept or not (keys or state.keys()):
            state.pin(served)
        look = Look(remote, state, published._replace(keys=served))
        look.run()
        (origin, size, root), added, transient = (
            published.note.checkpoint,
            look.added,
            look.transient,
        )
        with suppress(Unreachable):
            if any(each.kind == "damaged" for each in transient) and remote.origin() != origin:
                transient = [
                    Finding("unreachable", "A new ledger began meanwhile; run this again.")
                ]
    accepted = [each for each in state.findings() if accept and each.kind in DECLARED]
    if pinned and state.keys() != pinned:
        # Nothing could be read past a new key, so whoever accepts it has not heard of any loss.
        accepted = [each for each in accepted if each in reported or each.kind in CANNOT_CHECK]
    for finding in accepted:
        state.accept(finding)
    findings = state.findings() + transient
    verdict = worst(["cannot_check" if f.kind in CANNOT_CHECK else "not_sound" for f in findings])
    return {
        "ok": not findings,
        "verdict": verdict,
        "origin": origin,
        "size": size,
        "root": root.hex() or None,
        "new_entries": added,
        "findings": [finding._asdict() for finding in findings],
        "accepted": [finding._asdict() for finding in accepted],
    }


def _lines(result: Json) -> list[str]:
    verdict = result["verdict"].replace("_", " ").capitalize() + "."
    if result["origin"]:
        counts = f"entries: {result['size']:,}; newly read: {result['new_entries']:,}"
        verdict += f" Ledger: {result['origin']}; {counts}."
    if any(finding["kind"] in DECLARED for finding in result["findings"]):
        verdict += " Once the operator has explained what was declared, give --accept."
    accepted = [f"Accepted: {finding['why']}" for finding in result["accepted"]]
    return [*accepted, *(finding["why"] for finding in result["findings"]), verdict]
