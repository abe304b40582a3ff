"""A digest of what one bot chooses. It uses only what release 0.1.0 has, to run on that too."""

import json
from hashlib import sha256
from itertools import count
from random import Random

from rummy_core.arena import play_match
from rummy_core.games import GAMES
from rummy_core.moves import read_move
from rummy_core.options import with_defaults

STRAYING = 0.05
"""How often a seat plays at random, as a person may before a clock or `auto` takes over."""
TABLES = {
    "gin": [(2, {"target": 100}), (2, {}), (2, {"target": 30})],
    "rummy": [(2, {"target": 100}), (3, {"opening": 30}), (6, {"target": 200}), (4, {})],
}


class _Enough(Exception):
    pass


def digest(game, bot, tables, choices):
    """Over this many choices, shared among the tables, each a count of seats and its options."""
    made, dice = [], Random(0)

    def seat(sight, rng):
        if len(made) == enough:
            raise _Enough
        made.append((move := bot(sight, rng)).to_json())
        strays = dice.random() < STRAYING
        return read_move(dice.choice(sight.view["legal_moves"])) if strays else move

    for number, (seats, options) in enumerate(tables, 1):
        enough, options = choices * number // len(tables), with_defaults(GAMES[game], options)
        try:
            for match in count():
                play_match(game, [seat] * seats, options, f"pin {number} {match}")
        except _Enough:
            continue
    return sha256(json.dumps(made).encode()).hexdigest()[:16]
