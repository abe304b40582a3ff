"""The games, and the options of each."""

from typing import Any

from flask import Response

from rummy_core.game import Game
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import PAUSE_SECONDS, TARGETS, TURN_SECONDS
from rummy_service.matches.api.schemas.games import GamePage
from rummy_service.matches.api.schemas.matches import OptionsRequest
from rummy_service.matches.rated import rated_terms
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.responses import json_response, page

blueprint = ApiBlueprint("games", tag="matches")


@blueprint.operation("GET /games", "listGames", token="none", response=GamePage)
def list_games() -> Response:
    """List the games, with all that a form for a new match needs"""
    return json_response(page([_game_view(game) for game in GAMES.values()]))


def _game_view(game: Game[Any]) -> Json:
    defaults_and_values: Json = {
        "target": (None, TARGETS),
        "turn_seconds": (None, TURN_SECONDS),
        "pause_seconds": (0, PAUSE_SECONDS),
        "assist": (True, None),
        **game.options,
        **game.house_rules,
    }
    fields = OptionsRequest().fields
    return {
        "name": game.name,
        "seats": list(game.seats),
        "usual_target": game.usual_target,
        "options": {
            name: {
                "type": "integer" if allowed else "boolean",
                "description": fields[name].metadata["description"],
                "default": default,
                "min": allowed and allowed[0],
                "max": allowed and allowed[-1],
                "choices": allowed if isinstance(allowed, tuple) else None,
                "house_rule": name in game.house_rules,
            }
            for name, (default, allowed, *_) in defaults_and_values.items()
        },
        "presets": {"standard": {}, **game.presets},
        "rated_terms": rated_terms(game.name),
    }
