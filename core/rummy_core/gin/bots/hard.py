"""Hard: a fitted network prices each sensible move by what it does for winning the match."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.gin.bots import house_weights, weights
from rummy_core.gin.bots.features import FIRST_OF_RULES, Position
from rummy_core.gin.bots.memory import Memory, declining, must_draw, recall
from rummy_core.gin.bots.rival import read_rival
from rummy_core.gin.bots.shapes import POINTS, big_gin_cards, completing, discards, has_big_gin
from rummy_core.gin.bots.stakes import stake
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import CARD, bits_of, cards_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.gin.rules import STANDARD
from rummy_core.gin.showdown import showdown
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move
from rummy_core.network import Network

MOST_WEIGHED = 4
"""The budget: a move prices this many discards at most, and drawing."""
OUT_WORTH = 3
"""The points of deadwood that an out makes up for, in picking the discards to price."""
LOW_CARD = 5
"""The highest card that may be worth taking though it does not meld."""
RIVAL_SHEDS = 4
"""The deadwood that the rival gets rid of in a turn."""

_STANDARD_NETWORK = Network(weights.WORTH_SIZES, weights.WORTH)
_HOUSE_NETWORK = Network(house_weights.WORTH_SIZES, house_weights.WORTH)


class Worth(NamedTuple):
    """What ten cards are worth, as a `stake`, by what is done next."""

    play_on: float
    knock: float
    draw: float


class Judge:
    def __init__(self, memory: Memory) -> None:
        self.position = Position(memory)
        table = self.position.of_table()
        self._network = network = _STANDARD_NETWORK if memory.rules == STANDARD else _HOUSE_NETWORK
        self._table = network.weigh(table) + network.weigh(self.position.of_rules(), FIRST_OF_RULES)
        self._first = len(table)

    def worth(self, discard: int) -> Worth:
        choice = self._network.weigh(self.position.of_choice(discard), self._first)
        return Worth(*self._network.answer(self._table + choice))

    def best_ending(self, choices: list[tuple[int, int]]) -> tuple[float, Move]:
        """The best way to end the turn, and its worth. `choices` are as from `discards`."""
        memory, (lowest, spare) = self.position.memory, choices[0]
        hand_dies = memory.stock <= DEAD_STOCK
        endings = []
        for card in _shortlist(memory, choices):
            worth = self.worth(card)
            endings.append((0 if hand_dies else worth.play_on, Move("discard", CARD[card])))
            if card == spare and lowest <= memory.rules.knock_limit:
                endings.append((worth.knock, Move("knock", CARD[card])))
        return max(endings, key=lambda ending: ending[0])


def play(sight: Sight, _rng: Random) -> Move:
    memory = recall(sight)
    if memory.top:
        otherwise = declining(sight)
        return TAKE if not must_draw(sight) and _takes(memory, otherwise) else otherwise
    if has_big_gin(memory.held, memory.rules):
        return BIG_GIN
    choices = discards(memory.held, memory.just_taken)
    lowest, spare = choices[0]
    if lowest == 0:
        return Move("discard" if _waits_for_big_gin(memory, spare) else "knock", CARD[spare])
    if lowest <= memory.rules.knock_limit and _last_knock_is_sure(memory, spare):
        return Move("knock", CARD[spare])
    return Judge(memory).best_ending(choices)[1]


def _waits_for_big_gin(memory: Memory, spare: int) -> bool:
    """Whether one more draw is worth the risk, with gin in hand and a much larger bonus to try."""
    gin, big = memory.rules.gin_bonus, memory.rules.big_gin_bonus or 0
    if big <= gin or memory.stock <= DEAD_STOCK + 1:
        return False
    rival = read_rival(memory)
    outs = big_gin_cards(memory.held ^ spare, memory.unseen)
    comes = added([rival.draw[out] for out in bits_of(outs)])
    now = round(added([chance * POINTS[card] for card, chance in rival.loose.items()]))
    then = max(now - RIVAL_SHEDS, 0)
    wins = comes * stake(memory, big + then) + (1 - comes) * stake(memory, gin + then)
    # The less deadwood the rival has, the likelier that it goes gin first.
    risk = 1 / (4 + now)
    waiting = (1 - risk) * wins + risk * stake(memory, -gin)
    return bool(outs) and waiting > stake(memory, gin + now)


def _last_knock_is_sure(memory: Memory, spare: int) -> bool:
    """On the last turn the rival has one of 66 hands at most, so nothing need be guessed."""
    if memory.stock > DEAD_STOCK:
        return False
    ours, theirs = cards_of(memory.held ^ spare), memory.unseen | memory.taken
    return all(
        showdown(ours, cards_of(theirs - sum(stock))).knocker_wins
        for stock in combinations(bits_of(memory.unseen), memory.stock)
    )


def _takes(memory: Memory, otherwise: Move) -> bool:
    held, top = memory.held, memory.top
    choices = discards(held | top, top)
    lowest, _ = choices[0]
    if lowest == 0:
        return True
    # A pass brings no card, so then any that lowers the deadwood is worth pricing.
    tempting = otherwise == PASS or POINTS[top] <= LOW_CARD or completing(held) & top
    if lowest >= deadwood(held) or not tempting:
        return False
    judge = Judge(memory)
    kept = judge.worth(top)
    return judge.best_ending(choices)[0] > (kept.draw if otherwise == DRAW else kept.play_on)


def _shortlist(memory: Memory, choices: list[tuple[int, int]]) -> list[int]:
    """The discard of lowest deadwood, and then the best of the rest by deadwood and outs."""
    (_, spare), *others = choices
    loose = arrange(memory.held | memory.top).loose
    costs = sorted(
        (left - OUT_WORTH * (completing(loose & ~card) & memory.unseen).bit_count(), card)
        for left, card in others
    )
    return [spare, *[card for _, card in costs[: MOST_WEIGHED - 1]]]
