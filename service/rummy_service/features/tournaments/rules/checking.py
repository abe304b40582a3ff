"""Checking an untrusted log of a tournament, by deciding each of its events again."""

from collections.abc import Callable, Iterable, Sequence

from rummy_core.canonical import canonical
from rummy_core.events import Event, chain_hash
from rummy_core.moves import Json
from rummy_core.refusals import quoted
from rummy_core.verify.form import (
    DIGEST,
    NUMBER,
    OBJECT,
    TEXT,
    Kind,
    Malformed,
    Unknown,
    check_envelope,
    check_fields,
)
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.referee import Ending, Step
from rummy_service.features.tournaments.rules.state import (
    FORMATS,
    OPEN,
    PLAYERS,
    ROUNDS,
    State,
    Table,
    commitment_to,
)

Milestones = Callable[[str], Sequence[Event] | None]
"""Given a match's id, its sound log, or at least its `referee.MILESTONES`. None if not at hand."""


def _one_of(allowed: Iterable[object]) -> Kind:
    words = list(allowed)
    return Kind(f"one of {', '.join(map(str, words))}", words.__contains__)


def _within(allowed: range) -> Kind:
    return Kind(f"from {allowed[0]} to {allowed[-1]}", lambda v: NUMBER.fits(v) and v in allowed)


def _or_null(kind: Kind) -> Kind:
    return Kind(f"{kind.name}, or null", lambda value: value is None or kind.fits(value))


_FREE = {
    "tournament_created": {
        "tournament_id": TEXT,
        "game": TEXT,
        "format": _one_of(FORMATS),
        "options": OBJECT,
        "rounds": _or_null(_within(ROUNDS)),
        "max_players": _within(PLAYERS),
        "show_up_seconds": NUMBER,
        "rated": Kind("true or false", lambda value: type(value) is bool),
        "commitment": DIGEST,
    },
    "player_entered": {"player": TEXT, "entropy": _or_null(TEXT)},
    "player_withdrew": {"player": TEXT, "by": _one_of(referee.WITHDRAWN_BY)},
    "tournament_started": {"secret": DIGEST},
    "round_paired": {},
    "table_ended": {
        "table": NUMBER,
        "hash": _or_null(DIGEST),
        "cancelled_by": _or_null(TEXT),
        "declined_by": _or_null(TEXT),
    },
    "tournament_ended": {"cancelled_by": _or_null(_one_of(referee.CANCELLED_BY))},
}
"""Of each type of event, the fields that the rules do not fix."""


class Checker:
    """Takes a log event by event. `state` is what the sound ones add up to."""

    def __init__(self, milestones: Milestones) -> None:
        self._milestones = milestones
        self.state = State()
        self.matches = 0
        self.missing: list[str] = []
        """Matches whose results had to be taken on trust."""

    def check(self, found: object) -> None:
        """Raises `Malformed` for any fault, or `Unknown`."""
        state, event = self.state, check_envelope(found)
        seq, at, kind, data = (event[name] for name in ("seq", "at", "type", "data"))
        _demand(seq == state.seq + 1, f"Its seq is {seq}.")
        digest = chain_hash(state.hash, seq, at, kind, data)
        _demand(digest == event["hash"], "Its hash does not follow from it and the event before.")
        _demand(at >= state.at, "It is earlier than the event before.")
        if kind not in _FREE:
            raise Unknown(f"This release does not know the event type {quoted(kind)}.")
        _demand((kind == "tournament_created") == (seq == 1), "A log has one tournament_created.")
        _demand(not state.has_ended, "It follows the tournament's end.")
        check_fields(data, _FREE[kind])
        if step := self._expected(kind, data):
            _demand(step.type == kind, f"The rules call for {step.type} here.")
            for name, value in step.data.items():
                is_same = name in data and canonical(data[name]) == canonical(value)
                _demand(is_same, f"The rules give another value for its {name}.")
        self.state = state.after([Event(seq=seq, at=at, type=kind, data=data, hash=digest)])

    def _expected(self, kind: str, data: Json) -> Step | None:
        state = self.state
        if kind == "tournament_created":
            return None
        if kind == "player_entered":
            _demand(state.status == OPEN, "Nobody enters after the start.")
            others = len(state.entropy) - state.is_in(data["player"])
            _demand(others < state.terms["max_players"], "The tournament is full.")
        elif kind == "player_withdrew":
            _demand(state.is_in(data["player"]), "That player is not in the tournament.")
        elif kind == "tournament_started":
            _demand(state.status == OPEN and len(state.entropy) > 1, "It cannot start now.")
            is_kept = commitment_to(data["secret"]) == state.terms["commitment"]
            _demand(is_kept, "Its secret is not the one that was committed to.")
        elif kind == "table_ended":
            _demand(data["table"] in state.open_tables(), "That table awaits no result.")
            ending = self._ending(state.rounds[-1][data["table"]], data) if data["hash"] else None
            return referee.end_table(state, data["table"], ending)
        elif kind == "tournament_ended" and data["cancelled_by"]:
            return referee.cancel(data["cancelled_by"])
        else:
            step = referee.between_rounds(state)
            _demand(step, "It has not started, or a table has no result yet.")
            return step
        return None

    def _ending(self, table: Table, data: Json) -> Ending | None:
        match_id, terms = str(table.match_id), self.state.terms
        events = self._milestones(match_id)
        if events is None:
            self.missing.append(match_id)
            return self._as_said(table, data)
        self.matches += 1
        ending = referee.ending_in(events, data)
        _demand(ending, f"Match {match_id} has not ended.")
        created = {"rated": False, "deal": None} | events[0]["data"]
        agreed = {name: terms[name] for name in ("game", "options", "rated")}
        agreed |= {"seats": 2, "deal": None}
        for name, value in agreed.items():
            _demand(created[name] == value, f"Match {match_id} departs from the terms: {name}.")
        taken = (event["data"] for event in events if event["type"] == "seat_taken")
        is_theirs = all(seat.get("player") == table.players[seat["seat"]] for seat in taken)
        _demand(is_theirs, f"Match {match_id} was not between the players who were paired.")
        return ending

    def _as_said(self, table: Table, data: Json) -> Ending:
        """The ending that would explain the event, so that the rest of the log can be checked."""
        absent = data["absent"] if type(data.get("absent")) is list else []
        is_won = data.get("result") == "played" and data.get("winner") in table.players
        return Ending(
            data["hash"],
            data["winner"] if is_won else None,
            frozenset(player for player in table.players if player not in absent),
            1000 * self.state.terms["show_up_seconds"],
            data["cancelled_by"],
            data["declined_by"],
        )


def _demand(holds: object, otherwise: str) -> None:
    if not holds:
        raise Malformed(otherwise)
