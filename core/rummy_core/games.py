"""The games on offer."""

from typing import Any

from rummy_core.game import Game
from rummy_core.gin import GIN
from rummy_core.rummy import RUMMY

GAMES: dict[str, Game[Any]] = {game.name: game for game in (GIN, RUMMY)}
