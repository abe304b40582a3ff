"""Hard: a fitted network prices each sensible move by what it does for winning the match."""

from random import Random
from typing import NamedTuple

from rummy_core.game import Sight
from rummy_core.gin.bots import weights
from rummy_core.gin.bots.features import Position
from rummy_core.gin.bots.memory import Memory, recall
from rummy_core.gin.bots.network import Network
from rummy_core.gin.bots.shapes import POINTS, completing, discards
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import CARD
from rummy_core.gin.melds import deadwood
from rummy_core.gin.showdown import KNOCK_LIMIT
from rummy_core.moves import DRAW, TAKE, Move

MOST_WEIGHED = 6
"""The budget: a move prices no more discards than this, and drawing."""
MOST_SACRIFICE = 14
"""A discard that leaves this much more deadwood than the best one is the worst considered."""
LOW_CARD = 5
"""The highest card that may be worth taking though it does not meld."""

_NETWORK = Network(weights.WORTH_SIZES, weights.WORTH)


class Worth(NamedTuple):
    """What ten cards are worth, as a `stake`, by what is done next."""

    play_on: float
    knock: float
    draw: float


class Judge:
    def __init__(self, memory: Memory) -> None:
        self.position = Position(memory)
        table = self.position.of_table()
        self._table, self._first = _NETWORK.weigh(table), len(table)

    def worth(self, discard: int) -> Worth:
        choice = _NETWORK.weigh(self.position.of_choice(discard), self._first)
        return Worth(*_NETWORK.answer(self._table + choice))

    def best_ending(self, choices: list[tuple[int, int]]) -> tuple[float, Move]:
        """The best way to end the turn, and its worth. `choices` are as from `discards`."""
        lowest, spare = choices[0]
        hand_dies = self.position.memory.stock <= DEAD_STOCK
        endings = []
        for left, card in choices[:MOST_WEIGHED]:
            if left > lowest + MOST_SACRIFICE:
                break
            worth = self.worth(card)
            endings.append((0 if hand_dies else worth.play_on, Move("discard", CARD[card])))
            if card == spare and left <= KNOCK_LIMIT:
                endings.append((worth.knock, Move("knock", CARD[card])))
        return max(endings, key=lambda ending: ending[0])


def play(sight: Sight, _rng: Random) -> Move:
    memory = recall(sight)
    if memory.top:
        return TAKE if _takes(memory) else DRAW
    choices = discards(memory.held, memory.just_taken)
    lowest, spare = choices[0]
    if lowest == 0:
        return Move("knock", CARD[spare])
    return Judge(memory).best_ending(choices)[1]


def _takes(memory: Memory) -> bool:
    held, top = memory.held, memory.top
    choices = discards(held | top, top)
    lowest, _ = choices[0]
    if lowest == 0:
        return True
    if lowest >= deadwood(held) or not (POINTS[top] <= LOW_CARD or completing(held) & top):
        return False
    judge = Judge(memory)
    return judge.best_ending(choices)[0] > judge.worth(top).draw
