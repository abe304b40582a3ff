"""The computer's Rummy players."""

from random import Random

from rummy_core.game import Advice, Bot, Sight
from rummy_core.rummy.bots import easy, hard, medium
from rummy_core.rummy.bots.reasons import reason_for

BOTS: dict[str, Bot] = {"easy": easy.play, "medium": medium.play, "hard": hard.play}


def advise(sight: Sight, rng: Random) -> Advice:
    move = hard.play(sight, rng)
    return Advice(move, reason_for(move, sight))
