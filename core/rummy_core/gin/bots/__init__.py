"""The computer's Gin players."""

from rummy_core.game import Bot
from rummy_core.gin.bots import easy, hard, medium
from rummy_core.gin.bots.hints import advise

__all__ = ["BOTS", "advise"]

BOTS: dict[str, Bot] = {"easy": easy.play, "medium": medium.play, "hard": hard.play}
