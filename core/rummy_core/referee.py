"""The referee from the first deal on.

Each function decides one event or raises a `Refusal`. Live play logs what they return, and replay
demands that a log holds what they return, so the two cannot drift apart.
"""

from collections.abc import Callable

from rummy_core import refusals as rules
from rummy_core import shuffle
from rummy_core.game import Hand, Turn
from rummy_core.match import Match, Step
from rummy_core.moves import Move
from rummy_core.options import house_rules
from rummy_core.refusals import quoted
from rummy_core.result import Result
from rummy_core.seating import check_unfinished, check_waiting, seat_at

Secrets = Callable[[int], str]
"""The secret of each hand, by its number."""

MOST_MISSED_TURNS = 3
STAND_IN = "medium"
"""The level that plays for a clock, and for a seat that has resigned."""
ADVISER = "hard"
"""The level that plays for `auto`."""

_STILL_EMPTY = rules.SEAT_EMPTY.template("still", "Seat {number} is still empty.")
_NOT_DEALT = rules.NOT_STARTED.template("not_dealt", "The cards have not been dealt yet.")
_LEAVE_INSTEAD = rules.NOT_STARTED.template(
    "resign", "The match has not started; leave the seat instead."
)
_HAND_ENDED = rules.HAND_OVER.template("hand", "Hand {hand} has ended.")
_OUT_OF_TURN = rules.NOT_YOUR_TURN.template(
    "seat", "The turn is with {turn:seat}, not with {seat}."
)
_UNASSISTED = rules.ASSIST_OFF.template(
    "match", "This match is played without hints and without auto."
)
_RESIGNED = rules.ALREADY_RESIGNED.template(
    "seat", "Seat {number} is no longer a person's to resign."
)
_WRONG_MOVER = rules.INVALID_SEAT.template("mover", "Seat {number} cannot be played by {by:text}.")
_WRONG_RESIGNER = rules.INVALID_SEAT.template("resigner", "A seat cannot be resigned by {by:text}.")
_NO_CLOCK = rules.NOT_DUE.template("no_clock", "The clock moved in a match that has no clock.")
_EARLY = rules.NOT_DUE.template("early", "The clock moved {milliseconds} ms early.")
_TOO_FEW_MISSED = rules.NOT_DUE.template(
    "missed_turns", "The clock resigned a seat that had missed {missed} turns in a row, not {most}."
)
_NOT_IDLE = rules.NOT_DUE.template("idle", "A seat is never resigned as idle while a clock runs.")


def start(match: Match, secrets: Secrets) -> Step:
    check_waiting(match)
    for number, seat in enumerate(match.seats):
        if seat.empty:
            raise _STILL_EMPTY(number=number)
    return _deal(match, secrets)


def deal_of(match: Match, number: int, secret: str) -> shuffle.Deal:
    """The cards of hand `number`. A later hand than the first needs the match to have started."""
    seats, game = len(match.seats), match.game
    if match.deal == shuffle.SEEDED:
        key = shuffle.seeded_key(number, secret)
    else:
        key = shuffle.hand_key(match.id, number, secret, [seat.entropy for seat in match.seats])
    if match.stated and number == 1:
        return match.stated.deal(game.pack, key)
    first = (
        shuffle.first_seat(key, seats) if number == 1 else (match.first_seat + number - 1) % seats
    )
    return shuffle.deal(game.pack, key, seats, game.cards_each, first)


def check_turn(match: Match, seat: int) -> tuple[Hand, Turn]:
    hand = match.hand
    if not match.deals:
        check_unfinished(match)
        raise _NOT_DEALT()
    if hand is None or (turn := hand.turn) is None:
        raise _HAND_ENDED(hand=match.hand_number)
    if turn.seat != seat:
        raise _OUT_OF_TURN(turn=turn.seat, seat=seat)
    return hand, turn


def check_assisted(match: Match) -> None:
    if not match.assisted:
        raise _UNASSISTED()


def play(match: Match, number: int, move: Move, by: str, now: int) -> Step:
    before, _ = check_turn(match, number)
    _check_mover(match, number, by, now)
    hand = before.play(move)
    assert hand.last_move is not None
    match = match._replace(hand=hand)
    turn_over = hand.turn is None or hand.turn.seat != number
    seat = match.seats[number]
    if turn_over and (by == "clock" or seat.missed_turns):
        missed = seat.missed_turns + 1 if by == "clock" else 0
        match = match.with_seat(number, seat._replace(missed_turns=missed))
    played = hand.last_move.move.to_json()
    data = {"hand": match.hand_number, "seat": number, "by": by, "move": played}
    return Step(match, "move_made", data, turn_over)


def level_playing(match: Match, number: int, by: str) -> str:
    """Which level chooses a seat's move, when no person does."""
    return match.seats[number].bot or (ADVISER if by == "auto" else STAND_IN)


