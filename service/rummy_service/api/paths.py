"""The ids and numbers in a path. One that cannot exist is refused before any query."""

from typing import Any

from rummy_core.refusals import Refusal, Rule, quoted
from rummy_service.play.callers import ID
from rummy_service.play.table import match_not_found
from rummy_service.refusals import HAND_NOT_FOUND, SEAT_NOT_FOUND

PARAMETERS: dict[str, dict[str, Any]] = {
    "match_id": {
        "description": "The match's id.",
        "schema": {"type": "string", "pattern": "^[0-9a-fA-F]{16}$"},
    },
    "number": {
        "description": "The hand's number.",
        "schema": {"type": "integer", "minimum": 1, "maximum": 200},
    },
    "seat": {
        "description": "The seat's number.",
        "schema": {"type": "integer", "minimum": 0, "maximum": 5},
    },
}


def read_path(values: dict[str, Any]) -> None:
    if "match_id" in values:
        values["match_id"] = values["match_id"].lower()
        if not ID.fullmatch(values["match_id"]):
            raise match_not_found()
    if "number" in values:
        values["number"] = _number(values["number"], "hand", HAND_NOT_FOUND)
    if "seat" in values:
        values["seat"] = _number(values["seat"], "seat", SEAT_NOT_FOUND)


def _number(text: str, noun: str, rule: Rule) -> int:
    if not (len(text) <= 9 and text.isascii() and text.isdigit()):
        raise Refusal(rule, f"No match has a {noun} numbered {quoted(text)}.")
    return int(text)
