"""The shape of each event, checked before any rule trusts it."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from rummy_core.events import read_time, write_time
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import RULES_VERSIONS, has_option
from rummy_core.refusals import quoted

MOST_DEPTH = 32
LARGEST = 2**53 - 1
"""Past this, RFC 8785 cannot write a whole number exactly."""

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)
_SPELLING = re.compile(
    r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d{1,3}0*)?)?(Z|[+-]\d\d(:?[0-5]\d)?)", re.ASCII
)
"""An instant to the millisecond, in any zone, as the libraries of other languages write it."""
_DIGEST = re.compile(r"[0-9a-f]{64}")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


class Malformed(Exception):
    """No release would have written this."""


class Unknown(Exception):
    """A later release may have written this."""


class Kind(NamedTuple):
    name: str
    fits: Callable[[Any], object]
    required: bool = True


def is_time(value: object) -> bool:
    try:
        return type(value) is str and bool(_TIME.fullmatch(value) and datetime.fromisoformat(value))
    except ValueError:
        return False


def _respelt(time: object) -> object:
    """Another spelling of an instant in the form that is hashed, and anything else as it is."""
    if type(time) is str and _SPELLING.fullmatch(time.upper()):
        with suppress(ValueError, OverflowError):
            return write_time(read_time(time.upper()))
    return time


# Types are compared exactly, since Python holds that true equals 1.
NUMBER = Kind("a whole number", lambda value: type(value) is int)
TEXT = Kind("a string that is not empty", lambda value: type(value) is str and value)
OBJECT = Kind("an object", lambda value: type(value) is dict)
DIGEST = Kind("64 lower-case hex digits", lambda v: type(v) is str and _DIGEST.fullmatch(v))
_UTC = Kind("a time such as 2026-12-25T10:15:02.120Z", is_time)
_SCORES = Kind("a list of whole numbers", lambda v: type(v) is list and all(map(NUMBER.fits, v)))


def _or_null(kind: Kind, required: bool = True) -> Kind:
    return Kind(f"{kind.name}, or null", lambda value: value is None or kind.fits(value), required)


_MAYBE_TEXT = _or_null(TEXT, required=False)
_ENVELOPE = {"seq": NUMBER, "at": _UTC, "type": TEXT, "data": OBJECT, "hash": DIGEST}
DATA = {
    "match_created": {
        "match_id": TEXT,
        "game": TEXT,
        "seats": NUMBER,
        "options": OBJECT,
        "rules": NUMBER,
        "commitment": DIGEST,
        "rematch_of": _MAYBE_TEXT,
    },
    "seat_taken": {"seat": NUMBER, "player": _MAYBE_TEXT, "bot": _MAYBE_TEXT},
    "seat_left": {"seat": NUMBER},
    "entropy_added": {"seat": NUMBER, "entropy": TEXT},
    "hand_dealt": {"hand": NUMBER, "first_seat": NUMBER, "upcard": TEXT},
    "move_made": {"hand": NUMBER, "seat": NUMBER, "by": TEXT, "move": OBJECT},
    "stock_reshuffled": {"hand": NUMBER},
    "seat_resigned": {"seat": NUMBER, "by": TEXT, "bot": _or_null(TEXT)},
    "hand_ended": {
        "hand": NUMBER,
        "outcome": TEXT,
        "winner": _or_null(NUMBER),
        "points": NUMBER,
        "secret": DIGEST,
    },
    "match_ended": {
        "winner": _or_null(NUMBER),
        "scores": _SCORES,
        "reason": TEXT,
        "totals": _or_null(_SCORES, required=False),
    },
}


def check_envelope(found: object) -> Json:
    """What every event has, of whatever type. What it returns can be hashed and quoted."""
    if type(found) is not dict:
        raise Malformed("It is not a JSON object.")
    event: Json = found
    try:
        check_hashable(event)
        check_fields(event, _ENVELOPE)
    except Malformed:
        event = with_whole_numbers(event)
        check_hashable(event)
        if "at" in event:
            event["at"] = _respelt(event["at"])
        check_fields(event, _ENVELOPE)
    return event


def with_whole_numbers(value: Any, depth: int = MOST_DEPTH) -> Any:
    """A copy of any JSON value with `1.0` made `1`, since RFC 8785 holds them to be one number.

    What `check_hashable` refuses, such as `1.5`, `1e300` or too deep a nest, it still refuses.
    """
    if type(value) is float and value.is_integer():
        return int(value)
    if type(value) is list and depth:
        return [with_whole_numbers(each, depth - 1) for each in value]
    if type(value) is dict and depth:
        return {key: with_whole_numbers(each, depth - 1) for key, each in value.items()}
    return value


def check_data(kind: str, data: Json) -> None:
    if kind not in DATA:
        raise Unknown(f"This release does not know the event type {quoted(kind)}.")
    if kind == "match_created":
        _check_known(data)
    check_fields(data, DATA[kind])
    if kind == "seat_taken" and (data.get("player") is None) == (data.get("bot") is None):
        raise Malformed("A seat is taken by a player or by a bot: one of the two.")


def check_fields(found: Json, fields: Mapping[str, Kind]) -> None:
    for name, (wanted, fits, required) in fields.items():
        if name not in found:
            if required:
                raise Malformed(f"It has no {name}.")
        elif not fits(found[name]):
            raise Malformed(f"Its {name} must be {wanted}, not {quoted(found[name])}.")


def check_hashable(nest: Json | list[Any], depth: int = 1) -> None:
    """Refuses what two correct programs might encode differently."""
    if depth > MOST_DEPTH:
        raise Malformed(f"It is nested more than {MOST_DEPTH} deep.")
    if isinstance(nest, dict):
        for key in nest:
            if type(key) is not str or not key.isascii():
                raise Malformed("It has a key that is not ASCII.")
    for value in nest.values() if isinstance(nest, dict) else nest:
        kind = type(value)
        if kind is str:
            if not value.isascii() and _SURROGATE.search(value):
                raise Malformed("It holds half of a UTF-16 surrogate pair, which is not text.")
        elif kind is int:
            if not -LARGEST <= value <= LARGEST:
                raise Malformed("It holds a number too large for JSON to carry exactly.")
        elif kind is dict or kind is list:
            check_hashable(value, depth + 1)
        elif kind is float:
            raise Malformed(f"It holds {value}, and a log holds only whole numbers.")
        elif value is not None and kind is not bool:
            raise Malformed(f"It holds a {kind.__name__}, and a log holds none.")


def _check_known(created: Json) -> None:
    rules, game, options = created.get("rules"), created.get("game"), created.get("options", {})
    if NUMBER.fits(rules) and rules not in RULES_VERSIONS:
        raise Unknown(f"This release does not know version {rules} of the rules.")
    if TEXT.fits(game) and game not in GAMES:
        raise Unknown(f"This release does not know the game {quoted(game)}.")
    for name, value in options.items() if OBJECT.fits(options) else ():
        # An option of the wrong game is known, and is left for the referee to refuse.
        if value is not None and not any(has_option(one, name) for one in GAMES.values()):
            raise Unknown(f"This release does not know the option {quoted(name)}.")
