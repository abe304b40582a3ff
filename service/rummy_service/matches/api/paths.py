"""The parts of a path that name a game, a match, a hand or a seat."""

from rummy_core.games import GAMES
from rummy_core.refusals import quoted
from rummy_service.matches.errors import (
    HAND_NOT_FOUND,
    MATCH_NOT_FOUND,
    MATCH_QUARANTINED,
    SEAT_NOT_FOUND,
    match_not_found,
)
from rummy_service.platform.errors import NOT_FOUND
from rummy_service.platform.http.paths import PathParameter, id_in_path, number_in_path

_NOT_A_HAND = HAND_NOT_FOUND.template("malformed", "No match has a hand numbered {text}.")
_NOT_A_SEAT = SEAT_NOT_FOUND.template("malformed", "No match has a seat numbered {text}.")
_NOT_A_GAME = NOT_FOUND.template("game", "The games are {choices:text}, not {text}.")


def _game(text: str) -> str:
    if (found := text.lower()) not in GAMES:
        raise _NOT_A_GAME(choices=", ".join(GAMES), text=quoted(text))
    return found


GAME = PathParameter(
    "game", "Which game.", {"type": "string", "enum": list(GAMES)}, _game, [NOT_FOUND]
)
MATCH_PATHS = (
    id_in_path(
        "match_id", "The match's id.", MATCH_NOT_FOUND, MATCH_QUARANTINED, refusal=match_not_found
    ),
    number_in_path("number", "The hand's number.", range(1, 201), _NOT_A_HAND),
    number_in_path("seat", "The seat's number.", range(6), _NOT_A_SEAT),
)
