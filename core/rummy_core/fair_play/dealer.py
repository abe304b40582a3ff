"""Tests of the dealer, over every hand of many logs."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt

from rummy_core.arena import Z_95
from rummy_core.cards import Card
from rummy_core.events import Event
from rummy_core.fair_play.chance import luck
from rummy_core.fair_play.hands import ended_hands
from rummy_core.fair_play.signal import FEWEST, TOO_FEW, Signal, by_chance, least_z, percent
from rummy_core.fair_play.summary import Summary
from rummy_core.fair_play.tally import Tally, added
from rummy_core.games import GAMES
from rummy_core.messages import Template
from rummy_core.referee import deal_of

_HANDS = Template("fair_play.cards", "Hands so far: {count}.", "count")
_SPREAD = Template(
    "fair_play.cards",
    "Over {count} hands, how often each card was dealt varied {value}% as much as chance makes "
    "it on average. Chance mostly gives {low}% to {high}%.",
)
_MATCHES = Template("fair_play.first_seat", "Matches so far: {count}.", "count")
_STARTS = Template(
    "fair_play.first_seat",
    "Seat 0 started {value}% of {count} matches, give or take {margin}. Its even share is "
    "{expected}%.",
)


class Dealer:
    """What was dealt in one game."""

    def __init__(self, game: str) -> None:
        self.hands = 0
        self._pack = Counter(GAMES[game].pack)
        self._dealt: Counter[Card] = Counter()
        self._tables: Counter[int] = Counter()
        """Hands, by how many cards went to the seats."""
        self._starts: Counter[tuple[int, bool]] = Counter()
        """Matches, by their number of seats and whether seat 0 started."""

    def add(self, events: Sequence[Event]) -> None:
        for hand in ended_hands(events, lambda: None):
            deal = deal_of(hand.dealt, hand.number, hand.dealt.secret)
            cards = [card for held in deal.held for card in held]
            self.hands += 1
            self._dealt.update(cards)
            self._tables[len(cards)] += 1
            if hand.number == 1:
                self._starts[len(deal.held), deal.first_seat == 0] += 1

    def signals(self, summaries: Sequence[Summary]) -> list[Signal]:
        signals = [self._cards(), self._first_seat()]
        for who, is_person in (("people", True), ("bots", False)):
            own = [summary for summary in summaries if (summary.player is not None) == is_person]
            for measure in ("deals", "draws"):
                signals.append(luck(own, measure)._replace(name=f"{measure}_of_{who}"))
        return signals

    def _cards(self) -> Signal:
        """Pearson's test, with the variance of dealing without replacement."""
        if self.hands < FEWEST:
            return Signal("cards", "too_few", self.hands, _HANDS(count=self.hands).then(TOO_FEW()))
        size, freedom = self._pack.total(), len(self._pack) - 1
        each = self._dealt.total() / size
        variance = sum([hands * n * (size - n) for n, hands in self._tables.items()])
        misses = sum([(self._dealt[c] - n * each) ** 2 / n for c, n in self._pack.items()])
        spread = misses * size * (size - 1) / variance / freedom

        def spread_at(z: float) -> float:
            # Wilson and Hilferty: the cube root of chi-squared is close to normal.
            return (1 - 2 / (9 * freedom) + z * sqrt(2 / (9 * freedom))) ** 3

        status, reading = by_chance(spread > spread_at(least_z()))
        value, low, high = map(percent, (spread, spread_at(-Z_95), spread_at(Z_95)))
        text = _SPREAD(count=self.hands, value=value, low=low, high=high).then(reading)
        interval = percent(spread / spread_at(Z_95)), percent(spread / spread_at(-Z_95))
        return Signal("cards", status, self.hands, text, value, interval, 100.0)

    def _first_seat(self) -> Signal:
        size, even, variance = added(
            Tally(matches, matches / seats, matches * (seats - 1) / seats**2)
            for (seats, _), matches in self._starts.items()
        )
        if size < FEWEST:
            return Signal("first_seat", "too_few", size, _MATCHES(count=size).then(TOO_FEW()))
        started = sum([matches for (_, first), matches in self._starts.items() if first])
        status, reading = by_chance(abs(started - even) - 0.5 > least_z() * sqrt(variance))
        share, margin = started / size, Z_95 * sqrt(variance) / size
        value, expected = percent(share), percent(even / size)
        text = _STARTS(value=value, count=size, margin=percent(margin), expected=expected)
        interval = percent(max(share - margin, 0)), percent(min(share + margin, 1))
        return Signal("first_seat", status, size, text.then(reading), value, interval, expected)
