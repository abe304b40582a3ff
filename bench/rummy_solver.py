"""CPU time of Rummy's solver, view and dead-end check, on ordinary, crowded and worst positions.

Ordinary positions come from hands between bots. The worst are found by hill climbing from the
slowest crowded ones, and are timed with every cache empty.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import process_time

from harness.rummy_crowds import crowded_hand, crowded_position
from rummy_core.game import Sight, Turn
from rummy_core.rummy import RUMMY, melds, pieces, solver
from rummy_core.rummy.analysis import analyse_hand
from rummy_core.rummy.bots import windows
from rummy_core.rummy.hand import RummyHand
from rummy_core.rummy.pack import COPIES, in_order, without
from rummy_core.rummy.position import Position
from rummy_core.shuffle import deal

MEDIAN_VIEW_MS = 1
WORST_MS = 50
OPENING = 51
CACHES = [
    cached
    for module in (melds, pieces, solver, windows)
    for cached in vars(module).values()
    if hasattr(cached, "cache_clear")
]

Job = Callable[[RummyHand], object]
JOBS: dict[str, Job] = {
    "view": lambda hand: RUMMY.view(hand, mover(hand)),
    "solver": lambda hand: analyse_hand(hand.held[mover(hand)], OPENING),
    "dead-end check": lambda hand: hand.position(mover(hand)).can_pay(),
    "snapshot, both ways": lambda hand: RUMMY.from_snapshot(RUMMY.to_snapshot(hand)),
}


def mover(hand: RummyHand) -> int:
    assert hand.turn
    return hand.turn.seat


def ordinary(rng: Random) -> Iterator[RummyHand]:
    options = {"opening": 40}
    while True:
        seats = rng.choice(RUMMY.seats)
        dealt = deal(RUMMY.pack, rng.randbytes(32), seats, RUMMY.cards_each, 0)
        hand = RUMMY.start(dealt, options)
        while hand.turn:
            yield hand
            sight = Sight(RUMMY.view(hand, mover(hand)), dealt.upcard, (), (0,) * seats, options)
            hand = hand.play(RUMMY.bots["medium"](sight, rng))


def crowded(rng: Random) -> Iterator[RummyHand]:
    while True:
        held = crowded_hand(rng, 14)
        yield hand_at(Position(held, (), rng.choice(((), (rng.choice(held),))), OPENING))
        yield hand_at(crowded_position(rng, rng.randint(8, 14), most_melds=24))


def hand_at(position: Position) -> RummyHand:
    held, table, owed, _ = position
    owners = (int(bool(position.opening)),) * len(table)
    return RummyHand(
        bytes(32), OPENING, (held, ()), (), (), Turn(0, "play"), ((), ()), table, owners, owed=owed
    )


def cost(job: Job, hand: RummyHand) -> float:
    """Milliseconds for a hand that has not been solved before."""
    solver._solve.cache_clear()
    began = process_time()
    job(hand)
    return (process_time() - began) * 1000


def cold_cost(job: Job, hand: RummyHand) -> float:
    """The lesser of two runs, since a pause of the machine's is no property of the hand."""
    costs = []
    for _ in range(2):
        for cache in CACHES:
            cache.cache_clear()
        costs.append(cost(job, hand))
    return min(costs)


def varied(hand: RummyHand, rng: Random) -> RummyHand:
    """The same position with one card in hand changed for one that the packs have left."""
    held, table, owed, opening = hand.position(0)
    spare = Counter(COPIES) - Counter(sum([meld.cards for meld in table], held))
    gone, come = rng.choice(held), rng.choice(sorted(spare))
    held = in_order((*without(held, [gone]), come))
    if owed.count(gone) > held.count(gone):
        return hand
    return hand_at(Position(held, table, owed, opening))


def climb(job: Job, hand: RummyHand, steps: int, rng: Random) -> tuple[float, RummyHand]:
    worst = cold_cost(job, hand)
    for _ in range(steps):
        other = varied(hand, rng)
        if (found := cold_cost(job, other)) > worst:
            worst, hand = found, other
    return worst, hand


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000, help="half of them crowded")
    parser.add_argument("--steps", type=int, default=150, help="the length of each climb")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = Random(args.seed)
    plain, hard = (
        [hand for hand, _ in zip(source(rng), range(max(args.positions // 2, 2)), strict=False)]
        for source in (ordinary, crowded)
    )
    print(f"{'ms of CPU':20}{'ordinary median':>17}{'crowded median':>16}{'worst':>8}")
    missed = []
    for name, job in JOBS.items():
        usual, costs = ([cost(job, hand) for hand in hands] for hands in (plain, hard))
        ranked = sorted(range(len(hard)), key=costs.__getitem__, reverse=True)
        # Unopened and opened seats are slow for different reasons, so both kinds are climbed from.
        starts = [n for kind in (0, 1) for n in [n for n in ranked if n % 2 == kind][:3]]
        worst, hand = max(
            (climb(job, hard[n], args.steps, rng) for n in starts), key=lambda x: x[0]
        )
        print(f"{name:20}{median(usual):17.3f}{median(costs):16.3f}{worst:8.1f}", end="  ")
        print(" ".join(hand.held[0]), flush=True)
        if worst >= WORST_MS:
            missed.append(f"the worst {name} is not under {WORST_MS} ms")
        if name == "view" and median(usual + costs) >= MEDIAN_VIEW_MS:
            missed.append(f"the median view is not under {MEDIAN_VIEW_MS} ms")
    for miss in missed:
        print(f"MISSED: {miss}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
