"""Hard: a fitted network prices each sensible move by what it does for winning the match."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from rummy_core.game import Sight
from rummy_core.gin.bots import weights
from rummy_core.gin.bots.features import Position
from rummy_core.gin.bots.memory import Memory, recall
from rummy_core.gin.bots.network import Network
from rummy_core.gin.bots.shapes import POINTS, completing, discards
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import CARD, bits_of, cards_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.gin.showdown import KNOCK_LIMIT, showdown
from rummy_core.moves import DRAW, TAKE, Move

MOST_WEIGHED = 4
"""The budget: a move prices this many discards at most, and drawing."""
OUT_WORTH = 3
"""The points of deadwood that an out makes up for, in picking the discards to price."""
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
        memory, (lowest, spare) = self.position.memory, choices[0]
        hand_dies = memory.stock <= DEAD_STOCK
        endings = []
        for card in _shortlist(memory, choices):
            worth = self.worth(card)
            endings.append((0 if hand_dies else worth.play_on, Move("discard", CARD[card])))
            if card == spare and lowest <= KNOCK_LIMIT:
                endings.append((worth.knock, Move("knock", CARD[card])))
        return max(endings, key=lambda ending: ending[0])


def play(sight: Sight, _rng: Random) -> Move:
    memory = recall(sight)
    if memory.top:
        return TAKE if _takes(memory) else DRAW
    choices = discards(memory.held, memory.just_taken)
    lowest, spare = choices[0]
    if lowest == 0 or (lowest <= KNOCK_LIMIT and _last_knock_is_sure(memory, spare)):
        return Move("knock", CARD[spare])
    return Judge(memory).best_ending(choices)[1]


def _last_knock_is_sure(memory: Memory, spare: int) -> bool:
    """On the last turn the rival has one of 66 hands at most, so nothing need be guessed."""
    if memory.stock > DEAD_STOCK:
        return False
    ours, theirs = cards_of(memory.held ^ spare), memory.unseen | memory.taken
    return all(
        showdown(ours, cards_of(theirs - sum(stock))).knocker_wins
        for stock in combinations(bits_of(memory.unseen), memory.stock)
    )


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


def _shortlist(memory: Memory, choices: list[tuple[int, int]]) -> list[int]:
    """The discard of lowest deadwood, and then the best of the rest by deadwood and outs."""
    (_, spare), *others = choices
    loose = arrange(memory.held | memory.top).loose
    costs = sorted(
        (left - OUT_WORTH * (completing(loose & ~card) & memory.unseen).bit_count(), card)
        for left, card in others
    )
    return [spare, *[card for _, card in costs[: MOST_WEIGHED - 1]]]
