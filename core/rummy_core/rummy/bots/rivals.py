"""Reading a rival: a fitted guess at how near it is to going out, and at what it holds."""

from math import exp
from typing import NamedTuple

from rummy_core.network import Network
from rummy_core.rummy.bots import weights
from rummy_core.rummy.bots.masks import among, fitting, freeing
from rummy_core.rummy.bots.memory import Memory
from rummy_core.rummy.melds import Table

FULL_HAND = 160
"""The points that a share of 1 stands for."""

_NETWORK = Network(weights.RIVAL_SIZES, weights.RIVAL)


class Reading(NamedTuple):
    next_turn: float
    """The chance that the rival goes out in its next turn."""
    soon: float
    """The chance that it does so within three."""
    share: float
    """The points in its hand, as a share of `FULL_HAND`."""


def read_rival(clues: list[float]) -> Reading:
    return Reading(*[1 / (1 + exp(-odds)) for odds in _NETWORK.answer(_NETWORK.weigh(clues))])


def clues_about(seat: int, memory: Memory, table: Table) -> list[float]:
    """`seat` counts from the one that is thinking."""
    rival, unseen = memory.seats[seat], memory.unseen
    least_need = min([other.need for other in memory.seats if other is not rival])
    return [
        rival.cards / 13,
        *[rival.cards == count for count in (1, 2, 3)],
        3 < rival.cards < 7,
        rival.opened,
        min(rival.turns, 20) / 10,
        min(rival.turns, 6) / 6,
        min(rival.takes, 4) / 2,
        rival.opened * min(rival.idle, 8) / 4,
        rival.opened and not rival.idle,
        rival.lately[0] / 10,
        sum(rival.lately) / 30,
        min(rival.broken, 4) / 2,
        rival.just_broke,
        among(unseen, fitting(table)) / 10,
        among(unseen, freeing(table)) / 4,
        unseen.jokers / 3,
        (len(memory.seats) - 2) / 2,
        (memory.opening - 40) / 10,
        min(rival.need, 300) / 200,
        min(least_need, 300) / 200,
    ]
