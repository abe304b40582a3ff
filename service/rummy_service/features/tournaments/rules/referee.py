"""What must be written next in a tournament's log."""

from collections.abc import Iterable
from typing import NamedTuple

from rummy_core.events import Event, chain_hash, read_time, write_time
from rummy_core.moves import Json
from rummy_service.features.tournaments.rules import knockout, swiss
from rummy_service.features.tournaments.rules.standings import standings
from rummy_service.features.tournaments.rules.state import (
    CANCELLED,
    FINISHED,
    FORFEIT,
    LOT,
    PLAYED,
    PLAYING,
    REPLAY,
    State,
)

MOST_ATTEMPTS = 3
WITHDRAWN_BY = ("player", "owner", "service")
CANCELLED_BY = ("owner", "too_few_players", "expiry", "restore", "service")


class Step(NamedTuple):
    type: str
    data: Json


class Ending(NamedTuple):
    """How a table's match ended."""

    hash: str
    """Of its last event."""
    winner: str | None
    seated: frozenset[str]
    lasted_ms: int
    cancelled_by: str | None
    declined_by: str | None
    """The match's log holds neither this nor `cancelled_by`."""


def as_event(state: State, step: Step, now: int) -> Event:
    seq, at = state.seq + 1, max(state.at, write_time(now))
    digest = chain_hash(state.hash, seq, at, *step)
    return {"seq": seq, "at": at, "type": step.type, "data": step.data, "hash": digest}


def enter(player: str, entropy: str | None) -> Step:
    return Step("player_entered", {"player": player, "entropy": entropy})


def withdraw(player: str, by: str) -> Step:
    return Step("player_withdrew", {"player": player, "by": by})


def start(secret: str) -> Step:
    return Step("tournament_started", {"secret": secret})


def cancel(by: str) -> Step:
    return Step("tournament_ended", {"status": CANCELLED, "cancelled_by": by, "standings": []})


def between_rounds(state: State, pause: swiss.Pause = lambda: None) -> Step | None:
    """The next round, or the end. None while a table is still to be decided."""
    if state.status != PLAYING or state.open_tables():
        return None
    left = list(filter(state.is_in, state.draw)) if state.is_swiss else knockout.survivors(state)
    if len(left) < 2 or len(state.rounds) == state.most_rounds:
        final = [standing._asdict() for standing in standings(state)]
        data = {"status": FINISHED, "cancelled_by": None, "standings": final}
        return Step("tournament_ended", data)
    tables = swiss.pair(state, pause) if state.is_swiss else knockout.pair(state)
    return Step("round_paired", {"round": len(state.rounds) + 1, "tables": tables})


def end_table(state: State, number: int, ending: Ending | None) -> Step:
    """With no `ending`, its match was never made, or cannot be read."""
    table = state.rounds[-1][number]
    absent = _absent(state, table.players, ending) if ending else []
    present = [player for player in table.players if state.is_in(player) and player not in absent]
    winner: str | None
    if ending and ending.winner:
        result, winner = PLAYED, ending.winner
    elif len(present) < 2:
        result, winner = FORFEIT, next(iter(present), None)
    elif table.attempt < MOST_ATTEMPTS:
        result, winner = REPLAY, None
    else:
        result, winner = LOT, min(present, key=state.draw.index)
    data = {"table": number, "result": result, "winner": winner, "absent": absent}
    of_match = {name: ending and getattr(ending, name) for name in _OF_MATCH}
    return Step("table_ended", data | of_match | {"match_id": ending and table.match_id})


_OF_MATCH = ("hash", "cancelled_by", "declined_by")


def _absent(state: State, players: tuple[str, ...], ending: Ending) -> list[str]:
    if ending.seated.issuperset(players):
        return []
    if ending.declined_by in players:
        return [ending.declined_by]
    has_had_time = ending.lasted_ms >= 1000 * state.terms["show_up_seconds"]
    if ending.cancelled_by == "tournament" and has_had_time:
        return [player for player in players if player not in ending.seated]
    return []


MILESTONES = ("match_created", "seat_taken", "seat_left", "match_ended")
"""The only events of a match that `ending_in` needs."""


def ending_in(events: Iterable[Event], said: Json) -> Ending | None:
    """From a sound log of a match, and what the tournament's event says beyond it."""
    seats: dict[int, str] = {}
    began = 0
    for event in events:
        data = event["data"]
        if event["type"] == "match_created":
            began = read_time(event["at"])
        elif event["type"] == "seat_taken":
            seats[data["seat"]] = data.get("player") or "a bot"
        elif event["type"] == "seat_left":
            del seats[data["seat"]]
        elif event["type"] == "match_ended":
            winner, lasted = seats.get(data["winner"]), read_time(event["at"]) - began
            by = said["cancelled_by"], said["declined_by"]
            return Ending(event["hash"], winner, frozenset(seats.values()), lasted, *by)
    return None
