"""How Rummy's levels measure against each other in matches to 200, and what a hard turn costs."""

import argparse
import gc
import sys
from functools import partial
from itertools import islice
from random import Random
from statistics import mean
from time import process_time

from bench.budgets import MEAN_TURN_MS, WORST_TURN_MS
from bench.rummy_solver import cold_cost, crowded
from bench.rummy_styles import hoarder, latecomer, purist
from rummy_core.arena import play_fixture, standings
from rummy_core.game import Sight
from rummy_core.moves import Move
from rummy_core.options import with_defaults
from rummy_core.rummy import RUMMY
from rummy_core.rummy.bots import VERSIONS
from rummy_core.rummy.hand import RummyHand
from rummy_service.features.coaching.commands.arena import play_series, write_estimate

OPTIONS = with_defaults(RUMMY, {"target": 200})
PLAYERS = {
    **RUMMY.bots,
    "v1": VERSIONS["hard"][1],
    **{style.__name__: style for style in (hoarder, purist, latecomer)},
}
TABLES = {
    "hard,v1": 0.58,
    "hard,hoarder": 0.58,
    "hard,purist": 0.58,
    "hard,latecomer": 0.58,
    "hard,medium": 0.77,
    "hard,v1,v1,v1": 0.30,
    "medium,easy": 0.65,
}
"""Who plays, and the share of matches that the first must win."""


class Stopwatch:
    """Plays as hard, and adds up the CPU time of each turn's moves."""

    def __init__(self) -> None:
        self.turns: list[float] = []

    def __call__(self, sight: Sight, rng: Random) -> Move:
        if sight.view["turn"]["phase"] == "draw":
            self.turns.append(0)
        began = process_time()
        move = RUMMY.bots["hard"](sight, rng)
        self.turns[-1] += (process_time() - began) * 1000
        return move


def turns_in_play(matches: int, seed: int) -> list[float]:
    # A full collection of all that this script imports is no work of the bot's.
    gc.freeze()
    stopwatch = Stopwatch()
    for number in range(matches):
        rivals = [RUMMY.bots["medium"]] * (1 + number % 5)
        play_fixture("rummy", [stopwatch, *rivals], OPTIONS, seed, number)
    return stopwatch.turns


def finish_turn(hand: RummyHand) -> None:
    """The referee's work and the views are counted too, so this overstates the bot's."""
    hand = hand._replace(stock=("2C",), pile=("2C",))
    while hand.turn and hand.turn.seat == 0:
        sight = Sight(RUMMY.view(hand, 0), "2C", (), (0, 0), OPTIONS | {"opening": hand.opening})
        hand = hand.play(RUMMY.bots["hard"](sight, Random(0)))


def measure_turns(matches: int, seed: int) -> list[str]:
    turns = turns_in_play(max(matches // 20, 1), seed)
    print(f"hard, {len(turns):,} turns: mean {mean(turns):.2f} ms, worst {max(turns):.1f} ms")
    hands = (hand for hand in crowded(Random(seed)) if hand.legal_moves())
    worst = max(cold_cost(finish_turn, hand) for hand in islice(hands, matches))
    print(f"hard, {matches:,} crowded turns, caches empty: worst {worst:.1f} ms", flush=True)
    if mean(turns) > MEAN_TURN_MS or max(worst, *turns) > WORST_TURN_MS:
        return [f"a hard turn may cost {MEAN_TURN_MS} ms, and {WORST_TURN_MS} ms at worst"]
    return []


def measure_table(table: str, args: argparse.Namespace) -> list[str]:
    players = [PLAYERS[name] for name in table.split(",")]
    options = with_defaults(RUMMY, {"target": 200, "opening": args.opening})
    fixture = partial(play_fixture, "rummy", players, options, args.seed)
    first, second, *_ = standings(play_series(fixture, args.matches, args.jobs))
    print(
        f"{table}: the first wins {write_estimate(first.win_rate, '.1%')}; points a hand "
        f"{first.points_per_hand.value:.1f} to {second.points_per_hand.value:.1f}",
        flush=True,
    )
    target = TABLES.get(table, 1 / len(players))
    return [f"{table} must win {target:.0%}"] if first.win_rate.value < target else []


def _part(text: str) -> str:
    names = text.split(",")
    if text != "turns" and (len(names) not in RUMMY.seats or set(names) - set(PLAYERS)):
        raise argparse.ArgumentTypeError(f"name 2 to 6 of {', '.join(PLAYERS)}, joined by commas")
    return text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", type=_part, help="`turns`, or a table such as hard,v1; all by default"
    )
    parser.add_argument("--matches", type=int, default=1000, help="at each table")
    parser.add_argument("--opening", type=int, default=40, choices=RUMMY.options["opening"].allowed)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--jobs", type=int, help="processes to use; all cores by default")
    args = parser.parse_args()
    missed = []
    for part in args.parts or ["turns", *TABLES]:
        turns = part == "turns"
        missed += measure_turns(args.matches, args.seed) if turns else measure_table(part, args)
    for miss in missed:
        print(f"MISSED: {miss}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
