"""How often a hard decision equalled the hard bot's."""

from collections.abc import Sequence
from math import sqrt

from rummy_core.arena import proportion
from rummy_core.fair_play.signal import FEWEST, TOO_FEW, Signal, hands_to_see, least_z, percent
from rummy_core.fair_play.summary import Summary
from rummy_core.fair_play.tally import added
from rummy_core.messages import Template

STRONG = 0.5
"""Above what a strong program that owes nothing to hard reaches. Our own levels reach far less,
and a bar set by them would accuse good players."""
LEAST_UNUSUAL = 0.6
"""However long the record, since `STRONG` is an estimate."""

_COUNTED = Template(
    "fair_play.computer_help", "Hard discards in matches without hints so far: {count}.", "count"
)
_AGREED = Template(
    "fair_play.computer_help",
    "Of {count} hard discards in matches without hints, {value}% were the hard bot's choice "
    "(likely range {low}% to {high}%). Strong play without it reaches about {expected}%.",
)
_WITHIN = Template("fair_play.computer_help", "That is not clearly more.", "ordinary")
_BEYOND = Template("fair_play.computer_help", "That is clearly more.", "unusual")


def computer_help(summaries: Sequence[Summary]) -> Signal:
    size, agreed, _ = added(summary.as_hard.tally for summary in summaries)
    if size < FEWEST:
        return Signal("computer_help", "too_few", size, _COUNTED(count=size).then(TOO_FEW()))
    share, interval = proportion(round(agreed), size)
    assert interval is not None
    value, low, high, expected = map(percent, (share, *interval, STRONG))
    bar = max(STRONG + least_z() * sqrt(STRONG * (1 - STRONG) / size), LEAST_UNUSUAL)
    text = _AGREED(count=size, value=value, low=low, high=high, expected=expected)
    signal = Signal(
        "computer_help", "ordinary", size, text.then(_WITHIN()), value, (low, high), expected
    )
    if share < bar:
        return signal
    hands = hands_to_see(summaries, "as_hard")
    return signal._replace(status="unusual", text=text.then(_BEYOND()), hands=hands)
