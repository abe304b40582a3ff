"""What a ticket asks for, and which tickets ask for the same."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

import orjson

from rummy_core import seating
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.matches.rated import TURN_SECONDS, rated_options, rated_terms

PAUSE = "pause_seconds"
_LONGEST_IMPOSED_PAUSE = 30
"""One player's wish for a pause also holds up the others' clocks."""

_NOT_RATED_TERMS = INVALID_OPTIONS.template(
    "rated_terms",
    "A rated ticket is for one hand or a target of {target}, at {seconds} s a turn, "
    "so leave out {option:text}.",
)
_HOUSE_RULE = INVALID_OPTIONS.template(
    "rated_house_rule", "A rated ticket has the standard rules, so leave out {option:text}."
)


class Request(NamedTuple):
    pool: str
    game: str
    seats: int
    options: Json
    rated: bool
    bot: Json | None = None
    queue: str | None = None
    """The name of an app's queue."""
    edition: str | None = None
    """A digest of that queue's definition, so that nobody plays for a stake that has changed."""

    def to_text(self) -> str:
        return orjson.dumps(self._asdict(), option=orjson.OPT_SORT_KEYS).decode()

    @property
    def digest(self) -> str:
        """Of the part on which partners must agree."""
        shared = self._replace(bot=None, options=_without_pause(self.options))
        return sha256(shared.to_text().encode()).hexdigest()[:32]


def on_any_terms(
    pool: str,
    *,
    game: str,
    seats: int | None = None,
    options: Options | None = None,
    rated: bool = False,
    bot: Json | None = None,
) -> Request:
    seats, chosen = seats or GAMES[game].seats[0], options or {}
    seating.check_seats(game, seats)
    filled = rated_options(game, chosen) if rated else with_defaults(GAMES[game], chosen)
    return Request(pool, game, seats, filled, rated, bot)


def check_rated_terms(wants: Request) -> None:
    """Terms of one's own would be a private queue, in which to meet only an accomplice."""
    game, asked = GAMES[wants.game], _without_pause(wants.options).items()
    offered = (rated_options(game.name, terms).items() for terms in rated_terms(game.name))
    if odd := min((asked - terms for terms in offered), key=len):
        option = min(odd)[0]
        if option in game.house_rules:
            raise _HOUSE_RULE(option=option)
        raise _NOT_RATED_TERMS(target=game.usual_target, seconds=TURN_SECONDS, option=option)


def options_of_table(table: Sequence[Request]) -> Json:
    """With the longest pause that all asked for, or that anybody did, within reason."""
    asked = [each.options.get(PAUSE, 0) for each in table]
    pause = max(min(asked), min(max(asked), _LONGEST_IMPOSED_PAUSE))
    return _without_pause(table[0].options) | ({PAUSE: pause} if pause else {})


def _without_pause(options: Json) -> Json:
    return {name: value for name, value in options.items() if name != PAUSE}
