"""What a rated match must be, and how one came out, judged by its log alone."""

from collections import Counter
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
LEFT_EARLY, VOIDED = "left_early", "voided"
"""What a room's `not_counted` may hold. Only a match of rating model 1 can be left early."""
NOT_COUNTED = ("unrated", "cancelled", LEFT_EARLY, VOIDED)
NO_RESULT = ("cancelled", "expired")
WHOLE = 1000
"""A whole match, in the thousandths in which play is measured."""

_TURNS_IN_A_HAND = 10
_TYPES = ("match_created", "seat_taken", "seat_resigned", "hand_ended", "match_ended")

_ASSIST = INVALID_OPTIONS.template("rated_assist", "A rated match has `assist` off.")


class Result(NamedTuple):
    match_id: str
    pool: str
    game: str
    beta: float
    at: int
    places: dict[str, int]
    """By player, in seat order: 0 for a winner, 1 for others who stayed, and more for leavers."""
    plays: dict[str, int]
    """By player: how much of the match they stayed for."""


def rated_terms(game: str) -> list[Json]:
    """The `options` that a rated ticket may ask for: one hand, or the game's usual target."""
    targets = (None, GAMES[game].usual_target)
    return [{"target": target, "turn_seconds": TURN_SECONDS} for target in targets]


def counted(loaded: LoadedMatch) -> tuple[bool | None, str | None]:
    """Whether a match counts for ratings, and if not, one of `NOT_COUNTED`."""
    room, reason = loaded.room, loaded.match.reason
    if room.not_counted or not room.rated:
        return False, room.not_counted or "unrated"
    if reason in NO_RESULT:
        return False, "cancelled"
    return True if reason else None, None


def rated_options(game: str, chosen: Options) -> Json:
    options = with_defaults(GAMES[game], chosen)
    if chosen.get("assist"):
        raise _ASSIST()
    return options | {"assist": False, "turn_seconds": options["turn_seconds"] or TURN_SECONDS}


def result_of(db: Reader, match_id: str) -> Result | None:
    """None unless the match is rated and has a result. Its room says whether that counts."""
    story = log.of_types(db, match_id, *_TYPES)
    if not story or not story[0]["data"].get("rated") or story[-1]["type"] != "match_ended":
        return None
    created, ending = story[0]["data"], story[-1]["data"]
    if ending["reason"] in NO_RESULT:
        return None
    taken = (event["data"] for event in story if event["type"] == "seat_taken")
    players = dict(sorted({data["seat"]: data["player"] for data in taken}.items()))
    left = {
        e["data"]["seat"]: _play_until(db, story, e) for e in story if e["type"] == "seat_resigned"
    }
    places = places_of(players, ending["winner"], list(left))
    return Result(
        match_id,
        created.get("pool", GUESTS),
        created["game"],
        GAMES[created["game"]].luck.beta(created["options"].get("target")),
        read_time(story[-1]["at"]),
        {player: places[seat] for seat, player in players.items()},
        {player: left.get(seat, WHOLE) for seat, player in players.items()},
    )


def play_of(game: str, target: int | None, reached: int | None, turns: int) -> int:
    """Of somebody who left after so many turns, when the top score was `reached`.

    It is worth as much as a match to that score, or with no hand finished, a part of one hand.
    """
    beta = GAMES[game].luck.beta
    of_a_hand = min((1 + turns) / _TURNS_IN_A_HAND, 1) if reached is None else 1
    return round(WHOLE * of_a_hand * beta(target) / beta(min(reached or 0, target or 0)))


def places_of(seats: Iterable[int], winner: int | None, resigned: Sequence[int]) -> dict[int, int]:
    """The sooner a player left, the lower their place, even if a bot played the seat on to win."""
    places = {seat: 0 if seat == winner else 1 for seat in seats}
    return places | {seat: place for place, seat in enumerate(reversed(resigned), 2)}


def _play_until(db: Reader, story: Sequence[Event], leaving: Event) -> int:
    created, seat, turns = story[0]["data"], leaving["data"]["seat"], 0
    scores: Counter[int | None] = Counter()
    for event in story:
        if event["type"] == "hand_ended" and event["seq"] < leaving["seq"]:
            scores[event["data"]["winner"]] += event["data"]["points"]
    if not scores:
        moves = (event["data"] for event in log.of_types(db, created["match_id"], "move_made"))
        own = (move for move in moves if (move["seat"], move["by"]) == (seat, "player"))
        turns = sum(move["move"]["type"] == "discard" for move in own)
    reached = max(scores.values(), default=None)
    return play_of(created["game"], created["options"].get("target"), reached, turns)
