"""Logs of matches between bots that sit as people, for the fair-play report."""

from functools import partial
from hashlib import sha256
from random import Random

from rummy_core import referee, seating
from rummy_core.games import GAMES
from rummy_core.scribe import Scribe
from rummy_core.shuffle import secret_of
from rummy_core.sight import Onlooker


def level(name):
    return lambda sight, hand, game: game.bots[name](sight, Random(0))


def played(name, styles, *, game="gin", by="player", moves=None, **options):
    """`styles` gives each player's id a function of the sight, the whole hand and the game.

    A style that returns None resigns. The id `bot` seats a bot. `moves` stops the match there.
    """
    secrets = partial(secret_of, sha256(name.encode()).digest())
    options = {"assist": False} | options
    created = seating.create(name, game, len(styles), options, secrets(0))
    scribe, onlooker, watched = Scribe(created.match, secrets, 0), Onlooker(), 0
    scribe.write(created)
    for seat, player in enumerate(styles):
        if player == "bot":
            scribe.write(seating.seat_bot(scribe.match, seat, "medium"))
        else:
            scribe.write(seating.seat_player(scribe.match, seat, player))
    scribe.start()
    while (turn := (match := scribe.match).turn) and (moves is None or match.seq < moves):
        onlooker.watch(scribe.events[watched:])
        watched, seat = len(scribe.events), match.seats[turn.seat]
        style = level("medium") if seat.bot else styles[seat.player]
        move = style(onlooker.sight(match, turn.seat), match.hand, GAMES[game])
        if move is None:
            scribe.write(referee.resign(match, turn.seat, "player"))
        else:
            scribe.play(turn.seat, move, "bot" if seat.bot else by)
    return scribe.events
