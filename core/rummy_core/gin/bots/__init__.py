"""The computer's Gin players."""

from rummy_core.game import Bot
from rummy_core.gin.bots import easy, hard, medium
from rummy_core.gin.bots.hints import advise

__all__ = ["BOTS", "VERSIONS", "advise"]

VERSIONS: dict[str, dict[int, Bot]] = {
    "easy": {1: easy.play},
    "medium": {1: medium.play},
    "hard": {1: hard.play},
}
"""Every version of each level. A released one always makes the same moves."""

BOTS: dict[str, Bot] = {level: versions[max(versions)] for level, versions in VERSIONS.items()}
