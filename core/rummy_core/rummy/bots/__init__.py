"""The computer's Rummy players."""

from random import Random

from rummy_core.game import Advice, Bot, Sight
from rummy_core.rummy.bots import easy, hard, medium
from rummy_core.rummy.bots.reasons import reason_for
from rummy_core.rummy.bots.v1 import hard as first_hard

VERSIONS: dict[str, dict[int, Bot]] = {
    "easy": {1: easy.play},
    "medium": {1: medium.play},
    "hard": {1: first_hard.play, 2: hard.play},
}
"""Every version of each level. A released one always makes the same moves."""

BOTS: dict[str, Bot] = {level: versions[max(versions)] for level, versions in VERSIONS.items()}


def advise(sight: Sight, rng: Random) -> Advice:
    move = hard.play(sight, rng)
    return Advice(move, reason_for(move, sight))
