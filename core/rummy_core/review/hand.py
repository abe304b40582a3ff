"""A hand's decisions in turn, and each seat's chance of the match as they were made."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from rummy_core.events import Event
from rummy_core.game import Sight
from rummy_core.match import Match
from rummy_core.messages import Message, data_of
from rummy_core.moves import DRAW, PUT_BACK, Json, Move, read_move
from rummy_core.race import Race, needs_of
from rummy_core.review.reasons import reason_for
from rummy_core.sight import Onlooker

MISTAKES = {"inaccuracy": 0.04, "mistake": 0.08, "blunder": 0.16}
"""The least cost of each, in swings, so that a verdict does not depend on the score."""
VERDICTS = ("best", "close", *MISTAKES)
SUREST = 0.995
"""No seat can be surer than this while it cannot see its rivals' cards."""
DIGITS = 4

Steps = Sequence[tuple[Event, Match]]


class Decision(NamedTuple):
    seq: int
    seat: int
    played: Move
    best: Move
    chance: float
    """The seat's chance of the match with the best move."""
    cost: float
    luck: float
    """How the chance had changed since the seat's last decision, or since before the deal."""
    swings: float
    """Hard's own price for the loss, where 1 is the gap between winning a hand and losing it."""
    reason: Message

    @property
    def verdict(self) -> str:
        if self.played == self.best:
            return "best"
        return VERDICTS[1 + sum(self.swings >= least for least in MISTAKES.values())]

    def to_json(self) -> Json:
        return {
            "seq": self.seq,
            "seat": self.seat,
            "played": self.played.to_json(),
            "best": self.best.to_json(),
            "chance": self.chance,
            "cost": self.cost,
            "luck": self.luck,
            "verdict": self.verdict,
            "reason": self.reason,
            **data_of(self.reason),
        }


class SeatSummary(NamedTuple):
    """`start + luck - cost` is `end`."""

    seat: int
    start: float
    end: float
    cost: float
    """Of its decisions, and of resigning, which gives up all the chance that is left."""
    luck: float
    deal: float
    """The part of the luck that lay in the deal."""
    draws: float
    """The part that lay in the seat's own draws. The rest is what its rivals had and did."""
    biggest_mistake: int | None


class Review(NamedTuple):
    hand: int
    decisions: list[Decision]
    seats: list[SeatSummary]

    def to_json(self) -> Json:
        return {
            "hand": self.hand,
            "decisions": [decision.to_json() for decision in self.decisions],
            "seats": [seat._asdict() for seat in self.seats],
        }


def review_hand(
    steps: Steps, scores: Sequence[int], pause: Callable[[], None] = lambda: None
) -> Review:
    """`steps` are an ended hand's events from its deal on, each with the match after it.

    `scores` are those before the hand. `pause` is called after each decision, for a caller that
    has other work to let through.
    """
    last = steps[-1][1]
    result = last.hand and last.hand.result
    if not result:
        raise ValueError("Only a hand that has ended can be reviewed.")
    critic, seats = last.game.critic, range(len(scores))
    races = [race_of(last, scores, seat) for seat in seats]
    starts = [round(race.chance, DIGITS) for race in races]
    chances, decisions = starts.copy(), []
    appraised = []
    for seq, sight, played in choices(steps, scores):
        appraised.append((seq, sight, played, critic.appraise(sight, played)))
        pause()
    resigned = {e["data"]["seat"]: e["seq"] for e, _ in steps if e["type"] == "seat_resigned"}
    for (seq, sight, played, appraisal), following in zip_longest(appraised, appraised[1:]):
        seat, worth = sight.view["you"], appraisal.played_worth
        if seq > resigned.get(seat, seq):
            continue
        if worth is None:
            worth = (following[-1] if following else appraisal).best_worth
        race, swings = races[seat], critic.calibration.swings(appraisal.best_worth)
        lost = max(swings - critic.calibration.swings(worth), 0.0)
        chance = round(min(max(race.chance + race.swing * swings, 1 - SUREST), SUREST), DIGITS)
        cost = round(min(race.swing * lost, chance), DIGITS)
        luck, chances[seat] = round(chance - chances[seat], DIGITS), chance - cost
        gap = max(appraisal.best_worth - worth, 0.0)
        reason = reason_for(sight, played, appraisal, is_worse=gap > 0)
        decisions.append(
            Decision(seq, seat, played, appraisal.best, chance, cost, luck, gap, reason)
        )
    summaries = []
    for seat in seats:
        end = _end(steps, seat, resigned)
        if end is None:
            end = races[seat].after(((result.winner or 0) - seat) % len(seats), result.points)
        given_up = chances[seat] if seat in resigned else 0.0
        summaries.append(_summary(seat, starts[seat], end, given_up, decisions))
    return Review(last.hand_number, decisions, summaries)


def race_of(match: Match, scores: Sequence[int], seat: int) -> Race:
    critic, needs = match.game.critic, needs_of(scores, match.options.get("target"), seat)
    return Race(needs, critic.usual_win * (len(scores) - 1), critic.calibration.steepness)


def choices(steps: Steps, scores: Sequence[int]) -> Iterator[tuple[int, Sight, Move]]:
    """Each move, with what its seat could see. A take that was put back is left out."""
    onlooker = Onlooker()
    moves = {e["seq"]: read_move(e["data"]["move"]) for e, _ in steps if e["type"] == "move_made"}
    for (latest, before), (event, _) in pairwise(steps):
        onlooker.watch([latest])
        seq = event["seq"]
        if seq in moves and PUT_BACK not in (moves[seq], moves.get(seq + 1)):
            sight = onlooker.sight(before, event["data"]["seat"])
            yield seq, sight._replace(scores=tuple(scores)), moves[seq]


def _end(steps: Steps, seat: int, resigned: Collection[int]) -> float | None:
    """A seat's chance after the hand, if that is certain. Only the events can tell: the match in
    a step may already show what a later hand brought."""
    event, match = steps[-1]
    if seat in resigned:
        return 0.0
    if event["type"] == "match_ended":
        return float(event["data"]["winner"] == seat)
    return 1.0 if resigned and len(match.seats) == 2 else None


def _summary(
    seat: int, start: float, end: float, given_up: float, decisions: Iterable[Decision]
) -> SeatSummary:
    own, end = [decision for decision in decisions if decision.seat == seat], round(end, DIGITS)
    cost = sum([decision.cost for decision in own], given_up)
    draws = [now.luck for last, now in pairwise(own) if last.played == DRAW]
    mistakes = [decision for decision in own if decision.verdict in MISTAKES]
    return SeatSummary(
        seat,
        start,
        end,
        round(cost, DIGITS),
        round(end - start + cost, DIGITS),
        own[0].luck if own else 0.0,
        round(sum(draws, 0.0), DIGITS),
        max(mistakes, key=lambda decision: (decision.cost, decision.swings)).seq
        if mistakes
        else None,
    )
