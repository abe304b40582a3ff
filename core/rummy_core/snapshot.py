"""A match to and from JSON, secrets included, so that a move need not fold the whole log."""

from rummy_core.games import GAMES
from rummy_core.match import Match, Seat
from rummy_core.moves import Json
from rummy_core.shuffle import SHUFFLED, Stated

STANDARD, WITH_HOUSE_RULES, WITH_CHOSEN_DEAL = VERSIONS = (1, 2, 3)
"""Any change to a snapshot's form takes a new number. An unknown one is rebuilt from the log.

A match keeps the lowest form that holds it, since the audit compares stored snapshots exactly.
"""


def to_snapshot(match: Match) -> Json:
    saved = match._asdict()
    del saved["hands_won"], saved["deal"], saved["stated"]
    saved["version"] = STANDARD
    if match.hands_won:
        saved |= {"version": WITH_HOUSE_RULES, "hands_won": list(match.hands_won)}
    if match.deal != SHUFFLED:
        stated = match.stated and match.stated.to_json()
        saved |= {"version": WITH_CHOSEN_DEAL, "deal": match.deal, "stated": stated}
    saved["game"] = match.game.name
    saved["seats"] = [list(seat) for seat in match.seats]
    saved["deals"] = list(match.deals)
    saved["hand"] = None if match.hand is None else match.game.to_snapshot(match.hand)
    return saved


def from_snapshot(saved: Json) -> Match | None:
    """None for a snapshot in a form that this release does not know."""
    fields = dict(saved)
    if fields.pop("version", None) not in VERSIONS:
        return None
    game = fields["game"] = GAMES[saved["game"]]
    fields["hands_won"] = tuple(saved.get("hands_won", ()))
    fields["seats"] = tuple([Seat(*seat) for seat in saved["seats"]])
    fields["deals"] = tuple(saved["deals"])
    fields["hand"] = saved["hand"] and game.from_snapshot(saved["hand"])
    if stated := saved.get("stated"):
        hands, stock = tuple(map(tuple, stated["hands"])), tuple(stated["stock"])
        fields["stated"] = Stated(hands, stated["upcard"], stock, stated["first_seat"])
    return Match(**fields)
