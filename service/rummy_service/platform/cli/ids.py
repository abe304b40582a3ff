"""A player's or a match's id, as an argument."""

from rummy_service.platform.identity import ID


def an_id(text: str) -> str:
    found = text.strip().lower()
    if not ID.fullmatch(found):
        # Not repeated, in case a token was given by mistake.
        raise ValueError("An id is 16 hex digits.")
    return found
