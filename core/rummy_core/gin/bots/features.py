"""A position as the numbers that the hard bot's network judges it by, each scaled to about 1.

The weights were fitted to exactly these, in this order: `training/gin/mind.h` has them in C.
"""

from rummy_core.floats import added
from rummy_core.gin.bots.memory import Memory
from rummy_core.gin.bots.rival import read_rival, stage
from rummy_core.gin.bots.shapes import POINTS, completing, extending, highest, ranks_of
from rummy_core.gin.bots.stakes import stake
from rummy_core.gin.masks import ACES, bits_of
from rummy_core.gin.melds import Arrangement, arrange

SWINGS = (5, 15, 30, 60, -10, -50)
FIRST_OF_RULES = 82
"""Where `of_rules` starts among the inputs."""
LISTED = 3
"""How many of the highest loose cards are described one by one."""


class Position:
    """One decision. Its choices share the reading of the rival, and much of the arranging."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.rival = read_rival(memory)
        self._limit = memory.rules.knock_limit
        self._eleven = memory.held | memory.top
        self._arranged: dict[int, Arrangement] = {}
        self._chances: dict[int, float] = {}
        self._draw_by_points = [0.0] * 11
        for card, chance in self.rival.draw.items():
            self._draw_by_points[POINTS[card]] += chance
        self._promises: dict[int, float] = {}

    def of_table(self) -> list[float]:
        """The stock, the rival and the score: the same whatever is chosen."""
        stock, loose = self.memory.stock, self.rival.loose
        rival_deadwood = added([chance * POINTS[card] for card, chance in loose.items()])
        return [
            stock % 2,
            3 / max(stock, 3),
            stock <= 3,
            stock <= 4,
            stock <= 6,
            not self.memory.taken,
            rival_deadwood / 30,
            min(rival_deadwood, 15) / 10,
            added(loose.values()) / 4,
            *stage(self.memory),
            *[stake(self.memory, points) for points in SWINGS],
        ]

    def of_choice(self, discard: int) -> list[float]:
        """The ten cards left by `discard`. Leaving out the card on offer stands for drawing."""
        now = self._arrange(discard)
        shown = (self.memory.shown | self.memory.top) & self._eleven & ~discard
        return [
            shown.bit_count() / 3,
            *self._deadwood(now),
            *self._outs(now, discard),
            *self._loose_cards(now.loose),
            *self._discard(discard),
        ]

    def of_rules(self) -> list[float]:
        """These come last, after the choice's, since the standard game needs none of them."""
        memory, rules = self.memory, self.memory.rules
        return [
            1 - self._limit / 10,
            self._limit == 0,
            self._limit <= 3,
            (rules.gin_bonus - 25) / 50,
            (rules.undercut_bonus - 25) / 50,
            max((rules.big_gin_bonus or 0) - rules.gin_bonus, 0) / 50,
            rules.doubled,
            bool(memory.passed and not memory.thrown),
            stake(memory, rules.gin_bonus + 10),
            stake(memory, -rules.undercut_bonus - 3),
        ]

    def _deadwood(self, now: Arrangement) -> list[float]:
        points, count = now.deadwood, now.loose.bit_count()
        top = POINTS[highest(now.loose)] if count else 0
        saving = knocking = laid = laid_points = 0.0
        for value, chance in enumerate(self._draw_by_points[:top]):
            saving += chance * (top - value)
            knocking += chance * (points - top + value <= self._limit)
        ends = extending(now)
        for card in bits_of(ends & (self.memory.unseen | self.memory.taken)):
            laid += self.rival.loose[card]
            laid_points += self.rival.loose[card] * POINTS[card]
        return [
            points / 30,
            min(points, 20) / 10,
            min(points, 10) / 5,
            points <= self._limit,
            2 / (1 + points),
            saving / 3,
            knocking,
            laid,
            laid_points / 4,
            4 * self._arrives(ends),
            sum(now.runs).bit_count() / 6,
            sum(now.sets).bit_count() / 6,
            count / 5,
            *[count == n for n in range(1, 8)],
        ]

    def _outs(self, now: Arrangement, discard: int) -> list[float]:
        """Where each card that melds would lead, and how good the chances would be from there."""
        count = now.loose.bit_count()
        by_loose_left, and_then = [0.0] * 5, [0.0] * 4
        new_meld = gain = big_gain = knocking = low = 0.0
        for out in bits_of(completing(self._eleven ^ discard) & self.memory.unseen):
            grown = self._arrange(discard, out)
            if grown.loose & out:
                continue
            chance, left = self.rival.arrives[out], max(grown.loose.bit_count() - 1, 0)
            points = grown.deadwood - POINTS[highest(grown.loose)] if left else 0
            fall = (now.deadwood - points) / 10
            gain += chance * fall
            big_gain += chance * fall * fall
            knocking += chance * (points <= self._limit)
            low += chance * (points <= 3)
            if left >= count:
                continue
            by_loose_left[min(left, 4)] += 4 * chance
            new_meld += chance * (left < count - 1)
            if left:
                next_outs = extending(grown) | (completing(grown.loose) if left > 1 else 0)
                and_then[min(left, 4) - 1] += 16 * chance * self._arrives(next_outs)
        return [*by_loose_left, *and_then, 4 * new_meld, 2 * gain, big_gain, 4 * knocking, 4 * low]

    def _loose_cards(self, loose: int) -> list[float]:
        outs = completing(loose) & self.memory.unseen
        listed: list[float] = []
        promises = wanted = accepted = idle = idle_points = 0.0
        for place, card in enumerate(sorted(bits_of(loose), key=_height, reverse=True)):
            if card not in self._promises:
                self._promises[card] = self._promise(card)
            value, promise = POINTS[card] / 10, self._promises[card]
            wants, accepts = self.rival.wants[card], self.rival.accepts[card]
            own_outs = outs and outs & ~completing(loose ^ card)
            if place < LISTED:
                listed += (value, 5 * self._arrives(own_outs), promise, 2 * wants, 2 * accepts)
            promises += promise
            wanted += wants
            accepted += value * accepts
            if not own_outs:
                idle += 1
                idle_points += value
        listed += [0] * (5 * LISTED - len(listed))
        totals = [promises / 2, wanted, 2 * accepted, idle / 4, idle_points / 2]
        return [*listed, *totals, 4 * self._arrives(outs)]

    def _discard(self, card: int) -> list[float]:
        if card == self.memory.top:
            return [1, 0, 0, 0, 0, 0]
        value, wants = POINTS[card] / 10, 3 * self.rival.wants[card]
        return [0, value, POINTS[card] <= 3, wants, wants * value, 3 * self.rival.accepts[card]]

    def _promise(self, card: int) -> float:
        """How readily two more cards could come to meld with this one."""
        arrives = self.rival.arrives.get
        a, b, c, d = [arrives(near, 0) for near in (card >> 2, card >> 1, card << 1, card << 2)]
        mates = [arrives(mate, 0) for mate in bits_of(ranks_of(card) * ACES & self.memory.unseen)]
        sets = (added(mates) ** 2 - added([mate * mate for mate in mates])) / 2
        return 50 * (a * b + b * c + c * d + sets)

    def _arrives(self, cards: int) -> float:
        cards &= self.memory.unseen
        if (chance := self._chances.get(cards)) is None:
            chance = self._chances[cards] = added(
                [self.rival.arrives[one] for one in bits_of(cards)]
            )
        return chance

    def _arrange(self, discard: int, out: int = 0) -> Arrangement:
        whole = self._arranged.get(out)
        if whole is None:
            whole = self._arranged[out] = arrange(self._eleven | out)
        if not whole.loose & discard:
            return arrange(self._eleven ^ discard | out)
        # Losing a loose card leaves the best melds as they were.
        sets, runs, loose, points = whole
        return Arrangement(sets, runs, loose ^ discard, points - POINTS[discard])


def _height(card: int) -> tuple[int, int]:
    return (card.bit_length() - 1) % 16, card
