"""Making a text again from its code and params, as an app would from the published templates."""

import re
from functools import cache

# The app and its features define every template.
import rummy_service.app  # noqa: F401
from harness import ROOT
from rummy_service.features import installed
from rummy_service.platform.http.messages import list_messages

installed()

_CARD = re.compile(r"[A2-9TJQK][CDHS]|JK")


def source_files():
    """The name and the text of each module."""
    for top in (ROOT / "core", ROOT / "service"):
        for path in top.rglob("*.py"):
            module = ".".join(path.relative_to(top).with_suffix("").parts)
            yield module.removesuffix(".__init__"), path.read_text("utf-8")


@cache
def published():
    return {item["key"]: item for item in list_messages().json["items"]}


def english(code, params):
    """Shares no code with the service's own writer, and fails on a param of the wrong type."""
    values = dict(params)
    key = f"{code}.{values.pop('variant')}" if "variant" in values else code
    more = [english(**message) for message in values.pop("more", ())]
    assert key in published(), f"a text of {code} comes from no template; see docs/contributing.md"
    template = published()[key]
    types = {param["name"]: param["type"] for param in template["params"]}
    assert values.keys() == types.keys(), f"{key} has other params than its template shows"

    def filled(found):
        kind = types[found[1]]
        text = _written(kind, values[found[1]])
        opens = found.start() == 0 and kind in ("seat", "the_cards")
        return text[0].upper() + text[1:] if opens else text

    return " ".join([re.sub(r"\{(\w+)\}", filled, template["english"]), *more])


def check_text(part):
    """A hook for `json.loads`. Each text that has a code and params must follow from them."""
    text = "params" in part and (part.get("detail") or part.get("reason") or part.get("text"))
    if text:
        assert english(part["code"], part["params"]) == text
    return part


def _written(kind, value):
    match kind, value:
        case "number", int() | float():
            return str(value)
        case "seat", int():
            return f"seat {value}"
        case "text", str():
            return value
        case "card", str() if _CARD.fullmatch(value):
            return value
        case "message", dict():
            return english(**value)
        case "cards" | "cards_and" | "cards_or" | "the_cards", list():
            return _cards(kind, [_written("card", card) for card in value])
    raise AssertionError(f"{value!r} is no {kind}")


def _cards(kind, cards):
    if kind == "the_cards":
        jokers = cards.count("JK")
        names = [card for card in cards if card != "JK"]
        names += ["joker" if jokers == 1 else f"{jokers} jokers"] if jokers else []
        return " and ".join(f"the {name}" for name in names)
    if kind == "cards" or len(cards) == 1:
        return " ".join(cards)
    return f"{', '.join(cards[:-1])} {kind.removeprefix('cards_')} {cards[-1]}"
