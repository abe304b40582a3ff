"""Matches with a chosen deal, in the core alone."""

from functools import partial
from hashlib import sha256
from random import Random

from rummy_core import seating
from rummy_core.chosen_deals import read_deal
from rummy_core.games import GAMES
from rummy_core.options import with_defaults
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_core.sight import Onlooker


def stated(game, seats, stock=4, **more):
    """A deal to ask for, with this many cards of the stock."""
    pack, each = list(GAMES[game].pack), GAMES[game].cards_each
    Random(seats).shuffle(pack)
    hands = [[pack.pop() for _ in range(each)] for _ in range(seats)]
    return {"hands": hands, "upcard": pack.pop(), "stock": pack[:stock]} | more


def chosen(game, seats, asked, name="m", **options):
    """A scribe whose match has been created, and no more."""
    deal = read_deal(GAMES[game], seats, asked)
    secrets = partial(secret_of, deal.seed or sha256(name.encode()).digest())
    options = with_defaults(GAMES[game], options)
    created = seating.create(name, game, seats, options, secrets(0), deal=deal.logged)
    scribe = Scribe(created.match, secrets, 0)
    scribe.write(created)
    return scribe


def started(scribe, level="easy"):
    for seat in range(len(scribe.match.seats)):
        scribe.write(seating.seat_bot(scribe.match, seat, level))
    scribe.start()
    return scribe


def played(scribe, level):
    """To the end, with this level at every seat."""
    onlooker, watched = Onlooker(), 0
    started(scribe, level)
    while turn := (match := scribe.match).turn:
        onlooker.watch(scribe.events[watched:])
        watched = match.seq
        move = match.game.bots[level](onlooker.sight(match, turn.seat), onlooker.randomness(match))
        scribe.play_computed(turn.seat, move, "bot")
    return scribe
