"""One match, boiled down to a few sums for each seat. Every figure of a report comes from these."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from heapq import nsmallest
from typing import NamedTuple

from rummy_core.events import Event
from rummy_core.fair_play.hands import EndedHand, Pause, ended_hands, is_shuffled
from rummy_core.fair_play.luck import deal_luck, pick_ups
from rummy_core.fair_play.tally import Tally, added, tally_of
from rummy_core.fair_play.turns import OwnTurn, judge, own_turns
from rummy_core.match import Match
from rummy_core.yardstick import Offer

MOST_TURNS = 32
"""How many of a seat's turns in one match are judged. It bounds the work, nearly all of which is
the hard bot's."""


class Sums(NamedTuple):
    """One measure over a match, and the hands in which it was highest and lowest."""

    tally: Tally = Tally()
    highest: tuple[float, int] | None = None
    """That hand's total, and its number."""
    lowest: tuple[float, int] | None = None


class Summary(NamedTuple):
    match_id: str
    game: str
    player: str | None
    """None for a bot's seat."""
    rivals: tuple[str, ...]
    """The other people at the table."""
    lost_to: str | None
    """The rival who won the match, if one has."""
    left_early: bool
    """Whether the player resigned, or let the clock do it, less than half the target behind."""
    hints: bool
    deals: Sums
    draws: Sums
    drawn: tuple[Tally, ...]
    """By `Offer`, the luck of the top cards that the player chose to draw."""
    passed_over: tuple[Tally, ...]
    """And of those left on the stock, for the pile's card."""
    foresight: Sums
    """Luck drawn against a card that melds, less luck passed over for one that does not."""
    as_hard: Sums
    costs: Sums

    def unnamed(self) -> "Summary":
        """Without anybody's id, for a cache that must hold nothing of an erased player."""
        return self._replace(player=None, rivals=(), lost_to=None)

    def named(self, match: Match, seat: int) -> "Summary":
        won = match.winner
        return self._replace(
            player=match.seats[seat].player,
            rivals=_rivals(match, seat),
            lost_to=None if won is None or won == seat else match.seats[won].player,
        )


class _Seat:
    def __init__(self) -> None:
        self.by_hand: dict[str, dict[int, list[Tally]]] = defaultdict(lambda: defaultdict(list))
        self.chosen: dict[tuple[bool, Offer], list[Tally]] = defaultdict(list)
        self.plain_draws: set[int] = set()
        self.turns: list[OwnTurn] = []

    def note(self, measure: str, hand: int, tally: Tally) -> None:
        self.by_hand[measure][hand].append(tally)

    def note_pick_ups(self, hand: EndedHand, number: int, pause: Pause) -> None:
        mover = "player" if hand.dealt.seats[number].player else "bot"
        for seq, by, drew, offer, luck, telling in pick_ups(hand, number, pause):
            if by != mover:
                continue
            if drew:
                self.note("draws", hand.number, luck)
            if drew and offer != Offer.MELDS:
                self.plain_draws.add(seq)
            if telling:
                self.chosen[drew, offer].append(luck)
            if telling and drew == (offer == Offer.MELDS):
                self.note("foresight", hand.number, tally_of(luck.total if drew else -luck.total))

    def sums(self, measure: str) -> Sums:
        hands = {hand: added(tallies) for hand, tallies in self.by_hand[measure].items()}
        totals = [(tally.total, hand) for hand, tally in hands.items()]
        return Sums(added(hands.values()), max(totals, default=None), min(totals, default=None))


def summarise(
    events: Sequence[Event],
    players: Collection[str] | None = None,
    *,
    judged: Collection[str] | None = None,
    pause: Pause = lambda: None,
) -> list[Summary]:
    """A summary for each seat of a sound log, or for those of `players`.

    There are none before a hand has ended, or if the deal was chosen. With `judged`, only those
    players' turns are put to the hard bot; luck and foresight do not need it.
    """
    seats: dict[int, _Seat] = defaultdict(_Seat)
    for hand in ended_hands(events, pause) if is_shuffled(events) else ():
        match, lucks = hand.dealt, deal_luck(hand.dealt)
        for number, seat in enumerate(match.seats):
            if not seat.resigned and (players is None or seat.player in players):
                seats[number].note("deals", hand.number, lucks[number])
                seats[number].note_pick_ups(hand, number, pause)
        if wanted := [number for number in seats if _is_judged(match, number, judged)]:
            plain_draws = set().union(*[seats[number].plain_draws for number in wanted])
            turns = list(own_turns(hand, plain_draws))
            for number in wanted:
                own = [turn for mover, turn in turns if mover == number]
                seats[number].turns = nsmallest(MOST_TURNS, seats[number].turns + own)
    return [_summary(events, hand.ended, number, seats[number], pause) for number in sorted(seats)]


def _rivals(match: Match, number: int) -> tuple[str, ...]:
    return tuple(seat.player for at, seat in enumerate(match.seats) if seat.player and at != number)


def _is_judged(match: Match, number: int, judged: Collection[str] | None) -> bool:
    """Play with hints against bots alone bears on no signal."""
    player = match.seats[number].player
    asked = player is not None and (judged is None or player in judged)
    return asked and (not match.assisted or bool(_rivals(match, number)))


def _left_early(events: Sequence[Event], match: Match, number: int) -> bool:
    scores = [0] * len(match.seats)
    for event in events:
        data = event["data"]
        if event["type"] == "hand_ended" and data["winner"] is not None:
            scores[data["winner"]] += data["points"]
        elif event["type"] == "seat_resigned" and data["seat"] == number:
            return bool(2 * (max(scores) - scores[number]) < (match.options.get("target") or 1))
    return False


def _summary(
    events: Sequence[Event], match: Match, number: int, seat: _Seat, pause: Pause
) -> Summary:
    for turn in seat.turns:
        hand, cost, as_hard = judge(match.game, turn, pause)
        seat.note("costs", hand, tally_of(cost))
        # A hint is hard's move, and where hints are on it is there to be followed.
        if as_hard is not None and not match.assisted:
            seat.note("as_hard", hand, tally_of(as_hard))
    return Summary(
        match_id=match.id,
        game=match.game.name,
        player=None,
        rivals=(),
        lost_to=None,
        left_early=_left_early(events, match, number),
        hints=match.assisted,
        deals=seat.sums("deals"),
        draws=seat.sums("draws"),
        drawn=tuple(added(seat.chosen[True, offer]) for offer in Offer),
        passed_over=tuple(added(seat.chosen[False, offer]) for offer in Offer),
        foresight=seat.sums("foresight"),
        as_hard=seat.sums("as_hard"),
        costs=seat.sums("costs"),
    ).named(match, number)
