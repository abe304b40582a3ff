"""A league of bots that make mistakes at different rates, rated by the service's own model.

    python -m bench.ratings_league [--game gin] [--target 100] [--fit]

True strength is the order of the mistake rates, which the ratings never see. `--fit` plays another
league, on other deals, and finds the beta under which its results were likeliest.
"""

import argparse
from math import log, sqrt
from random import Random
from statistics import fmean

from bench.ratings_pool import Pool
from rummy_core.arena import play_match
from rummy_core.games import GAMES
from rummy_core.moves import read_move
from rummy_core.options import with_defaults
from rummy_service.features.ratings import model

MOST_MISTAKES = 0.6


def erring(game, rate):
    """The medium bot, which at this rate discards a card at random."""

    def play(sight, rng):
        move = GAMES[game].bots["medium"](sight, rng)
        if move.type == "discard" and rng.random() < rate:
            discards = [each for each in sight.view["legal_moves"] if each["type"] == "discard"]
            return read_move(rng.choice(discards))
        return move

    return play


def play_rounds(game, target, rates, rounds, name):
    """(winner, loser) of each match. In a round everybody meets one rival, drawn at random."""
    bots, rng = [erring(game, rate) for rate in rates], Random(name)
    options = with_defaults(GAMES[game], {"target": target or None})
    results = []
    for number in range(rounds):
        order = rng.sample(range(len(rates)), len(rates))
        for pair in zip(order[::2], order[1::2], strict=False):
            seated = [bots[each] for each in pair]
            winner = play_match(game, seated, options, f"{name} {number} {pair}").winner
            if winner is not None:
                results.append((pair[winner], pair[1 - winner]))
    return results


def rate_all(beta, results):
    """The pool, and the mean log loss of the forecast made before each match."""
    pool, losses = Pool(beta), []
    for pair in results:
        losses.append(-log(model.chance(beta, *(pool.ratings[each] for each in pair))))
        pool.beat(*pair)
    return pool, fmean(losses)


def fit(game, target, rates, rounds):
    results = play_rounds(game, target, rates, rounds, "fit")
    losses = {beta: rate_all(beta, results)[1] for beta in (round(40 * 1.15**n) for n in range(26))}
    beta = min(losses, key=losses.get)
    print(f"{len(results)} matches: beta {beta}, log loss {losses[beta]:.3f} (a coin's is 0.693)")


def judge(game, target, rates, rounds, further):
    beta = GAMES[game].luck.beta(target)
    pool, _ = rate_all(beta, play_rounds(game, target, rates, rounds, "league"))
    rho = pool.agreement([-rate for rate in rates])
    print(f"Listed: {pool.listed()} of {len(rates)}")
    print(f"Rank correlation after {rounds} matches each: {rho:.2f} (at least 0.9)")
    forecasts = []
    for winner, loser in play_rounds(game, target, rates, further, "further"):
        chance = model.chance(beta, pool.ratings[winner], pool.ratings[loser])
        forecasts.append((max(chance, 1 - chance), chance > 0.5))
    forecasts.sort(key=lambda each: each[0])
    size, worst = len(forecasts) // 3, 0
    for third in (forecasts[n * size : (n + 1) * size] for n in range(3)):
        predicted, real = (100 * fmean(column) for column in zip(*third, strict=True))
        worst = max(worst, abs(predicted - real))
        reach = 1.96 * sqrt(real * (100 - real) / size)
        print(f"{size} favourites: predicted {predicted:.1f}%, won {real:.1f}% ± {reach:.1f}")
    print(f"Largest gap: {worst:.1f} points (at most 5)")
    return rho >= 0.9 and worst <= 5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="gin")
    parser.add_argument("--target", type=int, default=100, help="0 for one hand")
    parser.add_argument("--players", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--further", type=int, default=120, help="rounds that test the forecasts")
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args()
    rates = [MOST_MISTAKES * n / (args.players - 1) for n in range(args.players)]
    if args.fit:
        fit(args.game, args.target, rates, args.rounds)
    elif not judge(args.game, args.target, rates, args.rounds, args.further):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
