"""What a rated match must be, and how one came out, judged by its log alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rummy_core.events import Event, read_time
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.accounts.pools import GUESTS
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store import log
from rummy_service.platform.db.database import Reader

TURN_SECONDS = 60
NOT_COUNTED = ("unrated", "cancelled", "left_early", "voided")

_TYPES = ("match_created", "seat_taken", "seat_resigned", "match_ended")

_ASSIST = INVALID_OPTIONS.template("rated_assist", "A rated match has `assist` off.")


class Result(NamedTuple):
    match_id: str
    pool: str
    game: str
    target: int | None
    at: int
    places: dict[str, int]
    """By player, in seat order: 0 for a winner, 1 for others who stayed, and more for leavers."""


def rated_terms(game: str) -> list[Json]:
    """The `options` that a rated ticket may ask for: one hand, or the game's usual target."""
    targets = (None, GAMES[game].usual_target)
    return [{"target": target, "turn_seconds": TURN_SECONDS} for target in targets]


def counted(loaded: LoadedMatch) -> tuple[bool | None, str | None]:
    """Whether a match counts for ratings, and if not, one of `NOT_COUNTED`."""
    room, reason = loaded.room, loaded.match.reason
    if not room.rated:
        return False, "unrated"
    if why := room.not_counted or ("cancelled" if reason in ("cancelled", "expired") else None):
        return False, why
    return True if reason else None, None


def rated_options(game: str, chosen: Options) -> Json:
    options = with_defaults(GAMES[game], chosen)
    if chosen.get("assist"):
        raise _ASSIST()
    return options | {"assist": False, "turn_seconds": options["turn_seconds"] or TURN_SECONDS}


def result_of(db: Reader, match_id: str) -> Result | None:
    """None unless the match is rated, has ended, and counts."""
    milestones = _milestones(db, match_id)
    if (
        not milestones
        or not milestones[0]["data"].get("rated")
        or milestones[-1]["type"] != "match_ended"
    ):
        return None
    created, ending, players = milestones[0]["data"], milestones[-1]["data"], _players(milestones)
    if ending["reason"] in ("cancelled", "expired") or len(players) < created["seats"]:
        return None
    if _early_leaver(db, match_id, milestones):
        return None
    left = [event["data"]["seat"] for event in milestones if event["type"] == "seat_resigned"]
    places = places_of(players, ending["winner"], left)
    return Result(
        match_id,
        created.get("pool", GUESTS),
        created["game"],
        created["options"].get("target"),
        read_time(milestones[-1]["at"]),
        {players[seat]: places[seat] for seat in sorted(players)},
    )


def places_of(seats: Iterable[int], winner: int | None, resigned: Sequence[int]) -> dict[int, int]:
    """The sooner a player left, the lower their place, even if a bot played the seat on to win."""
    places = {seat: 0 if seat == winner else 1 for seat in seats}
    return places | {seat: place for place, seat in enumerate(reversed(resigned), 2)}


def _milestones(db: Reader, match_id: str) -> list[Event]:
    return log.of_types(db, match_id, *_TYPES)


def _players(milestones: list[Event]) -> dict[int, str]:
    taken = (event["data"] for event in milestones if event["type"] == "seat_taken")
    last = {data["seat"]: data.get("player") for data in taken}
    return {seat: player for seat, player in last.items() if player}


def _early_leaver(db: Reader, match_id: str, milestones: list[Event]) -> str | None:
    """The first to resign, if somebody had yet to make a move of their own."""
    first = next((event for event in milestones if event["type"] == "seat_resigned"), None)
    if first is None:
        return None
    players = _players(milestones)
    unmoved = set(players)
    for event in log.of_types(db, match_id, "move_made"):
        if event["seq"] < first["seq"] and event["data"]["by"] != "clock":
            unmoved.discard(event["data"]["seat"])
        if not unmoved:
            return None
    return players[first["data"]["seat"]]
