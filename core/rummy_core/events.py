"""The log's events: their form, their times and the hash that chains them."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from typing import TypedDict

from rummy_core.canonical import canonical
from rummy_core.match import Match, Step
from rummy_core.messages import Template
from rummy_core.moves import Json

LOG_FORMAT = "rummy-log/1"

_EPOCH = datetime(1970, 1, 1)
_MILLISECOND = timedelta(milliseconds=1)

_NOT_A_TIME = Template("field.time", "Must be like 2026-01-31 or 2026-01-31T18:00:00Z.")


class Event(TypedDict):
    seq: int
    at: str
    type: str
    data: Json
    hash: str


def write_time(at: int) -> str:
    return f"{_write_second(at // 1000)}.{at % 1000:03}Z"


@lru_cache(maxsize=1024)
def _write_second(second: int) -> str:
    return (_EPOCH + timedelta(seconds=second)).isoformat()


def read_time(text: str) -> int:
    return (
        datetime.fromisoformat(text).astimezone(UTC).replace(tzinfo=None) - _EPOCH
    ) // _MILLISECOND


def read_moment(text: str) -> int:
    """A date or a time as a person writes it, in UTC unless it says otherwise."""
    try:
        at = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise ValueError(_NOT_A_TIME()) from None
    return round((at if at.tzinfo else at.replace(tzinfo=UTC)).timestamp() * 1000)


def chain_hash(previous: str, seq: int, at: str, kind: str, data: Json) -> str:
    body = canonical({"seq": seq, "at": at, "type": kind, "data": data})
    return sha256(bytes.fromhex(previous) + body).hexdigest()


def logged(step: Step, at: int, event_hash: str) -> Match:
    """The match once the step's event stands in its log."""
    match = step.match
    began = at if step.begins_turn else match.turn_began
    return match._replace(seq=match.seq + 1, hash=event_hash, at=at, turn_began=began)
