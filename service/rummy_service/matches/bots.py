"""The computer's turns, for bots and for clocks. It locks a match only once it has thought."""

import logging
import time
from collections.abc import Callable

from rummy_core import referee
from rummy_core.game import Advice
from rummy_core.match import Match
from rummy_core.moves import Move
from rummy_core.refusals import Refusal
from rummy_core.rewind import span
from rummy_core.scribe import Scribe
from rummy_core.sight import Onlooker, fallback_move
from rummy_service.matches.clocks import schedule
from rummy_service.matches.clocks.schedule import bot_to_move
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import MATCH_QUARANTINED, OVERTAKEN
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Committed, change, check_unmoved
from rummy_service.matches.permissions import Permission, own_seat
from rummy_service.matches.store import log
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.database import Reader
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

logger = logging.getLogger(__name__)


def advice(db: Reader, loaded: LoadedMatch) -> Advice:
    """The hard bot's move for the caller's seat, and why."""
    match, seat = loaded.match, own_seat(loaded)
    referee.check_assisted(match)
    referee.check_turn(match, seat)
    onlooker = onlooker_of(db, match)
    return match.game.advise(onlooker.sight(match, seat), onlooker.randomness(match))


def with_replies(service: Service, outcome: Committed) -> Committed:
    """Adds the bots' replies that fit in the time cap. The sweep plays whatever is left."""
    if not bot_to_move(outcome.loaded.match) or schedule.bots_only(outcome.loaded.match):
        return outcome
    return play_bots(service, outcome, service.settings.bot_seconds)


def play_bots(
    service: Service,
    outcome: Committed,
    seconds: float,
    rest: Callable[[], None] = pacing.defer_to_clocks,
    lock_ms: int | None = None,
) -> Committed:
    stop, onlooker = time.monotonic() + seconds, None
    try:
        while (level := bot_to_move(outcome.loaded.match)) and time.monotonic() < stop:
            if onlooker is None:
                onlooker = onlooker_of(service.db, outcome.loaded.match)
            else:
                rest()
            outcome = outcome.then(
                finish_turn(service, outcome.loaded, onlooker, level, "bot", lock_ms)
            )
    except Refusal as refusal:
        if refusal.error_code not in (OVERTAKEN, MATCH_QUARANTINED):
            raise
    except Unavailable as error:
        # What came before is on disk, and must still be acknowledged.
        logger.warning("a bot's turn is left to the sweep: %s", error)
    return outcome


def onlooker_of(db: Reader, match: Match) -> Onlooker:
    return Onlooker(log.authentic(db, match, span(match, match.hand_number)))


def finish_turn(
    service: Service,
    loaded: LoadedMatch,
    onlooker: Onlooker,
    level: str,
    by: str,
    lock_ms: int | None,
) -> Committed:
    """Plays what is left of the current turn, as one transaction."""
    seat, moves = _plan_turn(loaded, onlooker, level, by)

    def decide(draft: Draft) -> None:
        check_unmoved(draft.before, loaded.match.seq)
        draft.scribe.now = max(draft.scribe.now, loaded.now)
        for move, fallback in moves:
            draft.scribe.play_computed(seat, move, by, fallback=fallback)

    return change(
        service, SYSTEM, loaded.room.id, Permission.SYSTEM, decide, lock_ms=lock_ms, is_turn=True
    )


def _plan_turn(
    loaded: LoadedMatch, onlooker: Onlooker, level: str, by: str
) -> tuple[int, list[tuple[Move, bool]]]:
    """The seat, and each of its moves with whether the bot failed to choose it."""
    scribe, turn = Scribe(loaded.match, loaded.secret, loaded.now), loaded.match.turn
    assert turn is not None
    moves: list[tuple[Move, bool]] = []
    while (
        (match := scribe.match).deals == loaded.match.deals
        and match.turn
        and match.turn.seat == turn.seat
    ):
        written, sight, failed = len(scribe.events), onlooker.sight(match, turn.seat), False
        try:
            move = match.game.bots[level](sight, onlooker.randomness(match))
            scribe.play(turn.seat, move, by)
        except Exception as error:
            # No match may hang on a faulty bot. The error's words could name its cards.
            logger.error("the %s bot failed in match %s: %s", level, match.id, type(error).__name__)
            # Afresh, so that a verifier need not know how far the bot had got.
            sight, rng = onlooker.sight(match, turn.seat), onlooker.randomness(match)
            move, failed = fallback_move(sight, rng), True
            scribe.play(turn.seat, move, by)
        moves.append((move, failed))
        onlooker.watch(scribe.events[written:])
    return turn.seat, moves
