"""The ids and numbers in a path. One that cannot exist is refused before any query."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.refusals import ErrorCode, RefusalTemplate, quoted
from rummy_service.accounts.errors import PLAYER_NOT_FOUND, TOKEN_NOT_FOUND
from rummy_service.features.matchmaking.errors import TICKET_NOT_FOUND
from rummy_service.matches.errors import (
    HAND_NOT_FOUND,
    MATCH_NOT_FOUND,
    MATCH_QUARANTINED,
    SEAT_NOT_FOUND,
    match_not_found,
)
from rummy_service.platform.errors import NOT_FOUND
from rummy_service.platform.identity import ID

_ID_SCHEMA = {"type": "string", "pattern": "^[0-9a-fA-F]{16}$"}
_NOT_AN_ID = "An id is 16 hex digits."
_NOT_A_HAND = HAND_NOT_FOUND.template("malformed", "No match has a hand numbered {text}.")
_NOT_A_SEAT = SEAT_NOT_FOUND.template("malformed", "No match has a seat numbered {text}.")
_NOT_A_GAME = NOT_FOUND.template("game", "The games are {choices:text}, not {text}.")


class PathParameter(NamedTuple):
    description: str
    schema: Json
    read: Callable[[str], object]
    errors: Sequence[ErrorCode]


def _match_id(text: str) -> str:
    if not ID.fullmatch(found := text.lower()):
        raise match_not_found()
    return found


def _id(malformed: RefusalTemplate, text: str) -> str:
    """The text is not repeated, since it may be a token that was sent in place of its id."""
    if not ID.fullmatch(found := text.lower()):
        raise malformed()
    return found


def _game(text: str) -> str:
    if (found := text.lower()) not in GAMES:
        raise _NOT_A_GAME(choices=", ".join(GAMES), text=quoted(text))
    return found


def _number(malformed: RefusalTemplate, text: str) -> int:
    if not (len(text) <= 9 and text.isascii() and text.isdigit()):
        raise malformed(text=quoted(text))
    return int(text)


PARAMETERS = {
    "match_id": PathParameter(
        "The match's id.",
        _ID_SCHEMA,
        _match_id,
        [MATCH_NOT_FOUND, NOT_FOUND, MATCH_QUARANTINED],
    ),
    "player_id": PathParameter(
        "The player's id.",
        _ID_SCHEMA,
        partial(_id, PLAYER_NOT_FOUND.template("malformed", _NOT_AN_ID)),
        [PLAYER_NOT_FOUND, NOT_FOUND],
    ),
    "token_id": PathParameter(
        "The `id` in the list of the player's tokens.",
        _ID_SCHEMA,
        partial(_id, TOKEN_NOT_FOUND.template("malformed", _NOT_AN_ID)),
        [TOKEN_NOT_FOUND, NOT_FOUND],
    ),
    "ticket_id": PathParameter(
        "The ticket's id.",
        _ID_SCHEMA,
        partial(_id, TICKET_NOT_FOUND.template("malformed", _NOT_AN_ID)),
        [TICKET_NOT_FOUND, NOT_FOUND],
    ),
    "game": PathParameter(
        "Which game.", {"type": "string", "enum": list(GAMES)}, _game, [NOT_FOUND]
    ),
    "number": PathParameter(
        "The hand's number.",
        {"type": "integer", "minimum": 1, "maximum": 200},
        partial(_number, _NOT_A_HAND),
        [HAND_NOT_FOUND],
    ),
    "seat": PathParameter(
        "The seat's number.",
        {"type": "integer", "minimum": 0, "maximum": 5},
        partial(_number, _NOT_A_SEAT),
        [SEAT_NOT_FOUND],
    ),
}
