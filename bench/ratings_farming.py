"""What a farmer gains from throw-away guests, and what the defences cost an honest league.

    python -m bench.ratings_farming [--guests 200] [--leagues 20]

No card is dealt. The service's own model rates results that are given, or drawn from known skills.
"""

import argparse
from random import Random
from statistics import NormalDist, median

from bench.ratings_pool import Pool
from rummy_core.games import GAMES
from rummy_service.features.ratings import model
from rummy_service.matches.rated import WHOLE, play_of, rated_terms

_PLAYERS, _ROUNDS, _SPREAD = 40, 50, 200


def farm(game, target, guests, play):
    pool = Pool(GAMES[game].luck.beta(target))
    for guest in range(guests):
        pool.beat("farmer", guest, play)
    return pool.ratings["farmer"]


def league(seed, version):
    """On a new server: the rank correlation with skill, and the round by which all are listed."""
    rng, pool = Random(seed), Pool(GAMES["gin"].luck.beta(100), version)
    skills, listed = [rng.gauss(0, _SPREAD) for _ in range(_PLAYERS)], None
    luck = NormalDist(0, 2**0.5 * pool.beta)
    for number in range(1, _ROUNDS + 1):
        order = rng.sample(range(_PLAYERS), _PLAYERS)
        for one, other in zip(order[::2], order[1::2], strict=True):
            wins = rng.random() < luck.cdf(skills[one] - skills[other])
            pool.beat(*((one, other) if wins else (other, one)))
        if not listed and pool.listed() == _PLAYERS:
            listed = number
    return pool.agreement(skills), listed


def _farmers_fail(guests):
    passed = True
    for game in GAMES:
        for target in (terms["target"] for terms in rated_terms(game)):
            ways = {"resign at the deal": play_of(game, target, None, 0), "play it all": WHOLE}
            for way, play in ways.items():
                rating = farm(game, target, guests, play)
                gain = rating.points - model.Rating().points
                listing = "not listed" if rating.provisional else "LISTED"
                print(f"{game} to {target or 'one hand'}, guests {way}: {gain:+}, {listing}")
                passed &= gain <= 100 and rating.provisional
    print("(Each at most +100, and not listed.)")
    return passed


def _leagues_hold(count):
    for version in model.VERSIONS:
        rhos, rounds = zip(*(league(seed, version) for seed in range(count)), strict=True)
        print(
            f"Model {version}, {count} leagues: rank correlation {median(rhos):.3f} at the median "
            f"and {min(rhos):.3f} at worst; all listed by match {all(rounds) and max(rounds)}"
        )
    print("(At least 0.9, and all listed.)")
    return min(rhos) >= 0.9 and all(rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=200)
    parser.add_argument("--leagues", type=int, default=20)
    args = parser.parse_args()
    raise SystemExit(not all([_farmers_fail(args.guests), _leagues_hold(args.leagues)]))


if __name__ == "__main__":
    main()
