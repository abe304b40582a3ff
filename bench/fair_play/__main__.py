"""Flags among honest players, and cheats caught, with programs in every seat."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import click
from tqdm import trange

from bench.fair_play import trials
from rummy_core.fair_play import Summary, report_player

MOST_FLAGGED, LEAST_CAUGHT = 0.01, 0.9

Trial = Callable[..., list[Summary]]


def unusual(summaries: list[Summary]) -> set[str]:
    [report] = report_player(summaries)
    return {signal.name for signal in report.signals if signal.status == "unusual"}


def show(what: str, hits: int, count: int, met: bool, parts: str) -> bool:
    click.echo(f"{what}: {hits} of {count} ({hits / count:.1%}){'' if met else ' MISSED'}; {parts}")
    return met


@click.command(help=__doc__)
@click.option("--game", type=click.Choice(list(trials.STYLES)), default="gin", show_default=True)
@click.option(
    "--clubs",
    type=click.IntRange(1),
    default=50,
    show_default=True,
    help=f"Of {trials.CLUB} honest players each.",
)
@click.option("--cheats", type=click.IntRange(1), default=48, show_default=True, help="Each sort.")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keeps the summaries, so that a run can be resumed. Empty it when their code changes.",
)
def main(game: str, clubs: int, cheats: int, seed: int, cache: Path | None) -> None:
    def run(trial: Trial, number: int, *kind: str) -> list[Summary]:
        name = f"{game} {trial.__name__} {seed} {number}"
        if cache is None:
            return trial(game, name, *kind)
        if not (file := cache / f"{name}.pickle").exists():
            cache.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(trial(game, name, *kind)))
        return pickle.loads(file.read_bytes())

    honest = defaultdict(list)
    for number in trange(clubs, desc="clubs", leave=False, disable=None):
        for summary in run(trials.club, number):
            honest[summary.player].append(summary)
    flags = [unusual(summaries) for summaries in honest.values()]
    flagged, by_signal = sum(map(bool, flags)), Counter(name for names in flags for name in names)
    met = flagged <= MOST_FLAGGED * len(flags)
    met = show("honest players flagged", flagged, len(flags), met, f"by {dict(by_signal)}")

    styles = trials.STYLES[game]
    for trial, kinds, signals in (
        (trials.seer, list(styles.PEEKS), {"foresight"}),
        (trials.follower, ["hard"], {"computer_help"}),
        (trials.thrower, list(trials.throws(game)), {"thrown_matches", "feeding"}),
        (trials.favourite, list(styles.DEALERS), {"deals"}),
    ):
        caught = defaultdict(list)
        for number in trange(cheats, desc=trial.__name__, leave=False, disable=None):
            kind = kinds[number % len(kinds)]
            caught[kind].append(bool(unusual(run(trial, number, kind)) & signals))
        hits = sum(map(sum, caught.values()))
        parts = ", ".join(f"{kind} {sum(found)} of {len(found)}" for kind, found in caught.items())
        met &= show(f"{trial.__name__}s caught", hits, cheats, hits >= LEAST_CAUGHT * cheats, parts)
    raise SystemExit(int(not met))


if __name__ == "__main__":
    main()
