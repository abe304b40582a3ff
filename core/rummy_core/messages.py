"""Messages as data: each text for a player is made from a template, by its code and params."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

TEMPLATES: dict[str, "Template"] = {}
"""Every template of the modules imported so far, by key."""

_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


class Message(str):
    """English, which also carries the `code` and `params` from which it was made."""

    code: str
    params: dict[str, Any]

    def then(self, *others: "Message | None") -> "Message":
        """This message followed by those of the others that are not None."""
        following = [other for other in others if other is not None]
        if not following:
            return self
        more = [*self.params.get("more", ()), *map(data_of, following)]
        return _message(" ".join([self, *following]), self.code, self.params | {"more": more})


class Template:
    """One text. Define it at the top of a module, and call it with its params for a `Message`.

    A placeholder is `{name:type}`, with a type from `TYPES`. A bare `{name}` has the type of that
    name, as `{card}` and `{seat}` do, and is otherwise a number. The params are exactly what the
    English shows, so they can tell a reader nothing that the text does not. A client may show a
    seat as a name or as "you", so no verb or 's may depend on one.
    """

    def __init__(self, code: str, english: str, variant: str | None = None) -> None:
        self.code, self._variant = code, {"variant": variant} if variant else {}
        self.key = f"{code}.{variant}" if variant else code
        self.english = _PLACEHOLDER.sub(r"{\1}", english)
        self.types: dict[str, str] = {
            name: kind or (name if name in TYPES else "number")
            for name, kind in _PLACEHOLDER.findall(english)
        }
        self._writers = [(name, TYPES[kind]) for name, kind in self.types.items()]
        opening = _PLACEHOLDER.match(english)
        self._capitalised = bool(opening and self.types[opening[1]] in ("seat", "the_cards"))
        if TEMPLATES.setdefault(self.key, self).english != self.english:
            raise ValueError(f"Two templates have the key {self.key}.")

    def __call__(self, /, **values: Any) -> Message:
        text = self.english.format_map({name: write(values[name]) for name, write in self._writers})
        if self._capitalised:
            text = text[0].upper() + text[1:]
        params = self._variant | {name: _as_json(values[name]) for name in self.types}
        return _message(text, self.code, params)


def data_of(text: str) -> dict[str, Any]:
    """A text's `code` and `params`. One that came from no template has a code that names none."""
    if isinstance(text, Message):
        return {"code": text.code, "params": text.params}
    return {"code": "other", "params": {}}


def _message(text: str, code: str, params: dict[str, Any]) -> Message:
    message = Message(text)
    message.code, message.params = code, params
    return message


def _as_json(value: object) -> object:
    if isinstance(value, Message):
        return data_of(value)
    return list(value) if isinstance(value, tuple) else value


def _listed(cards: Iterable[str], joined: str) -> str:
    *others, last = cards
    return f"{', '.join(others)} {joined} {last}" if others else last


def _the_cards(cards: Sequence[str]) -> str:
    """As in `the 7H and the joker`."""
    names = [f"the {card}" for card in cards if card != "JK"]
    if jokers := cards.count("JK"):
        names.append("the joker" if jokers == 1 else f"the {jokers} jokers")
    return " and ".join(names)


TYPES: dict[str, Callable[[Any], str]] = {
    "number": str,
    "text": str,
    "seat": "seat {}".format,
    "card": str,
    "cards": " ".join,
    "cards_and": lambda cards: _listed(cards, "and"),
    "cards_or": lambda cards: _listed(cards, "or"),
    "the_cards": _the_cards,
    "message": str,
}
"""How English writes each type of param."""
