"""Making each of the computer's moves again, from its seat's view alone."""

from collections import Counter
from random import Random

from rummy_core.events import Event
from rummy_core.game import FIRST_VERSION, Bot, Sight
from rummy_core.match import Match
from rummy_core.moves import Json, Move
from rummy_core.referee import level_playing
from rummy_core.refusals import quoted
from rummy_core.sight import Onlooker, fallback_move
from rummy_core.verify.face_down import is_face_down
from rummy_core.verify.play import Watcher
from rummy_core.verify.report import Check, Fault, Report


class BotCheck:
    """Give `watch` to `verify_log`, and then its report to `added_to`."""

    def __init__(self, also: Watcher | None = None) -> None:
        self._also = also
        self._onlooker = Onlooker()
        self._before: Match | None = None
        self._agreed: Counter[str] = Counter()
        self._face_down = 0
        self._fault: Fault | None = None
        self._unknown: Fault | None = None

    def watch(self, event: Event, match: Match) -> None:
        before, self._before = self._before, match
        is_computers = event["type"] == "move_made" and event["data"]["by"] != "player"
        if before and is_computers and not self._fault:
            if is_face_down(before):
                self._face_down += 1
            else:
                self._judge(event["seq"], event["data"], before, match)
        self._onlooker.watch([event])
        if self._also:
            self._also(event, match)

    def added_to(self, report: Report) -> Report:
        if self._fault:
            return report.with_checks(Check("bots", "failed", self._fault.why, self._fault.seq))
        if self._unknown:
            detail = f"Event {self._unknown.seq}: {self._unknown.why}"
            report = report._replace(unknown=report.unknown or self._unknown)
            return report.with_checks(Check("bots", "not_checked", detail))
        if (seen := self._before.seq if self._before else 0) < max(report.events, 1):
            detail = f"Not checked from event {seen + 1} on."
            return report.with_checks(Check("bots", "not_checked", detail))
        counts = ", ".join(f"{count:,} by {name}" for name, count in sorted(self._agreed.items()))
        detail = "The computer made no move in an ended hand."
        if counts:
            detail = f"Each move follows from its seat's view alone: {counts}."
        if self._face_down:
            detail += f" Moves that wait for their hand's secret: {self._face_down:,}."
        return report.with_checks(
            Check("bots", "not_checked" if self._face_down else "passed", detail)
        )

    def _judge(self, seq: int, data: Json, before: Match, after: Match) -> None:
        level = level_playing(before, data["seat"], data["by"])
        version = data.get("bot_version", FIRST_VERSION)
        bot = before.game.bot_versions[level].get(version) if type(version) is int else None
        name = f"version {quoted(version)} of {level}"
        if bot is None:
            self._cannot_check(seq, f"This release does not have {name} for {before.game.name}.")
            return
        assert after.hand is not None
        assert after.hand.last_move is not None
        played = after.hand.last_move.move
        sight, rng = self._onlooker.sight(before, data["seat"]), self._onlooker.randomness(before)
        chosen = _choice(bot, sight, rng, before)
        if data.get("fallback") is True:
            if chosen is not None:
                # Otherwise an operator could claim a fault whenever the fallback suited it better.
                self._cannot_check(seq, f"The log says that {name} failed, and here it does not.")
            name, rng = f"the fallback for {name}", self._onlooker.randomness(before)
            chosen = _as_logged(fallback_move(sight, rng), before)
        elif chosen is None:
            # Release 0.1.0 marked no fallback, and drew it from what the bot left of `rng`.
            if "bot_version" in data or _as_logged(fallback_move(sight, rng), before) != played:
                self._cannot_check(seq, f"Here {name} fails, and the log does not say that it did.")
                return
            name, chosen = f"the fallback for {name}", played
        if chosen == played:
            self._agreed[name] += 1
        else:
            why = f"Seat {data['seat']} played {_told(played)}, but {name} plays {_told(chosen)}."
            self._fault = Fault(seq, why)

    def _cannot_check(self, seq: int, why: str) -> None:
        self._unknown = self._unknown or Fault(seq, why)


def _choice(bot: Bot, sight: Sight, rng: Random, match: Match) -> Move | None:
    """None if the bot breaks, or chooses a move that the rules refuse."""
    try:
        return _as_logged(bot(sight, rng), match)
    except Exception:
        return None


def _as_logged(move: Move, match: Match) -> Move:
    assert match.hand is not None
    made = match.hand.play(move).last_move
    assert made is not None
    return made.move


def _told(move: Move) -> str:
    return " ".join(str(value).replace("'", "") for value in move.to_json().values())
