"""A player's or a match's id, as an argument."""

import re


def an_id(text: str) -> str:
    found = text.strip().lower()
    if not re.fullmatch(r"[0-9a-f]{16}", found):
        # Not repeated, in case a token was given by mistake.
        raise ValueError("An id is 16 hex digits.")
    return found
