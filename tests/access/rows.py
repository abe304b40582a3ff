"""The rows of an access table, and the words in its cells."""

from typing import NamedTuple

REFUSALS = {
    "token": (401, "token_required"),
    "bad": (401, "invalid_token"),
    "role": (403, "not_a_player"),
    "app": (403, "not_an_app"),
    "whose": (403, "not_your_player"),
    "audit": (403, "not_an_auditor"),
    "seat": (403, "not_seated"),
    "maker": (403, "not_the_creator"),
    "other": (403, "not_your_seat"),
    "quit": (403, "already_resigned"),
    "hid": (404, "match_not_found"),
    "none": (404, "hand_not_found"),
    "lost": (404, "token_not_found"),
    "stub": (404, "ticket_not_found"),
    "void": (404, "not_found"),
    "owned": (409, "not_a_guest"),
    "turn": (409, "not_your_turn"),
    "sat": (409, "already_seated"),
    "full": (409, "match_full"),
    "live": (409, "hand_in_play"),
    "early": (409, "not_started"),
    "input": (422, "invalid_request"),
    "self": (422, "cannot_block_self"),
}


class Row(NamedTuple):
    method: str
    path: str
    variant: str | None
    scene: str
    expected: dict

    @classmethod
    def of(cls, line, callers):
        line = line.replace("@", "/v1/players/{player_id}")
        method, path, *words = line.replace("~", "/v1/matches/{match_id}").split()
        *variant, scene = words[: -len(callers)]
        cells = dict(zip(callers, words[-len(callers) :], strict=True))
        return cls(method, path, variant[0] if variant else None, scene, cells)

    def __str__(self):
        return " ".join(filter(None, self[:4]))


def refusal_word(response):
    refusal = response.status_code, response.json()["code"]
    return next((word for word in REFUSALS if REFUSALS[word] == refusal), refusal)
