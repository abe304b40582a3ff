"""A player's own turns, as the hard bot judges them."""

from collections.abc import Container, Iterator
from hashlib import sha256
from itertools import groupby, zip_longest
from random import Random
from typing import Any, NamedTuple

from rummy_core.fair_play.hands import EndedHand, Pause
from rummy_core.game import Game, Sight
from rummy_core.moves import Move
from rummy_core.review.hand import MISTAKES, choices

MOST_COST = MISTAKES["blunder"]
"""No turn counts for more, so that one slip of a finger cannot stand out."""

_THROWS = ("discard", "knock")


class OwnTurn(NamedTuple):
    lot: bytes
    """Decides which turns are judged. It follows from the secret, so no player can foresee it."""
    hand: int
    moves: list[tuple[Sight, Move]]


class Judged(NamedTuple):
    hand: int
    cost: float
    """In the review's swings: 1 is the gap between winning a hand and losing it."""
    as_hard: bool | None
    """Whether it threw hard's card. None unless medium would have thrown another."""


def own_turns(hand: EndedHand, plain_draws: Container[int]) -> Iterator[tuple[int, OwnTurn]]:
    """Each turn that a person played all of, with its seat. `plain_draws` need no judging."""
    by = {event["seq"]: event["data"].get("by") for event, _ in hand.steps}
    made = choices(hand.steps, hand.dealt.scores)
    for seat, group in groupby(made, key=lambda choice: choice[1].view["you"]):
        turn = list(group)
        moves = [(sight, move) for seq, sight, move in turn if seq not in plain_draws]
        if moves and all(by[seq] == "player" for seq, _, _ in turn):
            lot = sha256(f"{hand.dealt.secret} {turn[0][0]}".encode()).digest()
            yield seat, OwnTurn(lot, hand.number, moves)


def judge(game: Game[Any], turn: OwnTurn, pause: Pause) -> Judged:
    appraisals = []
    for sight, played in turn.moves:
        appraisals.append(game.critic.appraise(sight, played))
        pause()
    cost = 0.0
    for appraisal, following in zip_longest(appraisals, appraisals[1:]):
        worth = appraisal.played_worth
        if worth is None:
            worth = (following or appraisal).best_worth
        cost += max(appraisal.best_worth - worth, 0.0)
    # Only the card is compared. Whether to take or to knock has two answers, and a mere habit
    # would often match hard's.
    (sight, played), best = turn.moves[-1], appraisals[-1].best
    as_hard = None
    if played.type in _THROWS and best.type in _THROWS:
        plain = game.bots["medium"](sight, Random(turn.lot))
        if plain.type in _THROWS and plain.card != best.card:
            as_hard = played.card == best.card
    return Judged(turn.hand, min(cost, MOST_COST), as_hard)
