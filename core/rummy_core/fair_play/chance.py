"""Luck and foresight. Both are held against chance alone, so no honest style can move them."""

from collections.abc import Sequence
from math import sqrt

from rummy_core.arena import Z_95
from rummy_core.fair_play.signal import (
    FEWEST,
    TOO_FEW,
    Signal,
    by_chance,
    hands_to_see,
    least_z,
    percent,
)
from rummy_core.fair_play.summary import Summary
from rummy_core.fair_play.tally import added
from rummy_core.messages import Template
from rummy_core.yardstick import Offer

LEAST_CONTRAST = 8
"""Foresight needs about this many takes where the player mostly draws, or the other way round."""

_COUNTED = {
    "deals": Template("fair_play.deals", "Deals so far: {count}.", "count"),
    "draws": Template("fair_play.draws", "Draws so far: {count}.", "count"),
}
_RANKED = {
    "deals": Template(
        "fair_play.deals",
        "Over {count} deals, the cards were on average better than {value}% of possible deals, "
        "give or take {margin}. An even share is 50%.",
    ),
    "draws": Template(
        "fair_play.draws",
        "Over {count} draws, the card was on average better than {value}% of those in the stock, "
        "give or take {margin}. An even share is 50%.",
    ),
}
_NO_CONTRAST = Template(
    "fair_play.foresight",
    "Choices between stock and pile so far: {count}. Too few broke a habit to tell.",
    "count",
)
_FORESIGHT = Template(
    "fair_play.foresight",
    "Over {count} choices between stock and pile, the stock's top card ranked {value} places in "
    "100 higher when it was drawn than when it was left, give or take {margin}. For somebody who "
    "cannot see it, that tends to 0.",
)


def luck(summaries: Sequence[Summary], measure: str) -> Signal:
    """`measure` is `deals` or `draws`. They stay apart, since either would drown the other."""
    size, total, variance = added(getattr(summary, measure).tally for summary in summaries)
    if size < FEWEST:
        return Signal(measure, "too_few", size, _COUNTED[measure](count=size).then(TOO_FEW()))
    value, margin = 0.5 + total / size, Z_95 * sqrt(variance) / size
    unusual = abs(total) > least_z() * sqrt(variance)
    status, reading = by_chance(unusual)
    text = _RANKED[measure](count=size, value=percent(value), margin=percent(margin))
    interval = percent(max(value - margin, 0)), percent(min(value + margin, 1))
    hands = hands_to_see(summaries, measure, lowest=total < 0) if unusual else ()
    return Signal(
        measure, status, size, text.then(reading), percent(value), interval, 50.0, hands=hands
    )


def foresight(summaries: Sequence[Summary]) -> Signal:
    """Compares cards drawn with cards left, among choices where the pile's card was as useful.

    Each choice so counts by how far it departs from the player's own habit.
    """
    size, contrast, lead, variance = 0, 0.0, 0.0, 0.0
    for offer in Offer:
        drawn = added(summary.drawn[offer] for summary in summaries)
        left = added(summary.passed_over[offer] for summary in summaries)
        size += drawn.size + left.size
        habit = drawn.size / max(drawn.size + left.size, 1)
        contrast += habit * left.size
        lead += (1 - habit) * drawn.total - habit * left.total
        variance += (1 - habit) ** 2 * drawn.squares + habit**2 * left.squares
    if contrast < LEAST_CONTRAST:
        return Signal("foresight", "too_few", size, _NO_CONTRAST(count=size))
    value, margin = lead / contrast, Z_95 * sqrt(variance) / contrast
    unusual = lead > least_z() * sqrt(variance)
    status, reading = by_chance(unusual)
    text = _FORESIGHT(count=size, value=percent(value), margin=percent(margin))
    interval = percent(value - margin), percent(value + margin)
    hands = hands_to_see(summaries, "foresight") if unusual else ()
    return Signal(
        "foresight", status, size, text.then(reading), percent(value), interval, 0.0, hands=hands
    )
