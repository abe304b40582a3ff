"""Matches between bots, under the live referee but with no server, and what they add up to."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from math import sqrt
from typing import NamedTuple

from rummy_core import seating
from rummy_core.game import LEVELS, Bot, Options
from rummy_core.match import Match
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_core.sight import Onlooker

Z_95 = 1.96


class MatchResult(NamedTuple):
    """One match. Players are numbered in the order named, wherever they sat."""

    winner: int | None
    points: tuple[int, ...]
    hands: int


class Estimate(NamedTuple):
    """A measured value and its 95% interval, which is None if there was too little to go on."""

    value: float
    interval: tuple[float, float] | None


class Standing(NamedTuple):
    wins: int
    win_rate: Estimate
    points_per_hand: Estimate


def play_match(game: str, bots: Sequence[Bot], options: Options, name: str) -> Match:
    """A whole match, with a bot for each seat. The same `name` always gets the same deals."""
    secrets = partial(secret_of, sha256(name.encode()).digest())
    created = seating.create(name, game, len(bots), options, secrets(0))
    scribe, onlooker = Scribe(created.match, secrets, 0), Onlooker()
    for seat in range(len(bots)):
        # The referee needs a level on the seat; which one makes no difference to it.
        scribe.write(seating.seat_bot(scribe.match, seat, LEVELS[0]))
    scribe.start()
    while turn := (match := scribe.match).turn:
        onlooker.watch(scribe.events)
        scribe.events.clear()
        move = bots[turn.seat](onlooker.sight(match, turn.seat), onlooker.randomness(match))
        scribe.play(turn.seat, move, "bot")
    return match


def play_fixture(
    game: str, players: Sequence[Bot], options: Options, seed: int, number: int
) -> MatchResult:
    """Match `number` of a series. Each set of deals is played once from every seat."""
    count = len(players)
    deals, shift = divmod(number, count)
    seated = [players[(seat - shift) % count] for seat in range(count)]
    match = play_match(game, seated, options, f"arena {seed} {deals}")
    return MatchResult(
        None if match.winner is None else (match.winner - shift) % count,
        match.scores[shift:] + match.scores[:shift],
        match.hand_number,
    )


def standings(outcomes: Sequence[MatchResult]) -> list[Standing]:
    hands = [outcome.hands for outcome in outcomes]
    table = []
    for player, points in enumerate(zip(*(outcome.points for outcome in outcomes), strict=True)):
        wins = sum(outcome.winner == player for outcome in outcomes)
        table.append(Standing(wins, proportion(wins, len(outcomes)), ratio(points, hands)))
    return table


def proportion(wins: int, matches: int) -> Estimate:
    """Wilson's interval, which stays accurate near 0 and 1."""
    z2 = Z_95**2
    middle = (wins + z2 / 2) / (matches + z2)
    reach = Z_95 * sqrt(wins * (matches - wins) / matches + z2 / 4) / (matches + z2)
    return Estimate(wins / matches, (max(middle - reach, 0.0), min(middle + reach, 1.0)))


def ratio(points: Sequence[int], hands: Sequence[int]) -> Estimate:
    """Points per hand. The match is the sample, since the score ties its hands together."""
    value, matches = sum(points) / sum(hands), len(hands)
    if matches < 2:
        return Estimate(value, None)
    misses = sum((p - value * h) ** 2 for p, h in zip(points, hands, strict=True))
    reach = Z_95 * sqrt(misses * matches / (matches - 1)) / sum(hands)
    return Estimate(value, (max(value - reach, 0.0), value + reach))
