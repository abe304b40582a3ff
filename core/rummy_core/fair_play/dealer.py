"""Tests of the dealer, over every hand of many logs."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from rummy_core.arena import Z_95
from rummy_core.cards import Card
from rummy_core.events import Event
from rummy_core.fair_play.chance import luck
from rummy_core.fair_play.hands import ended_hands
from rummy_core.fair_play.signal import FEWEST, TOO_FEW, Signal, by_chance, least_z, percent
from rummy_core.fair_play.summary import Summary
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


class Dealt(NamedTuple):
    """What one match's seats were dealt."""

    seats: int
    first_seat: int
    hands: int
    cards: Counter[Card]


def dealt_in(events: Sequence[Event]) -> Dealt:
    """The log must have an ended hand."""
    matches = (hand.dealt for hand in ended_hands(events, lambda: None))
    deals = [deal_of(match, match.hand_number, match.secret) for match in matches]
    cards = Counter(card for deal in deals for held in deal.held for card in held)
    return Dealt(len(deals[0].held), deals[0].first_seat, len(deals), cards)


def dealer_signals(
    pack: Sequence[Card], dealt: Sequence[Dealt], summaries: Sequence[Summary]
) -> list[Signal]:
    signals = [_cards(pack, dealt), _first_seat(dealt)]
    for who, is_person in (("people", True), ("bots", False)):
        own = [summary for summary in summaries if (summary.player is not None) == is_person]
        for measure in ("deals", "draws"):
            signals.append(luck(own, measure)._replace(name=f"{measure}_of_{who}"))
    return signals


def _cards(pack: Sequence[Card], dealt: Sequence[Dealt]) -> Signal:
    """Pearson's test, with the variance of dealing without replacement."""
    hands = sum([match.hands for match in dealt])
    if hands < FEWEST:
        return Signal("cards", "too_few", hands, _HANDS(count=hands).then(TOO_FEW()))
    size, copies, seen, variance = len(pack), Counter(pack), Counter[Card](), 0
    for match in dealt:
        seen.update(match.cards)
        variance += match.cards.total() * (size - match.cards.total() // match.hands)
    each, freedom = seen.total() / size, len(copies) - 1
    misses = fsum([(seen[card] - n * each) ** 2 / n for card, n in copies.items()])
    spread = misses * size * (size - 1) / variance / freedom

    def spread_at(z: float) -> float:
        # Wilson and Hilferty: the cube root of chi-squared is close to normal.
        return (1 - 2 / (9 * freedom) + z * sqrt(2 / (9 * freedom))) ** 3

    status, reading = by_chance(spread > spread_at(least_z()))
    value, low, high = map(percent, (spread, spread_at(-Z_95), spread_at(Z_95)))
    text = _SPREAD(count=hands, value=value, low=low, high=high).then(reading)
    interval = percent(spread / spread_at(Z_95)), percent(spread / spread_at(-Z_95))
    return Signal("cards", status, hands, text, value, interval, 100.0)


def _first_seat(dealt: Sequence[Dealt]) -> Signal:
    if (size := len(dealt)) < FEWEST:
        return Signal("first_seat", "too_few", size, _MATCHES(count=size).then(TOO_FEW()))
    started = sum([match.first_seat == 0 for match in dealt])
    even = fsum([1 / match.seats for match in dealt])
    spread = sqrt(fsum([(match.seats - 1) / match.seats**2 for match in dealt]))
    status, reading = by_chance(abs(started - even) - 0.5 > least_z() * spread)
    share, margin = started / size, Z_95 * spread / size
    value, expected = percent(share), percent(even / size)
    text = _STARTS(value=value, count=size, margin=percent(margin), expected=expected)
    interval = percent(max(share - margin, 0)), percent(min(share + margin, 1))
    return Signal("first_seat", status, size, text.then(reading), value, interval, expected)
