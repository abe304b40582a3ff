"""How fast `rummy verify` checks Gin, and whether its memory grows with the number of hands."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random

import click
import orjson
import psutil
from tqdm import tqdm

from rummy_core import seating
from rummy_core.events import LOG_FORMAT
from rummy_core.gin import GIN
from rummy_core.gin.rules import STANDARD
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.options import with_defaults
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_service.platform.keys.signing import SigningKey

LEAST_MOVES_A_SECOND = 15_000
MOST_GROWTH = 1.05
KEY = SigningKey(bytes(32))


def played(number: int) -> Scribe:
    """A match to 100 between two people who shed deadwood and knock when they can."""
    name, random = f"{number:016x}", Random(number)
    secrets = partial(secret_of, sha256(name.encode()).digest())
    created = seating.create(name, "gin", 2, with_defaults(GIN, {"target": 100}), secrets(0))
    scribe = Scribe(created.match, secrets, 1_800_000_000_000)
    scribe.write(created)
    for seat in range(2):
        scribe.write(seating.seat_player(scribe.match, seat, f"{seat:016x}"))
    scribe.start()
    while turn := scribe.match.turn:
        if left := scribe.match.hand.deadwood_after(turn.seat):
            card = min(left, key=left.get)
            move = Move("knock" if left[card] <= STANDARD.knock_limit else "discard", card)
        else:
            move = TAKE if random.random() < 0.1 else DRAW
        scribe.now += 1234
        scribe.play(turn.seat, move, "player")
    return scribe


def write_exports(hands_wanted: int, path: Path) -> tuple[int, int]:
    """Sealed matches, all different. Returns how many hands and moves they hold."""
    hands = moves = number = 0
    with (
        path.open("wb") as file,
        tqdm(total=hands_wanted, unit="hand", leave=False, disable=None) as bar,
    ):
        while hands < hands_wanted:
            scribe = played(number := number + 1)
            match, events = scribe.match, scribe.events
            seal = KEY.head(match.id, match.seq, match.hash)
            export = {"format": LOG_FORMAT, "events": events, "seal": seal}
            file.write(orjson.dumps(export, option=orjson.OPT_APPEND_NEWLINE))
            hands += match.hand_number
            moves += sum(event["type"] == "move_made" for event in events)
            bar.update(match.hand_number)
    return hands, moves


def measure(exports: Path, rounds: int, key_file: Path) -> tuple[float, int]:
    """The real command's CPU seconds and peak memory, with a file piped in `rounds` times."""
    command = [sys.executable, "-m", "rummy_service", "verify", "-", "--key", str(key_file)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as verifier:
        watched, peak = psutil.Process(verifier.pid), 0
        for _ in tqdm(range(rounds), unit="round", leave=False, disable=None):
            with exports.open("rb") as file:
                while chunk := file.read(2**19):
                    verifier.stdin.write(chunk)
                    peak = max(peak, watched.memory_info().rss)
        verifier.stdin.close()
        _, status, usage = os.wait4(verifier.pid, 0)
    if status:
        raise click.ClickException("rummy verify did not find the logs sound.")
    return usage.ru_utime + usage.ru_stime, peak


@click.command(help=__doc__)
@click.option(
    "--hands",
    "hands_wanted",
    type=click.IntRange(100),
    default=2_000,
    show_default=True,
    help="Different hands to make. The short run reads them 5 times, and the long one 50.",
)
def main(hands_wanted: int) -> None:
    peaks = []
    with tempfile.TemporaryDirectory() as folder:
        key_file, exports = Path(folder, "keys.json"), Path(folder, "exports.jsonl")
        key_file.write_text(json.dumps({"items": [{"id": KEY.id, "public_key": KEY.public_key}]}))
        hands, moves = write_exports(hands_wanted, exports)
        for rounds in (5, 50):
            cpu_seconds, peak = measure(exports, rounds, key_file)
            speed = rounds * moves / cpu_seconds
            peaks.append(peak)
            click.echo(
                f"{rounds * hands:>7,} hands, {rounds * moves:>9,} moves: "
                f"{speed:,.0f} moves a CPU second, {peak / 2**20:.1f} MiB at most"
            )
    growth = peaks[1] / peaks[0]
    click.echo(f"Speed: {speed:,.0f} (target {LEAST_MOVES_A_SECOND:,} or more)")
    click.echo(f"Memory, long run over short: {growth:.3f} (target {MOST_GROWTH} or less)")
    raise SystemExit(int(speed < LEAST_MOVES_A_SECOND or growth > MOST_GROWTH))


if __name__ == "__main__":
    main()
