"""A match's options: their limits and their defaults."""

from typing import Any

from rummy_core.game import Game, Options
from rummy_core.moves import Json
from rummy_core.refusals import INVALID_OPTIONS, Refusal, quoted

TARGETS = range(1, 1001)
TURN_SECONDS = range(1, 7 * 24 * 3600 + 1)
PAUSE_SECONDS = range(601)
"""The rest between hands. Whoever runs the clock adds it to a deadline; the referee ignores it."""


def with_defaults(game: Game[Any], chosen: Options) -> Json:
    """The options to log for a new match. A null is the same as an option left out."""
    options: Json = {"target": None, "turn_seconds": None, "assist": True}
    options |= {name: choice.default for name, choice in game.options.items()}
    for name, value in chosen.items():
        if value is None:
            continue
        if name == "pause_seconds":
            _check_number(name, value, PAUSE_SECONDS)
            if value == 0:
                continue
        elif name not in options:
            raise Refusal(INVALID_OPTIONS, f"A match of {game.name} has no option {quoted(name)}.")
        options[name] = value
    return options


def check_options(game: Game[Any], options: Options) -> None:
    for name, limits in (("target", TARGETS), ("turn_seconds", TURN_SECONDS)):
        _check_number(name, options.get(name), limits)
    for name, choice in game.options.items():
        value = options.get(name)
        if type(value) is not int or value not in choice.allowed:
            raise _invalid(name, value, f"one of {', '.join(map(str, choice.allowed))}")
    if not isinstance(options.get("assist"), bool | None):
        raise _invalid("assist", options["assist"], "true or false")


def _check_number(name: str, value: object, limits: range) -> None:
    if value is not None and (type(value) is not int or value not in limits):
        raise _invalid(name, value, f"a whole number from {limits[0]} to {limits[-1]}")


def _invalid(name: str, value: object, wanted: str) -> Refusal:
    return Refusal(INVALID_OPTIONS, f"The option {name} must be {wanted}, not {quoted(value)}.")
