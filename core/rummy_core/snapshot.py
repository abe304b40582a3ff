"""A match to and from JSON, secrets included, so that a move need not fold the whole log."""

from rummy_core.games import GAMES
from rummy_core.match import Match, Seat
from rummy_core.moves import Json

VERSION = 1
"""Raise this with any change to a snapshot's form. An unknown one is rebuilt from the log."""


def to_snapshot(match: Match) -> Json:
    saved = match._asdict()
    saved["version"] = VERSION
    saved["game"] = match.game.name
    saved["seats"] = [list(seat) for seat in match.seats]
    saved["deals"] = list(match.deals)
    saved["hand"] = None if match.hand is None else match.game.to_snapshot(match.hand)
    return saved


def from_snapshot(saved: Json) -> Match | None:
    """None for a snapshot that another release wrote in another form."""
    fields = dict(saved)
    if fields.pop("version", None) != VERSION:
        return None
    game = fields["game"] = GAMES[saved["game"]]
    fields["seats"] = tuple([Seat(*seat) for seat in saved["seats"]])
    fields["deals"] = tuple(saved["deals"])
    fields["hand"] = saved["hand"] and game.from_snapshot(saved["hand"])
    return Match(**fields)