def resign(match: Match, number: int, by: str) -> Step:
    check_unfinished(match)
    if match.hand is None:
        raise _LEAVE_INSTEAD()
    seat = seat_at(match, number)
    if not seat.has_person:
        raise _RESIGNED(number=number)
    _check_resigner(match, number, by)
    hand, seat = match.hand, seat._replace(resigned=True, missed_turns=0)
    if len(match.seats) == 2:
        match = match._replace(hand=hand.abandon(), ending="resigned", winner=1 - number)
    elif sum(other.has_person for other in match.seats) == 1:
        match = match._replace(hand=hand.abandon(), ending="deserted")
    else:
        seat = seat._replace(bot=STAND_IN)
    data = {"seat": number, "by": by, "bot": seat.bot}
    return Step(match.with_seat(number, seat), "seat_resigned", data)


def cancel(match: Match) -> Step:
    check_unfinished(match)
    if match.hand is None:
        return _end_match(match, "cancelled")
    hand = match.hand.abandon()
    assert hand.result is not None
    return _end_hand(match._replace(hand=hand, ending="cancelled"), hand.result)


def expire(match: Match) -> Step:
    check_waiting(match)
    return _end_match(match, "expired")


def consequence(match: Match, secrets: Secrets) -> Step | None:
    """The event that must come next, if the rules leave no choice."""
    hand = match.hand
    if hand is None or match.reason is not None:
        return None
    if hand.reshuffles > match.reshuffles:
        noted = match._replace(reshuffles=match.reshuffles + 1)
        return Step(noted, "stock_reshuffled", {"hand": match.hand_number})
    if match.scored:
        return _end_match(match, match.ending) if match.ending else _deal(match, secrets)
    if (result := hand.result) is not None:
        return _end_hand(match, result)
    for number, seat in enumerate(match.seats):
        if seat.missed_turns >= MOST_MISSED_TURNS:
            return resign(match, number, "clock")
    return None


def _check_mover(match: Match, number: int, by: str, now: int) -> None:
    movers = ("bot",) if match.seats[number].bot else ("player", "auto", "clock")
    if by not in movers:
        raise _WRONG_MOVER(number=number, by=quoted(by))
    if by == "auto":
        check_assisted(match)
    if by == "clock":
        if match.deadline is None:
            raise _NO_CLOCK()
        if now < match.deadline:
            raise _EARLY(milliseconds=match.deadline - now)


def _check_resigner(match: Match, number: int, by: str) -> None:
    if by == "clock":
        if (missed := match.seats[number].missed_turns) < MOST_MISSED_TURNS:
            raise _TOO_FEW_MISSED(missed=missed, most=MOST_MISSED_TURNS)
    elif by == "idle":
        check_turn(match, number)
        if match.deadline is not None:
            raise _NOT_IDLE()
    elif by != "player":
        raise _WRONG_RESIGNER(by=quoted(by))


def _deal(match: Match, secrets: Secrets) -> Step:
    number = match.hand_number + 1
    secret = secrets(number)
    deal = deal_of(match, number, secret)
    match = match._replace(
        secret=secret,
        deals=(*match.deals, match.seq + 1),
        first_seat=deal.first_seat if number == 1 else match.first_seat,
        hand=match.game.start(deal, match.options),
        reshuffles=0,
        scored=False,
    )
    data = {"hand": number, "first_seat": deal.first_seat, "upcard": deal.upcard}
    return Step(match, "hand_dealt", data, begins_turn=True)


def _end_hand(match: Match, result: Result) -> Step:
    match, winner = match._replace(scored=True), result.winner
    if winner is not None:
        seat = match.seats[winner]
        match = match.with_seat(winner, seat._replace(score=seat.score + result.points))
        won = [count + (number == winner) for number, count in enumerate(match.hands_won)]
        match = match._replace(hands_won=tuple(won))
        if match.scores[winner] >= (match.options.get("target") or 0):
            match = match._replace(ending="won", winner=winner)
    if match.ending is None and match.hand_number == shuffle.MOST_HANDS:
        scores = match.scores
        leader = scores.index(max(scores)) if scores.count(max(scores)) == 1 else None
        match = match._replace(ending="hand_limit", winner=leader)
    data = {
        "hand": match.hand_number,
        "outcome": result.outcome,
        "winner": winner,
        "points": result.points,
        "secret": match.secret,
    }
    return Step(match, "hand_ended", data)


def _end_match(match: Match, reason: str) -> Step:
    data = {"winner": match.winner, "scores": list(match.scores), "reason": reason}
    if house_rules(match.game, match.options) and (totals := match.totals):
        data["totals"] = list(totals)
    return Step(match._replace(reason=reason), "match_ended", data)
