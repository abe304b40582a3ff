"""`rummy arena`: computer levels against each other, on every core, with no server."""

import json
import signal
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool

import click
from tqdm import tqdm

from rummy_core.arena import Estimate, MatchResult, Standing, play_fixture, standings
from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import TARGETS, house_rules, with_defaults
from rummy_core.refusals import Refusal, quoted
from rummy_service.features.coaching.commentary import written_options
from rummy_service.platform.cli.cores import cores
from rummy_service.platform.cli.options import Unrecorded, jobs_option, json_option

MOST_MATCHES = 1_000_000
PRESETS = list(dict.fromkeys(name for game in GAMES.values() for name in game.presets))


def _read_options(_context: click.Context, _flag: click.Parameter, given: tuple[str, ...]) -> Json:
    options = {}
    for text in given:
        name, equals, value = text.lower().partition("=")
        try:
            options[name.strip().replace("-", "_")] = json.loads(value) if equals else True
        except ValueError:
            raise click.BadParameter(
                f"{quoted(text)} must be like knock_limit=5 or oklahoma=true."
            ) from None
    return options


@click.command(cls=Unrecorded)
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False), metavar="GAME")
@click.argument(
    "levels",
    type=click.Choice(LEVELS, case_sensitive=False),
    nargs=-1,
    required=True,
    metavar="LEVEL LEVEL...",
)
@click.option(
    "--matches",
    type=click.IntRange(1, MOST_MATCHES),
    default=200,
    show_default=True,
    help="How many matches to play.",
)
@click.option(
    "--target",
    type=click.IntRange(TARGETS[0], TARGETS[-1]),
    help="The score that wins a match. Without it, a match is one scored hand.",
)
@click.option(
    "--rules",
    "preset",
    type=click.Choice(PRESETS, case_sensitive=False),
    default="standard",
    show_default=True,
    help="Gin's house rules, as a preset.",
)
@click.option(
    "--option",
    "chosen",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_read_options,
    help="Any option of a match, over the preset: knock_limit=5, opening=51. May be repeated.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Fixes every deal and move.")
@jobs_option
@json_option
def arena(
    game: str,
    levels: tuple[str, ...],
    matches: int,
    target: int | None,
    preset: str,
    chosen: Json,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play computer levels against each other.

    GAME is gin or rummy. Name one LEVEL (easy, medium or hard) for each seat. Each set of deals
    is played once from every seat, so that the luck of the cards evens out.

    Example: rummy arena gin hard medium --target 100 --rules oklahoma
    """
    rules = GAMES[game]
    if len(levels) not in rules.seats:
        fewest, most = rules.seats[0], rules.seats[-1]
        seats = f"{fewest}" if fewest == most else f"{fewest} to {most}"
        raise click.UsageError(f"Name {seats} levels for {game}, one a seat, not {len(levels)}.")
    if preset != "standard" and preset not in rules.presets:
        raise click.UsageError(f"There are no {preset} rules in {game}.")
    try:
        options = with_defaults(
            rules, {"target": target, **rules.presets.get(preset, {}), **chosen}
        )
    except Refusal as refusal:
        raise click.BadParameter(refusal.detail, param_hint="'--option'") from None
    players = [rules.bots[level] for level in levels]
    fixture = partial(play_fixture, game, players, options, seed)
    outcomes = play_series(fixture, matches, jobs)
    table = standings(outcomes)
    report: Json = {
        "game": game,
        "levels": levels,
        "target": options["target"],
        "options": options,
        "seed": seed,
        "matches": len(outcomes),
        "hands": sum(outcome.hands for outcome in outcomes),
        "wins": [standing.wins for standing in table],
        "drawn": sum(outcome.winner is None for outcome in outcomes),
        "win_rates": [standing.win_rate._asdict() for standing in table],
        "points_per_hand": [standing.points_per_hand._asdict() for standing in table],
    }
    click.echo(json.dumps(report) if as_json else _written(report, table))


def play_series(
    fixture: Callable[[int], MatchResult], matches: int, jobs: int | None
) -> list[MatchResult]:
    """Plays `matches` fixtures, with a progress bar if stderr is a terminal."""
    outcomes = _shared_out(fixture, matches, min(jobs or cores(), matches))
    return list(tqdm(outcomes, total=matches, unit="match", leave=False, disable=None))


def _shared_out(
    fixture: Callable[[int], MatchResult], matches: int, jobs: int
) -> Iterator[MatchResult]:
    if jobs == 1:
        yield from map(fixture, range(matches))
        return
    # Ctrl-C reaches every process; only this one should answer it.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(fixture, range(matches), chunksize=min(1 + matches // 100, 8))


def _written(report: Json, table: list[Standing]) -> str:
    length = f"to {report['target']}" if report["target"] else "one scored hand a match"
    house = house_rules(GAMES[report["game"]], report["options"])
    lines = [
        f"{report['game'].capitalize()}, {length}, seed {report['seed']}. "
        f"Matches: {report['matches']:,}; hands: {report['hands']:,}; drawn: {report['drawn']:,}.",
        *([f"House rules: {written_options(house)}."] if house else []),
        "",
        f"{'level':<8}{'wins':>9}   {'win rate (95% interval)':<28}points per hand (95% interval)",
    ]
    for level, (wins, rate, points) in zip(report["levels"], table, strict=True):
        lines.append(
            f"{level:<8}{wins:>9,}   {write_estimate(rate, '.1%'):<28}"
            f"{write_estimate(points, '.2f')}"
        )
    return "\n".join(lines)


def write_estimate(estimate: Estimate, form: str) -> str:
    if estimate.interval is None:
        return f"{estimate.value:{form}}"
    low, high = estimate.interval
    return f"{estimate.value:{form}} ({low:{form}} to {high:{form}})"
