"""Hands between bots, kept step by step, and blunders to plant in them."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from random import Random
from typing import NamedTuple

from rummy_core import seating
from rummy_core.cards import JOKER
from rummy_core.game import Bot, Options, Sight
from rummy_core.games import GAMES
from rummy_core.gin.masks import CARD, bits_of, mask_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.match import Match
from rummy_core.moves import Move
from rummy_core.options import with_defaults
from rummy_core.review.hand import Steps
from rummy_core.rewind import rewind, span
from rummy_core.rummy.bots.masks import fitting, freeing
from rummy_core.rummy.bots.reading import position_of
from rummy_core.rummy.pack import without
from rummy_core.rummy.pieces import BIT
from rummy_core.rummy.solver import least_left
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_core.sight import Onlooker


class PlayedHand(NamedTuple):
    steps: Steps
    scores: tuple[int, ...]
    """Before the hand."""
    match: Match
    """As it ended."""


def play(game: str, bots: Sequence[Bot], options: Options, name: str) -> Iterator[PlayedHand]:
    """Each hand of one match."""
    secrets = partial(secret_of, sha256(name.encode()).digest())
    options = with_defaults(GAMES[game], options)
    created = seating.create(name, game, len(bots), options, secrets(0))
    scribe, onlooker, watched = Scribe(created.match, secrets, 0), Onlooker(), 0
    for seat in range(len(bots)):
        scribe.write(seating.seat_bot(scribe.match, seat, "hard"))
    scribe.start()
    while turn := (match := scribe.match).turn:
        onlooker.watch(scribe.events[watched:])
        watched = len(scribe.events)
        move = bots[turn.seat](onlooker.sight(match, turn.seat), onlooker.randomness(match))
        scribe.play(turn.seat, move, "bot")
    scores = [0] * len(bots)
    for number in range(1, match.hand_number + 1):
        events = [event for event in scribe.events if event["seq"] in span(match, number)]
        steps = list(rewind(match, number, secrets(number), events))
        yield PlayedHand(steps, tuple(scores), match)
        result = steps[-1][1].hand.result
        scores[result.winner or 0] += result.points


class Blunderer:
    """Plays as `bot`, but once, from a given turn on, makes a discard that any player would rue.

    In Gin it breaks a meld, for 10 or more deadwood. In Rummy it throws a joker, or else a card
    without which two others no longer meld. No network has a say in the choice.
    """

    def __init__(self, game: str, bot: Bot, turn: int) -> None:
        self._choose = _gin_blunder if game == "gin" else _rummy_blunder
        self._bot, self._turn = bot, turn
        self.planted: int | None = None
        """How many moves of the hand came before it."""
        self.threw_a_playable_card = False
        """Of the bot's own accord. That is a blunder too, and may well be the worse one."""

    def __call__(self, sight: Sight, rng: Random) -> Move:
        move, me = self._bot(sight, rng), sight.view["you"]
        turns = sum(seen.seat == me and seen.move.type == "discard" for seen in sight.history)
        if self.planted is None and turns >= self._turn and move.type == "discard":
            legal = [m["card"] for m in sight.view["legal_moves"] if m["type"] == "discard"]
            ruinous = self._choose(tuple(sight.view["cards"]), move.card)
            if cards := [card for card in ruinous if card in legal and card != move.card]:
                self.planted = len(sight.history)
                return Move("discard", rng.choice(cards))
        if move.type == "discard" and self._choose is _rummy_blunder:
            table = position_of(sight).table
            self.threw_a_playable_card |= bool(BIT[move.card] & (fitting(table) | freeing(table)))
        return move


def _gin_blunder(cards: tuple[str, ...], sound: str) -> list[str]:
    held = mask_of(cards)
    kept = arrange(held ^ mask_of([sound]))
    melded = bits_of(sum(kept.runs + kept.sets))
    return [CARD[card] for card in melded if deadwood(held ^ card) >= kept.deadwood + 10]


def _rummy_blunder(held: tuple[str, ...], sound: str) -> list[str]:
    if JOKER in held:
        return [JOKER]
    loose = {card: len(least_left(without(held, [card])).loose) for card in dict.fromkeys(held)}
    return [card for card in loose if loose[card] >= loose[sound] + 3]
