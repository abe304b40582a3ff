"""A match to and from JSON, secrets included, so that a move need not fold the whole log."""

from rummy_core.games import GAMES
from rummy_core.match import Match, Seat
from rummy_core.moves import Json
from rummy_core.options import unknown_option

VERSION, HOUSE_RULES_VERSION = VERSIONS = (1, 2)
"""Any change to a snapshot's form takes a new number. An unknown one is rebuilt from the log.

A match with house rules has its own, so that a release without them cannot play on from it.
"""


def to_snapshot(match: Match) -> Json:
    saved = match._asdict()
    if match.hands_won:
        saved["version"], saved["hands_won"] = HOUSE_RULES_VERSION, list(match.hands_won)
    else:
        saved["version"] = VERSION
        del saved["hands_won"]
    saved["game"] = match.game.name
    saved["seats"] = [list(seat) for seat in match.seats]
    saved["deals"] = list(match.deals)
    saved["hand"] = None if match.hand is None else match.game.to_snapshot(match.hand)
    return saved


def from_snapshot(saved: Json) -> Match | None:
    """None for a snapshot that another release wrote in another form, or with a rule of its own."""
    fields = dict(saved)
    if fields.pop("version", None) not in VERSIONS:
        return None
    game = fields["game"] = GAMES[saved["game"]]
    if unknown_option(game, saved["options"]) is not None:
        return None
    fields["hands_won"] = tuple(saved.get("hands_won", ()))
    fields["seats"] = tuple([Seat(*seat) for seat in saved["seats"]])
    fields["deals"] = tuple(saved["deals"])
    fields["hand"] = saved["hand"] and game.from_snapshot(saved["hand"])
    return Match(**fields)
