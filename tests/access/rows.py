"""The rows of an access table, and the words in its cells."""

import pkgutil
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from tests.access import features

REFUSALS = {
    "token": (401, "token_required"),
    "bad": (401, "invalid_token"),
    "role": (403, "not_a_player"),
    "app": (403, "not_an_app"),
    "whose": (403, "not_your_player"),
    "audit": (403, "not_an_auditor"),
    "seat": (403, "not_seated"),
    "quit": (403, "already_resigned"),
    "hid": (404, "match_not_found"),
    "out": (404, "player_not_found"),
    "none": (404, "hand_not_found"),
    "void": (404, "not_found"),
    "turn": (409, "not_your_turn"),
    "live": (409, "hand_in_play"),
    "input": (422, "invalid_request"),
}


class Row(NamedTuple):
    method: str
    path: str
    variant: str | None
    scene: str
    expected: dict
    feature: ModuleType

    @classmethod
    def of(cls, line, callers, feature):
        line = line.replace("@", "/v1/players/{player_id}")
        method, path, *words = line.replace("~", "/v1/matches/{match_id}").split()
        *variant, scene = words[: -len(callers)]
        cells = dict(zip(callers, words[-len(callers) :], strict=True))
        return cls(method, path, variant[0] if variant else None, scene, cells, feature)

    def __str__(self):
        return " ".join(filter(None, [self.feature.__name__.rpartition(".")[2], *self[:4]]))

    def defined(self, name):
        return getattr(self.feature, name, {})

    def path_in(self, scene):
        return self.path.format(**scene.values | self.defined("VALUES"))

    def body_in(self, scene):
        body = self.defined("BODIES").get(self.variant)
        return body(scene) if callable(body) else body

    def word_for(self, response):
        refusal = response.status_code, response.json()["code"]
        words = REFUSALS | self.defined("REFUSALS")
        return next((word for word in words if words[word] == refusal), refusal)


def rows_of(table, callers, ending=""):
    """From every feature's table of this name."""
    names = (found.name for found in pkgutil.iter_modules(features.__path__))
    return [
        Row.of(line + ending, callers, feature)
        for feature in (import_module(f"{features.__name__}.{name}") for name in names)
        for line in getattr(feature, table, "").strip().splitlines()
    ]
