"""Are the deals fair? Statistical tests on the real shuffle, and on three slightly bent ones."""

from collections.abc import Callable
from hashlib import sha256
from math import factorial
from typing import NamedTuple

import click
import numpy as np
from scipy import stats
from tqdm import tqdm

from rummy_core import shuffle
from rummy_core.games import GAMES

ALPHA = 0.01
"""The chance, over all tests together, of failing a perfect shuffle."""

HANDS_A_MATCH = 10


class Deals(NamedTuple):
    cards: np.ndarray
    """A row for each deal: every seat's cards, the upcard, then the stock."""
    first: np.ndarray
    """For each deal, the seat that its key would pick to start."""
    seats: int


def real_deals(game_name: str, count: int, seed: int) -> Deals:
    """Keyed as in live play, in the worst case: like match ids, and no entropy from players."""
    game = GAMES[game_name]
    size, seats = len(game.pack), game.seats[-1]
    # Numbers stand for the cards, so that two copies of one card can be told apart.
    pack = range(size)
    cards, firsts = np.empty((count, size), np.uint8), np.empty(count, np.uint8)
    for row in tqdm(range(count), desc=game_name, unit="deal", leave=False, disable=None):
        match, hand = divmod(row, HANDS_A_MATCH)
        if hand == 0:
            secrets = [sha256(f"{game_name} {seed} {match}".encode()).hexdigest()]
            for _ in range(HANDS_A_MATCH - 1):
                secrets.append(shuffle.previous_secret(secrets[-1]))
        key = shuffle.hand_key(f"{match:016x}", hand + 1, secrets.pop(), [""] * seats)
        firsts[row] = first = shuffle.first_seat(key, seats)
        deal = shuffle.deal(pack, key, seats, game.cards_each, first)
        cards[row] = (*sum(deal.held, ()), deal.upcard, *deal.stock)
    return Deals(cards, firsts, seats)


def card_by_position(deals: Deals) -> float:
    count, size = deals.cards.shape
    seen = np.array([np.bincount(position, minlength=size) for position in deals.cards.T])
    pearson = ((seen - count / size) ** 2).sum() / (count / size)
    # Every deal fills each row and each column once, which inflates Pearson's sum by this much.
    return stats.chi2.sf(pearson * (size - 1) / size, (size - 1) ** 2)


def first_seat(deals: Deals) -> float:
    return stats.chisquare(np.bincount(deals.first, minlength=deals.seats)).pvalue


def successive_deals(deals: Deals) -> float:
    """How many cards lie where they lay in the deal before: 0, 1, 2, 3, 4 or more."""
    stayed = (deals.cards[1:] == deals.cards[:-1]).sum(axis=1)
    # The fixed points of a random permutation this long are Poisson to 60 decimal places.
    chances = [np.exp(-1) / factorial(n) for n in range(5)]
    expected = np.array([*chances, 1 - sum(chances)]) * len(stayed)
    return stats.chisquare(np.bincount(np.minimum(stayed, 5), minlength=6), expected).pvalue


def modulo_bias(deals: Deals, random: np.random.Generator) -> Deals:
    """Swaps are drawn from 10 bits, with no word skipped."""
    count, size = deals.cards.shape
    cards, rows = np.tile(np.arange(size, dtype=np.uint8), (count, 1)), np.arange(count)
    for i in range(size - 1, 0, -1):
        j = random.integers(2**10, size=count) % (i + 1)
        cards[rows, i], cards[rows, j] = cards[rows, j], cards[rows, i]
    return deals._replace(cards=cards)


def favoured_seat(deals: Deals, random: np.random.Generator) -> Deals:
    """Seat 0 is handed the start once in 100 deals."""
    return deals._replace(first=np.where(random.random(len(deals.first)) < 0.01, 0, deals.first))


def sticky_card(deals: Deals, random: np.random.Generator) -> Deals:
    """Once in 100 deals, one card stays where it lay in the deal before."""
    cards = deals.cards.copy()
    for row in np.flatnonzero(random.random(len(cards) - 1) < 0.01) + 1:
        place = random.integers(cards.shape[1])
        now = np.flatnonzero(cards[row] == cards[row - 1, place])[0]
        cards[row, [place, now]] = cards[row, [now, place]]
    return deals._replace(cards=cards)


TESTS: dict[Callable[[Deals], float], Callable[[Deals, np.random.Generator], Deals]] = {
    card_by_position: modulo_bias,
    first_seat: favoured_seat,
    successive_deals: sticky_card,
}
"""Each test, with the flaw that it must catch."""


@click.command(help=__doc__)
@click.option(
    "--deals",
    "count",
    type=click.IntRange(10_000),
    default=1_000_000,
    show_default=True,
    help="For each game. Far fewer will not show the flaws.",
)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option("--game", "only", type=click.Choice(list(GAMES)), help="[default: both]")
def main(count: int, seed: int, only: str | None) -> None:
    level, missed = ALPHA / (len(TESTS) * len(GAMES)), False
    click.echo(f"{count:,} deals a game. A test fails below p = {level:.4f} ({ALPHA:.0%} in all).")
    for game in [only] if only else GAMES:
        deals, random = real_deals(game, count, seed), np.random.default_rng(seed)
        for test, bend in TESTS.items():
            fair, bent = test(deals), test(bend(deals, random))
            passes, caught = fair >= level, bent < level
            missed |= not (passes and caught)
            click.echo(
                f"{game:<6} {test.__name__:<17} p = {fair:.3f} {'passes' if passes else 'FAILS'}; "
                f"with {bend.__name__:<13} p = {bent:.1e} {'caught' if caught else 'MISSED'}"
            )
    raise SystemExit(int(missed))


if __name__ == "__main__":
    main()
