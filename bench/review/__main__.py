"""Whether the review's costs rank the levels and find a blunder, and all it says comes true."""

import argparse
import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice, pairwise
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import process_time

from harness.played_hands import Blunderer, PlayedHand, play
from harness.review_facts import judged_reasons, varied_hands
from rummy_core.arena import Z_95, proportion
from rummy_core.critic import ESTIMATE
from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_core.review import review_hand
from rummy_core.review.hand import MISTAKES
from rummy_core.rummy import solver
from rummy_service.features.coaching.commands.arena import write_estimate
from training.calibration import calibrate, samples_of

TARGETS = {"gin": 100, "rummy": 200}
MOST_MS = 200
BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)
REACH = 0.05


def mixed_hands(game: str, seed: int) -> Iterator[tuple[list[str], PlayedHand]]:
    """Any levels at any seats. One match in ten is to the usual target, and the rest one hand."""
    for number in count():
        rng = Random(f"{game} {seed} {number}")
        seats = 2 if game == "gin" else rng.choice([2, 2, 2, 2, 2, 3, 4, 6])
        levels = rng.choices(LEVELS, k=seats)
        options = {} if number % 10 else {"target": TARGETS[game]}
        bots = [GAMES[game].bots[level] for level in levels]
        for hand in play(game, bots, options, f"review {seed} {number}"):
            yield levels, hand


def measure_mixed(game: str, hands: int, seed: int) -> Iterator[str]:
    costs, mistakes, times = defaultdict(list), defaultdict(list), []
    # By band and match: whether each position was won. A match's positions share their fate.
    bands = defaultdict(lambda: defaultdict(list))
    for levels, hand in islice(mixed_hands(game, seed), hands):
        # Playing the hand has just solved its positions, which a server cannot count on.
        solver._solve.cache_clear()
        began = process_time()
        review = review_hand(hand.steps, hand.scores)
        review.to_json()
        times.append((process_time() - began) * 1000)
        for seat, level in enumerate(levels):
            own = [decision for decision in review.decisions if decision.seat == seat]
            costs[level].append(100 * review.seats[seat].cost)
            mistakes[level].append(sum(decision.verdict in MISTAKES for decision in own))
        for decision in review.decisions:
            for band in BANDS:
                if abs(decision.chance - decision.cost - band) <= REACH:
                    bands[band][hand.match.id].append(hand.match.winner == decision.seat)
    for level in LEVELS:
        reach = Z_95 * stdev(costs[level]) / sqrt(len(costs[level]))
        print(
            f"{game}, {level}: a hand costs {mean(costs[level]):.1f} ± {reach:.1f} points of "
            f"chance, in {mean(mistakes[level]):.2f} moves worse than close"
        )
    if any(mean(costs[weak]) <= mean(costs[strong]) for weak, strong in pairwise(LEVELS)):
        yield "the costs must rank the levels"
    for band, matches in sorted(bands.items()):
        positions = sum(map(len, matches.values()))
        won = sum(map(sum, matches.values())) / positions
        reach = Z_95 * sqrt(sum((sum(m) - won * len(m)) ** 2 for m in matches.values())) / positions
        print(f"{game}, given {band:.0%}: won {won:.1%} ± {reach:.1%} of {positions:,} positions")
        if band == 0.7 and abs(won - band) > REACH:
            yield "positions given 70% must be won 65% to 75% of the time"
    times.sort()
    print(
        f"{game}, CPU for a hand: mean {mean(times):.0f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.0f} ms, worst {times[-1]:.0f} ms; "
        f"{mean(time <= MOST_MS for time in times):.1%} within {MOST_MS} ms",
        flush=True,
    )
    if times[-1] > MOST_MS:
        yield f"a review may take {MOST_MS} ms"


