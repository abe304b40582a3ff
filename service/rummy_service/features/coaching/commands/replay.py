"""`rummy replay`: an exported match, move by move, or its table at one moment."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import click

from rummy_core.events import Event
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.shuffle import SHUFFLED
from rummy_core.verify import Report
from rummy_core.verify.chain import match_id_of
from rummy_service.features.coaching.commentary import sentence, show_table, table_of, tell
from rummy_service.features.coaching.review import report as reviewing
from rummy_service.features.integrity.audit.exports import Evidence, verify_export
from rummy_service.features.integrity.audit.files import Unreadable, read_exports
from rummy_service.features.integrity.audit.verdicts import (
    CannotCheck,
    exit_code,
    key_option,
    keys_for_logs,
    unsigned_option,
)
from rummy_service.platform.cli.options import Unrecorded
from rummy_service.platform.cli.text import printable


class Moment(NamedTuple):
    event: Event
    before: Match | None
    match: Match

    def to_json(self) -> Json:
        return {"event": self.event, "table": table_of(self.match)}


@click.command(cls=Unrecorded)
@click.argument("file")
@key_option
@unsigned_option
@click.option("--hand", type=click.IntRange(1), metavar="N", help="Show only this hand.")
@click.option(
    "--at", type=click.IntRange(1), metavar="SEQ", help="Show the table as of this event."
)
@click.option("--match", "match_id", metavar="ID", help="Which match, if FILE holds several.")
@click.option(
    "--review",
    is_flag=True,
    help="In place of the moves, show each ended hand's mistakes and luck.",
)
@click.option("--json", "as_json", is_flag=True, help="Print each event and its table as JSON.")
def replay(
    file: str,
    key_files: Sequence[str],
    unsigned: bool,
    hand: int | None,
    at: int | None,
    match_id: str | None,
    review: bool,
    as_json: bool,
) -> None:
    """Show an exported match move by move.

    Ended hands are shown with all cards open. The log is checked as it is played, and is shown
    only as far as it keeps the rules. The verdict goes to standard error, and the exit codes are
    those of verify.

    Example: rummy replay match.json --key keys.json --hand 2
    """
    if review and at:
        raise click.UsageError("--review is of whole hands; choose one with --hand, not --at.")
    held = Evidence(keys_for_logs(key_files, unsigned=unsigned), unsigned=unsigned)
    moments, report = _play(file, match_id, held)
    chosen = [
        moment
        for moment in moments
        if hand in (None, moment.match.hand_number) and at in (None, moment.event["seq"])
    ]
    if chosen and review:
        _review(chosen, report, as_json)
    elif chosen and as_json:
        steps = [moment.to_json() for moment in chosen]
        whole = {"match_id": report.match_id, "deal": chosen[0].match.deal, "steps": steps}
        click.echo(json.dumps(steps[0] if at else whole))
    elif chosen:
        if chosen[0].match.deal != SHUFFLED:
            click.echo(report.dealt)
        click.echo(
            "\n".join(map(printable, _lines(chosen, with_table=at is not None))).lstrip("\n")
        )
    if _is_whole(report) and not chosen:
        raise CannotCheck(_nothing_there(moments[-1].match, hand, at))
    if _is_whole(report) and len(moments) < report.events:
        click.echo("The rest of this turn can be shown once the turn has ended.", err=True)
    click.echo(printable(f"{file}: {report.summary}"), err=True)
    raise SystemExit(exit_code([report.verdict]))


def _export(file: str, match_id: str | None) -> Json:
    exports = read_exports(file)
    if match_id:
        exports = (one for one in exports if match_id_of(one.get("events")) == match_id)
    found = list(islice(exports, 1 if match_id else 2))
    if not found:
        raise CannotCheck(f"{file}: It holds no match {match_id}.")
    if len(found) > 1:
        raise CannotCheck(f"{file}: It holds several matches; choose one with --match.")
    return found[0]


def _is_whole(report: Report) -> bool:
    return report._replace(unproven=None).ok


def _play(file: str, match_id: str | None, held: Evidence) -> tuple[list[Moment], Report]:
    moments: list[Moment] = []

    def keep(event: Event, match: Match) -> None:
        moments.append(Moment(event, moments[-1].match if moments else None, match))

    try:
        report = verify_export(_export(file, match_id), held, keep)
    except Unreadable as trouble:
        raise CannotCheck(f"{file}: {trouble}") from trouble
    bad = report.first_bad
    return moments[: bad.seq - 1] if bad else moments, report


def _review(moments: list[Moment], report: Report, as_json: bool) -> None:
    reviews = list(reviewing.reviews_of((moment.event, moment.match) for moment in moments))
    if not reviews and _is_whole(report):
        raise CannotCheck("There is no ended hand to review.")
    if as_json:
        listed = [review.to_json() for review in reviews]
        click.echo(json.dumps({"match_id": report.match_id, "reviews": listed}))
    else:
        click.echo(
            "\n".join(line for review in reviews for line in reviewing.tell(review)).lstrip()
        )


def _lines(moments: list[Moment], with_table: bool) -> Iterator[str]:
    for moment in moments:
        if with_table:
            yield f"Event {moment.event['seq']}, {moment.event['at']}: {sentence(*moment)}"
            yield from show_table(moment.match)
        else:
            yield from tell(*moment)


def _nothing_there(match: Match, hand: int | None, at: int | None) -> str:
    if at and at > match.seq:
        return f"There is no table as of event {at}: the last is that of event {match.seq}."
    if hand and hand > match.hand_number:
        return f"There is no hand {hand}: the log holds {match.hand_number}."
    return f"Event {at} is not part of hand {hand}."
