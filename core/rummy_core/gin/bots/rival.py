"""Reading the rival's hand: a fitted guess about each card, from what became of its neighbours."""

from math import exp
from typing import NamedTuple

from rummy_core.floats import added
from rummy_core.gin.bots import weights
from rummy_core.gin.bots.memory import Memory
from rummy_core.gin.bots.shapes import POINTS
from rummy_core.gin.masks import ACES, bits_of
from rummy_core.gin.melds import in_runs
from rummy_core.network import Network

# What has become of a card. EDGE is a place beyond the ace or the king, and a card with NO_RUN
# can be in no run of the rival's.
EDGE, UNSEEN, UNSEEN_NO_RUN, TAKEN, TAKEN_NO_RUN, ELSEWHERE, PASSED, THROWN, JUST_THROWN = range(9)
STATES = 9
REACH = 3
"""How many neighbours in its suit, on each side, bear on a card."""
LATELY = 3
"""How many of the rival's discards count as just thrown."""

_NETWORK = Network(weights.RIVAL_SIZES, weights.RIVAL)


def _clues(first: int, count: int) -> list[int]:
    return [_NETWORK.weigh([1], clue) for clue in range(first, first + count)]


# The network's inputs, in order. All but the stage of the hand are yes or no, so are weighed once.
_IN_SUIT = [_clues(place * STATES, STATES) for place in range(7)]
_BELOW, _BESIDE, _ABOVE = (_clues(place * STATES, STATES) for place in range(7, 10))
_RANK = _clues(10 * STATES, 13)
_LOWER_DISCARDS = _clues(10 * STATES + 13, 4)
_STAGE = 10 * STATES + 17


class Reading(NamedTuple):
    """Chances, each by card."""

    draw: dict[int, float]
    """That an unseen card is the top of the stock."""
    arrives: dict[int, float]
    """That an unseen card is the top of the stock, or the rival's next discard."""
    loose: dict[int, float]
    """That the rival holds the card as deadwood."""
    wants: dict[int, float]
    """That a card of ours would be melded in the rival's hand."""
    accepts: dict[int, float]
    """That a card of ours would lengthen a meld of the rival's, and so could be laid off."""


def stage(memory: Memory) -> list[float]:
    thrown = [POINTS[card] for card in memory.thrown] or [10]
    return [
        memory.stock / 30,
        1 - memory.stock / memory.unseen.bit_count(),
        memory.taken.bit_count() / 3,
        min(thrown) / 10,
        thrown[-1] / 10,
    ]


def read_rival(memory: Memory) -> Reading:
    reading = Reading({}, {}, {}, {}, {})
    ours = memory.held | memory.top
    in_stock, offered = {}, {}
    clues = _weigh_clues(memory, ours | memory.unseen | memory.taken)
    guesses = _NETWORK.answers(list(clues.values()))
    for card, holds, loose, throws, wants, accepts in zip(clues, *guesses, strict=True):
        if card & ours:
            reading.wants[card], reading.accepts[card] = chance(wants), chance(accepts)
            continue
        reading.loose[card] = chance(loose)
        if card & memory.unseen:
            in_stock[card], offered[card] = chance(-holds), chance(throws)
    total = added(in_stock.values())
    for card, share in in_stock.items():
        reading.draw[card] = share / total
        reading.arrives[card] = share / total + offered[card]
    return reading


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _weigh_clues(memory: Memory, cards: int) -> dict[int, int]:
    suits, thrown = _states(memory), sum(set(memory.thrown))
    ranks = list(zip(*suits, strict=True))
    staged = _NETWORK.weigh(stage(memory), _STAGE)
    weighed = {}
    for rank in range(13):
        lower = (thrown & ((1 << min(rank, 9)) - 1) * ACES).bit_count()
        shared = staged + _RANK[rank] + _LOWER_DISCARDS[min(lower, 3)]
        for below, beside, above in zip(*ranks[REACH + rank - 1 : REACH + rank + 2], strict=True):
            shared += _BELOW[below] + _BESIDE[beside] + _ABOVE[above]
        for suit, states in enumerate(suits):
            if card := cards & 1 << 16 * suit + rank:
                weighed[card] = sum(map(list.__getitem__, _IN_SUIT, states[rank:]), shared)
    return weighed


def _states(memory: Memory) -> list[list[int]]:
    """For each suit, the state of each rank, between edges."""
    suits = [[EDGE] * REACH + [ELSEWHERE] * 13 + [EDGE] * REACH for _ in range(4)]
    runs = in_runs(memory.unseen | memory.taken)
    for state, cards in (
        (PASSED, bits_of(memory.passed)),
        (THROWN, memory.thrown),
        (JUST_THROWN, memory.thrown[-LATELY:]),
        (TAKEN, bits_of(memory.taken & runs)),
        (TAKEN_NO_RUN, bits_of(memory.taken & ~runs)),
        (UNSEEN, bits_of(memory.unseen & runs)),
        (UNSEEN_NO_RUN, bits_of(memory.unseen & ~runs)),
    ):
        for card in cards:
            suit, rank = divmod(card.bit_length() - 1, 16)
            suits[suit][REACH + rank] = state
    return suits