def blunders_found(game: str, level: str, seed: int) -> Iterator[tuple[bool, bool]]:
    """Whether it is the biggest mistake, and whether it is the seat's only plain blunder."""
    bot = GAMES[game].bots[level]
    for number in count():
        blunderer = Blunderer(game, bot, number % 6)
        for hand in play(game, [blunderer, bot], {}, f"blunder {seed} {number}"):
            moves = [event["seq"] for event, _ in hand.steps if event["type"] == "move_made"]
            if blunderer.planted is not None and hand.match.hand_number == 1:
                review = review_hand(hand.steps, hand.scores)
                is_top = review.seats[0].biggest_mistake == moves[blunderer.planted]
                yield is_top, not blunderer.threw_a_playable_card


def measure_blunders(game: str, hands: int, seed: int) -> Iterator[str]:
    """Among medium's own mistakes too, since hard leaves nothing to compete with."""
    for level in ("hard", "medium"):
        tried = list(islice(blunders_found(game, level, seed), hands))
        every, alone = [top for top, _ in tried], [top for top, is_only in tried if is_only]
        for which, tops in ("hands", every), ("hands with no playable card thrown", alone):
            found = proportion(sum(tops), len(tops))
            print(
                f"{game}, a blunder planted in {level}'s play is its biggest mistake in "
                f"{write_estimate(found, '.1%')} of {len(tops):,} {which}",
                flush=True,
            )
            if found.value < 0.9:
                yield f"a blunder among {level}'s moves must be on top in nine of ten {which}"
            if alone == every:
                break


def measure_reasons(game: str, hands: int, seed: int) -> Iterator[str]:
    claims, false, biggest = Counter(), Counter(), Counter()
    for hand in islice(varied_hands(game, seed), hands):
        review = review_hand(hand.steps, hand.scores)
        for decision, code, holds in judged_reasons(hand, review):
            claims[code] += 1
            if not holds:
                false[code] += 1
                print(f"{hand.match.id}, event {decision.seq}, {code}: {decision.reason}")
        for decision in review.decisions:
            if decision.seq == review.seats[decision.seat].biggest_mistake:
                biggest[decision.reason.params["why"]["code"] == ESTIMATE.code] += 1
    for code, made in sorted(claims.items()):
        print(f"{game}, {code}: {made:,} claims, {false[code]} false")
    print(
        f"{game}: {false.total()} of {claims.total():,} claims are false; {biggest[True]:,} of "
        f"{biggest.total():,} biggest mistakes have only the estimate for a reason",
        flush=True,
    )
    if false:
        yield "every reason must be true"


def fit(game: str, hands: int, seed: int) -> None:
    played = (hand for _, hand in islice(mixed_hands(game, seed), hands))
    samples = [sample for hand in played for sample in samples_of(game, hand)]
    fitted = calibrate(samples, GAMES[game].critic.usual_win)
    print(f"{game}: Calibration({', '.join(f'{number:.3f}' for number in fitted)})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="both by default")
    parser.add_argument("--hands", type=int, default=2000, help="of mixed levels")
    parser.add_argument("--blunders", type=int, default=200, help="hands with one, for each level")
    parser.add_argument("--reasons", type=int, default=2000, help="hands whose reasons to check")
    parser.add_argument("--seed", type=int, help="200 by default, and 1 with --fit")
    parser.add_argument("--fit", action="store_true", help="print each game's calibration instead")
    args = parser.parse_args()
    seed = (1 if args.fit else 200) if args.seed is None else args.seed
    # A full collection of all that this script imports is no work of the review's.
    gc.freeze()
    missed = []
    for game in [args.game] if args.game else GAMES:
        if args.fit:
            fit(game, args.hands, seed)
            continue
        for measure, hands in (
            (measure_mixed, args.hands),
            (measure_blunders, args.blunders),
            (measure_reasons, args.reasons),
        ):
            missed += [f"{game}: {miss}" for miss in measure(game, hands, seed)] if hands else []
    for miss in missed:
        print(f"MISSED: {miss}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
