"""What an audit finds."""

from typing import NamedTuple


class Problem(NamedTuple):
    """Its words never show a stored value that could be, or give away, a hidden card."""

    match_id: str | None
    check: str
    why: str
    seq: int | None = None
    verdict: str = "not_sound"
