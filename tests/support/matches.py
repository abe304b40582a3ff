"""Matches in the core alone, with known secrets."""

from functools import partial
from hashlib import sha256

from rummy_core import seating
from rummy_core.games import GAMES
from rummy_core.options import with_defaults
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of


def room(game="gin", seats=2, seed=0, **options):
    """A scribe whose match has every seat taken by a person, and is not yet dealt."""
    secrets = partial(secret_of, sha256(str(seed).encode()).digest())
    options = with_defaults(GAMES[game], options)
    created = seating.create("0123456789abcdef", game, seats, options, secrets(0))
    scribe = Scribe(created.match, secrets, 0)
    scribe.write(created)
    for seat in range(seats):
        scribe.write(seating.seat_player(scribe.match, seat, f"player {seat}"))
    return scribe


def dealt(game="gin", seats=2, seed=0, **options):
    scribe = room(game, seats, seed, **options)
    scribe.start()
    return scribe
