"""Finding a hand of a match, as it is or as it was."""

from collections import deque
from collections.abc import Iterable, Iterator

from rummy_core.events import Event, read_time
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.refusals import HAND_OVER
from rummy_core.rewind import rewind, span
from rummy_service.matches.clocks import schedule
from rummy_service.matches.errors import HAND_IN_PLAY, HAND_NOT_FOUND
from rummy_service.matches.loaded import LoadedMatch, with_clock_from
from rummy_service.matches.store import log
from rummy_service.matches.store.quarantine import on_damage
from rummy_service.platform.db.database import Reader

_NOT_DEALT = HAND_NOT_FOUND.template(
    "not_dealt", "This match has no hand {hand}; the latest is hand {latest}."
)
_NONE_DEALT = HAND_NOT_FOUND.template(
    "none_dealt", "This match has no hand {hand}; none has been dealt."
)
_WRONG_SEQ = HAND_NOT_FOUND.template(
    "wrong_seq", "Hand {hand} can be read at seq {min} to {max}, not at {seq}."
)
_EARLIER_HAND = HAND_OVER.template(
    "earlier_hand", "Hand {hand} has ended; the latest is hand {latest}."
)
_NO_REPLAY = HAND_IN_PLAY.template("no_replay", "Hand {hand} can be replayed once it has ended.")


def check_dealt(match: Match, number: int) -> None:
    if not 1 <= number <= match.hand_number:
        if match.deals:
            raise _NOT_DEALT(hand=number, latest=match.hand_number)
        raise _NONE_DEALT(hand=number)


def check_latest(match: Match, number: int) -> None:
    if number < match.hand_number:
        raise _EARLIER_HAND(hand=number, latest=match.hand_number)


def check_ended(match: Match, number: int) -> None:
    check_dealt(match, number)
    if number == match.hand_number and not match.scored:
        raise _NO_REPLAY(hand=number)


def hand_at(db: Reader, loaded: LoadedMatch, number: int, seq: int | None = None) -> Match:
    """The match with that hand on the table, as of `seq` or else as of now."""
    match = loaded.match
    check_dealt(match, number)
    if seq is None:
        seq = match.seq
    if match.hand and (number, seq) == (match.hand_number, match.seq):
        return loaded.timed
    seqs = span(match, number)
    if not seqs.start <= seq <= match.seq:
        raise _WRONG_SEQ(hand=number, min=seqs.start, max=match.seq, seq=seq)
    events = log.authentic(db, match, range(seqs.start, min(seqs.stop, seq + 1)))
    [(_, then)] = deque(_rewind(loaded, number, events), maxlen=1)
    return then._replace(seq=seq)


def ended_hand(db: Reader, loaded: LoadedMatch, number: int) -> Iterator[tuple[Event, Match]]:
    """Each step of a hand whose secret is out."""
    match = loaded.match
    check_ended(match, number)
    events = log.read(db, match.id, span(match, number))
    for event, then in _rewind(loaded, number, events):
        yield event, then
        if event["type"] == "hand_ended":
            return
        log.pace(event)


def after_each(db: Reader, loaded: LoadedMatch, seqs: range) -> Iterator[Match]:
    """The match with its latest hand as of each of these events, from the first deal on."""
    match = loaded.match
    for number in range(1, match.hand_number + 1):
        whole = span(match, number)
        if whole.start < seqs.stop and seqs.start < whole.stop:
            events = log.authentic(db, match, range(whole.start, min(whole.stop, seqs.stop)))
            for event, then in _rewind(loaded, number, events):
                if event["seq"] in seqs:
                    yield loaded.timed if match.hand and event["seq"] == match.seq else then
                log.pace(event)


def score_sheet(db: Reader, match: Match) -> Json:
    scores, scored = [0] * len(match.seats), []
    with on_damage(db):
        endings = log.of_types(db, match.id, "hand_ended")
    for event in endings:
        if event["seq"] <= match.seq:
            data = event["data"]
            if data["winner"] is not None:
                scores[data["winner"]] += data["points"]
            facts = {name: data[name] for name in ("outcome", "winner", "points")}
            scored.append({"number": data["hand"], **facts, "scores": scores.copy()})
    totals = match.totals
    return {"seq": match.seq, "hands": scored, "scores": scores, "totals": totals and list(totals)}


def _rewind(
    loaded: LoadedMatch, number: int, events: Iterable[Event]
) -> Iterator[tuple[Event, Match]]:
    clock_from = None
    for event, then in rewind(loaded.match, number, loaded.secret(number), events):
        if event["type"] == "hand_dealt":
            clock_from = schedule.pause_end(then, read_time(event["at"]))
        yield event, with_clock_from(then, clock_from)
