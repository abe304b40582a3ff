"""Short cuts through the commonest events, which double a verifier's speed.

They only ever accept. Whatever they do not recognise takes the long way, which says what is wrong.
"""

from hashlib import sha256
from typing import Any

from rummy_core.canonical import canonical
from rummy_core.cards import CARDS
from rummy_core.events import Event, read_time
from rummy_core.match import Match
from rummy_core.moves import DRAW, TAKE, Move
from rummy_core.refusals import Refusal
from rummy_core.verify.form import is_time

_MOVERS = ("player", "bot", "auto", "clock")
_MOVES = {
    (move.type, move.card): (move, move.to_json(), canonical(move.to_json()).decode())
    for move in (DRAW, TAKE, *(Move("discard", card) for card in CARDS))
}


def is_plain_move(event: Any, seq: int, previous: str) -> bool:
    """Whether this is a well-formed draw, take or discard, rightly numbered and hashed."""
    try:
        at, data = event["at"], event["data"]
        by, hand, move, seat = data["by"], data["hand"], data["move"], data["seat"]
        _, as_json, written = _MOVES[move["type"], move.get("card")]
        if not (
            len(event) == 5
            and len(data) == 4
            and event["type"] == "move_made"
            and type(event["seq"]) is type(hand) is type(seat) is int
            and event["seq"] == seq
            and 0 <= hand < 1000
            and 0 <= seat < 1000
            and by in _MOVERS
            and move == as_json
            and is_time(at)
        ):
            return False
        body = (
            f'{{"at":"{at}","data":{{"by":"{by}","hand":{hand},"move":{written},"seat":{seat}}},'
            f'"seq":{seq},"type":"move_made"}}'
        )
        return bool(event["hash"] == sha256(bytes.fromhex(previous) + body.encode()).hexdigest())
    except (KeyError, TypeError):
        return False


def skim(match: Match, events: list[Event]) -> Match:
    """The match after the plain moves that come next, while they change nothing but its hand."""
    hand, number, reshuffles = match.hand, match.hand_number, match.reshuffles
    if hand is None or any(seat.missed_turns for seat in match.seats):
        return match
    movers = ["bot" if seat.bot else "player" for seat in match.seats]
    turn, last, began = hand.turn, None, None
    for place in range(match.seq, len(events)):
        event = events[place]
        if turn is None or event["type"] != "move_made" or hand.reshuffles != reshuffles:
            break
        seat, data = turn.seat, event["data"]
        if data["seat"] != seat or data["by"] != movers[seat] or data["hand"] != number:
            break
        try:
            hand = hand.play(_MOVES[data["move"]["type"], data["move"].get("card")][0])
        except (KeyError, TypeError, Refusal):
            break
        turn, last = hand.turn, event
        if turn is None or turn.seat != seat:
            began = event
    if last is None:
        return match
    return match._replace(
        hand=hand,
        seq=last["seq"],
        hash=last["hash"],
        at=read_time(last["at"]),
        turn_began=read_time(began["at"]) if began else match.turn_began,
    )
