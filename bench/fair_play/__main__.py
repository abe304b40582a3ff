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
BY_CHANCE = {"deals", "draws", "foresight"}

Trial = Callable[..., list[Summary]]


def unusual(summaries: list[Summary]) -> set[str]:
    [report] = report_player(summaries)
    return {signal.name for signal in report.signals if signal.status == "unusual"}


def show(what: str, hits: int, count: int, met: bool, parts: str) -> bool:
    click.echo(f"{what}: {hits} of {count} ({hits / count:.1%}){'' if met else ' MISSED'}; {parts}")
    return met


def show_honest(signals: str, flags: list[set[str]]) -> bool:
    flagged, parts = sum(map(bool, flags)), Counter(name for names in flags for name in names)
    met = flagged <= MOST_FLAGGED * len(flags)
    return show(f"honest players flagged by {signals}", flagged, len(flags), met, str(dict(parts)))


@click.command(help=__doc__)
@click.option("--game", type=click.Choice(list(trials.STYLES)), default="gin", show_default=True)
@click.option(
    "--clubs",
    type=click.IntRange(1),
    default=50,
    show_default=True,
    help=f"Of {trials.CLUB} honest players each.",
)
@click.option(
    "--judged",
    type=click.IntRange(1),
    default=50,
    show_default=True,
    help="How many of the clubs have their turns judged, which is most of the work.",
)
@click.option(
    "--cheats",
    type=(click.IntRange(1),) * 4,
    default=(48,) * 4,
    show_default=True,
    help="How many seers, followers, throwers and favourites.",
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keeps the summaries, so that a run can be resumed. Empty it when their code changes.",
)
def main(
    game: str, clubs: int, judged: int, cheats: tuple[int, ...], seed: int, cache: Path | None
) -> None:
    def run(trial: Trial, number: int, kind: str) -> list[Summary]:
        name = f"{game} {trial.__name__} {seed} {number}"
        if cache is None:
            return trial(game, name, kind)
        if not (file := cache / f"{name} {kind}.pickle").exists():
            cache.mkdir(parents=True, exist_ok=True)
            file.write_bytes(pickle.dumps(trial(game, name, kind)))
        return pickle.loads(file.read_bytes())

    flags: dict[str, list[set[str]]] = {"judged": [], "unjudged": []}
    for number in trange(clubs, desc="clubs", leave=False, disable=None):
        kind, members = "judged" if number < judged else "unjudged", defaultdict(list)
        for summary in run(trials.club, number, kind):
            members[summary.player].append(summary)
        flags[kind] += map(unusual, members.values())
    everybody = flags["judged"] + flags["unjudged"]
    met = show_honest("luck or foresight", [names & BY_CHANCE for names in everybody])
    met &= show_honest("the other signals", [names - BY_CHANCE for names in flags["judged"]])
    if not flags["unjudged"]:
        met &= show_honest("any signal", everybody)

    styles = trials.STYLES[game]
    sorts = (
        (trials.seer, list(styles.PEEKS), {"foresight"}),
        (trials.follower, ["hard"], {"computer_help"}),
        (trials.thrower, list(trials.throws(game)), {"thrown_matches", "feeding"}),
        (trials.favourite, list(styles.DEALERS), {"deals"}),
    )
    for (trial, kinds, signals), count in zip(sorts, cheats, strict=True):
        caught = defaultdict(list)
        for number in trange(count, desc=trial.__name__, leave=False, disable=None):
            kind = kinds[number % len(kinds)]
            caught[kind].append(bool(unusual(run(trial, number, kind)) & signals))
        hits = sum(map(sum, caught.values()))
        parts = ", ".join(f"{kind} {sum(found)} of {len(found)}" for kind, found in caught.items())
        met &= show(f"{trial.__name__}s caught", hits, count, hits >= LEAST_CAUGHT * count, parts)
    raise SystemExit(int(not met))


if __name__ == "__main__":
    main()
