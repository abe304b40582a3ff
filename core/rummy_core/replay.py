"""Reading the log: a match as the fold of its events."""

from collections import deque
from collections.abc import Iterable, Iterator

from rummy_core import referee, seating
from rummy_core.events import Event, logged, read_time
from rummy_core.match import Match, Step
from rummy_core.moves import Json, read_move
from rummy_core.refusals import Refusal, quoted


class BadEvent(Exception):
    """An event that the referee would not have written."""

    def __init__(self, seq: int, why: str) -> None:
        super().__init__(seq, why)
        self.seq = seq
        self.why = why

    def __str__(self) -> str:
        return f"event {self.seq}: {self.why}"


class OutOfPlace(BadEvent):
    """An event of a type that cannot come where it stands."""


def replay(events: Iterable[Event], secrets: referee.Secrets) -> Iterator[tuple[Event, Match]]:
    """Each event of a well-formed log, with the match as it stood after it."""
    match = None
    for event in events:
        match = fold(match, event, secrets)
        yield event, match


def rebuild(events: Iterable[Event], secrets: referee.Secrets) -> Match:
    last = deque(replay(events, secrets), maxlen=1)
    if not last:
        raise BadEvent(1, "The log is empty.")
    [(_, match)] = last
    return match


def fold(match: Match | None, event: Event, secrets: referee.Secrets) -> Match:
    """Has the referee decide the event again, and demands the same one."""
    at = read_time(event["at"])
    return confirm(decide(match, event, at, secrets), event, at)


def decide(match: Match | None, event: Event, at: int, secrets: referee.Secrets) -> Step:
    """What the referee would have written in this event's place."""
    try:
        if match is None:
            step = _created(event)
        else:
            step = referee.consequence(match, secrets) or _chosen(match, event, at, secrets)
    except Refusal as refusal:
        raise BadEvent(event["seq"], refusal.detail) from refusal
    if step.type != event["type"]:
        raise OutOfPlace(event["seq"], f"Next must come {step.type}, not {event['type']}.")
    return step


def confirm(step: Step, event: Event, at: int) -> Match:
    """The match after an event, which must say what the referee decided."""
    if step.data != event["data"]:
        _compare(event["seq"], step.data, event["data"])
        if step.type == "match_ended" and "totals" not in step.data and event["data"].get("totals"):
            raise BadEvent(event["seq"], "It has totals, but the rules give none.")
    return logged(step, at, event["hash"])


def _compare(seq: int, expected: Json, found: Json) -> None:
    """Fields that this release does not know are allowed, at any depth."""
    for name, value in expected.items():
        if isinstance(value, dict) and isinstance(found.get(name), dict):
            _compare(seq, value, found[name])
        elif name not in found or found[name] != value:
            was = quoted(found[name]) if name in found else "missing"
            raise BadEvent(seq, f"Its {name} is {was}, but the rules give {quoted(value)}.")


def _created(event: Event) -> Step:
    if event["type"] != "match_created":
        raise OutOfPlace(event["seq"], f"A log starts with match_created, not {event['type']}.")
    data = event["data"]
    return seating.create(
        data["match_id"],
        data["game"],
        data["seats"],
        data["options"],
        data["commitment"],
        data.get("rematch_of"),
        (data.get("pool") or "") if data.get("rated") is True else None,
        data.get("deal"),
    )


def _chosen(match: Match, event: Event, at: int, secrets: referee.Secrets) -> Step:
    """The step for an event that somebody was free to cause."""
    if match.reason is not None:
        raise OutOfPlace(event["seq"], "Nothing may follow match_ended.")
    data = event["data"]
    match event["type"]:
        case "move_made":
            return referee.play(match, data["seat"], read_move(data["move"]), data["by"], at)
        case "seat_taken" if data.get("player") is not None:
            return seating.seat_player(match, data["seat"], data["player"])
        case "seat_taken":
            return seating.seat_bot(match, data["seat"], data["bot"])
        case "seat_left":
            return seating.leave(match, data["seat"])
        case "entropy_added":
            return seating.add_entropy(match, data["seat"], data["entropy"])
        case "hand_dealt":
            return referee.start(match, secrets)
        case "seat_resigned":
            return referee.resign(match, data["seat"], data["by"])
        case "match_ended" if data["reason"] == "expired":
            return referee.expire(match)
        case "hand_ended" if data["outcome"] == "abandoned":
            return referee.cancel(match)
        case "match_ended" if data["reason"] == "cancelled":
            return referee.cancel(match)
    raise OutOfPlace(event["seq"], f"Nothing has happened that calls for this {event['type']}.")
