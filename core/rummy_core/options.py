"""A match's options: their limits, their defaults, and the version of the rules that they need."""

from typing import Any

from rummy_core.game import Game, Options
from rummy_core.moves import Json
from rummy_core.refusals import INVALID_OPTIONS, quoted
from rummy_core.shuffle import SHUFFLED

TARGETS = range(1, 1001)
TURN_SECONDS = range(1, 7 * 24 * 3600 + 1)
PAUSE_SECONDS = range(601)
"""The rest between hands. Whoever runs the clock adds it to a deadline; the referee ignores it."""

STANDARD_RULES, WITH_HOUSE_RULES, WITH_CHOSEN_DEAL = RULES_VERSIONS = (1, 2, 3)
"""Every version that was ever released, so that every log can still be checked."""

_Allowed = range | tuple[int, ...] | None
_OF_EVERY_GAME: dict[str, _Allowed] = {
    "target": TARGETS,
    "turn_seconds": TURN_SECONDS,
    "pause_seconds": PAUSE_SECONDS,
    "assist": None,
}

_UNKNOWN = INVALID_OPTIONS.template(
    "unknown", "A match of {game:text} has no option {option:text}."
)
_NOT_A_FLAG = INVALID_OPTIONS.template(
    "not_a_flag", "The option {option:text} must be true or false, not {value:text}."
)
_OUT_OF_RANGE = INVALID_OPTIONS.template(
    "out_of_range",
    "The option {option:text} must be a whole number from {min} to {max}, not {value:text}.",
)
_NOT_A_CHOICE = INVALID_OPTIONS.template(
    "not_a_choice", "The option {option:text} must be one of {choices:text}, not {value:text}."
)


def with_defaults(game: Game[Any], chosen: Options) -> Json:
    """The options to log for a new match. A null is the same as an option left out.

    A pause or a house rule is logged only if it changes something, so that the same terms are
    always logged alike.
    """
    options: Json = {"target": None, "turn_seconds": None, "assist": True}
    options |= {name: choice.default for name, choice in game.options.items()}
    unlogged = {"pause_seconds": 0} | {name: r.standard for name, r in game.house_rules.items()}
    check_options(game, chosen)
    return options | {n: v for n, v in chosen.items() if v not in (None, unlogged.get(n))}


def house_rules(game: Game[Any], options: Options) -> Json:
    """The options that depart from the standard game."""
    known = game.house_rules
    return {n: v for n, v in options.items() if n in known and v not in (None, known[n].standard)}


def rules_version(game: Game[Any], options: Options, deal: str = SHUFFLED) -> int:
    if deal != SHUFFLED:
        return WITH_CHOSEN_DEAL
    return WITH_HOUSE_RULES if house_rules(game, options) else STANDARD_RULES


def has_option(game: Game[Any], name: str) -> bool:
    return name in _OF_EVERY_GAME or name in game.options or name in game.house_rules


def unknown_option(game: Game[Any], options: Options) -> str | None:
    """The first option that is set and that this release does not have for the game."""
    for name, value in options.items():
        if value is not None and not has_option(game, name):
            return name
    return None


def check_options(game: Game[Any], options: Options) -> None:
    if (unknown := unknown_option(game, options)) is not None:
        raise _UNKNOWN(game=game.name, option=quoted(unknown))
    choices = {name: choice.allowed for name, choice in game.options.items()}
    house = {name: rule.allowed for name, rule in game.house_rules.items()}
    for name, allowed in {**_OF_EVERY_GAME, **choices, **house}.items():
        if (value := options.get(name)) is not None:
            _check_value(name, value, allowed)


def _check_value(name: str, value: object, allowed: _Allowed) -> None:
    if allowed is None:
        if type(value) is not bool:
            raise _NOT_A_FLAG(option=name, value=quoted(value))
    elif type(value) is not int or value not in allowed:
        if isinstance(allowed, range):
            raise _OUT_OF_RANGE(option=name, min=allowed[0], max=allowed[-1], value=quoted(value))
        raise _NOT_A_CHOICE(option=name, choices=", ".join(map(str, allowed)), value=quoted(value))
