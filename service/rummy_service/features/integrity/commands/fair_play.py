"""`rummy fair-play`: the fair-play report from exports, with no database, server or key."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import click
from tqdm import tqdm

from rummy_core.events import Event
from rummy_core.fair_play import GameReport, Survey, caution, is_shuffled
from rummy_core.moves import Json
from rummy_core.verify import Report
from rummy_service.features.integrity.audit.exports import verify_export
from rummy_service.features.integrity.audit.files import Unreadable, read_exports
from rummy_service.platform.cli.options import Unrecorded, json_option
from rummy_service.platform.cli.text import printable

_WIDTH = 100


class _Skipped(NamedTuple):
    file: str
    match_id: str | None
    why: str


class _NoReport(click.ClickException):
    exit_code = 2


@click.command("fair-play", cls=Unrecorded)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option(
    "--player", type=lambda text: text.strip().lower(), metavar="ID", help="Only this player."
)
@json_option
def fair_play(files: Sequence[str], player: str | None, as_json: bool) -> None:
    """Report on luck and fair play, offline.

    Each FILE holds one export or many; - is standard input. A log that is unsound, repeated or of
    a chosen deal is named and left out. Exits 0 if the report could be made, whatever it shows,
    and otherwise 2.

    Example: rummy fair-play matches.jsonl --player 3f9c1a7e5b2d4c60
    """
    survey, skipped = Survey(player), []
    for skip in _read(files, survey):
        skipped.append(skip._asdict())
        match = f" match {skip.match_id[:64]}:" if skip.match_id else ""
        with tqdm.external_write_mode():
            click.echo(printable(f"Left out: {skip.file}:{match} {skip.why}"), err=True)
    players, dealer = survey.players(), survey.dealer()
    if not dealer:
        raise _NoReport("No file holds an ended hand that counts.")
    if player is not None and not players:
        raise _NoReport(printable(f"No ended hand that counts was dealt to player {player}."))
    if as_json:
        listed = [{"player": id_, "games": _listed(games)} for id_, games in players.items()]
        report = {"players": listed, "dealer": _listed(dealer), "skipped": skipped}
        click.echo(json.dumps(report | caution()))
        return
    for id_, games in players.items():
        _tell(f"Player {id_[:64]}", games)
    _tell("The dealer", dealer)
    click.echo(textwrap.fill(caution()["text"], _WIDTH))


def _read(files: Sequence[str], survey: Survey) -> Iterator[_Skipped]:
    """Adds each log that counts. Of two logs of one match, the longer does."""
    taken: dict[str, tuple[str, int]] = {}
    for path, export in tqdm(_exports(files), unit=" logs", leave=False, disable=None):
        if isinstance(export, Unreadable):
            yield _Skipped(path, None, str(export))
            continue
        report, events = _verified(export)
        match_id = report.match_id
        if not report.ok or match_id is None:
            yield _Skipped(path, match_id, report.summary)
            continue
        earlier, length = taken.get(match_id, ("", 0))
        if report.events <= length:
            yield _Skipped(path, match_id, f"It repeats a match in {earlier}.")
        elif not is_shuffled(events):
            yield _Skipped(path, match_id, "Its deal was chosen, not shuffled.")
        elif not survey.add(events):
            yield _Skipped(path, match_id, "None of its hands has ended.")
        else:
            taken[match_id] = path, report.events
            if length:
                yield _Skipped(earlier, match_id, f"It repeats a match in {path}.")


def _verified(export: Json) -> tuple[Report, list[Event]]:
    """With the events as the verifier read them, in canonical form however they were saved."""
    events: list[Event] = []
    return verify_export(export, watch=lambda event, _: events.append(event)), events


def _exports(files: Sequence[str]) -> Iterator[tuple[str, Json | Unreadable]]:
    for path in files:
        try:
            for export in read_exports(path):
                yield path, export
        except Unreadable as trouble:
            yield path, trouble


def _listed(games: Sequence[GameReport]) -> list[Json]:
    return [game.to_json() for game in games]


def _tell(whose: str, games: Sequence[GameReport]) -> None:
    for game, matches, hands, signals in games:
        click.echo(printable(f"{whose}, {game} (matches: {matches:,}; hands: {hands:,})"))
        for signal in signals:
            seen = ", ".join(f"hand {hand} of {match_id[:64]}" for match_id, hand in signal.hands)
            text = printable(signal.text + (f" Look at {seen}." if seen else ""))
            label = f"{'!' if signal.status == 'unusual' else ' '} {signal.name:<16} "
            first, rest = label.replace("_", " "), " " * len(label)
            click.echo(textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=rest))
        click.echo()
