"""A choice as the numbers that hard's network judges it by, each scaled to about 1.

The weights were fitted to exactly these, in this order: `training/rummy/mind.h` has their twins.
"""

from functools import cache, partial
from math import fsum, sqrt

from rummy_core.cards import JOKER, Card
from rummy_core.race import Race
from rummy_core.rummy.bots import masks
from rummy_core.rummy.bots.masks import CLOSE, MATES, NEAR, POINTS, among, bits_of, partners
from rummy_core.rummy.bots.memory import Memory
from rummy_core.rummy.bots.outlook import Outlook, Outs
from rummy_core.rummy.bots.rivals import FULL_HAND, clues_about, read_rival
from rummy_core.rummy.bots.windows import PAIRS_FOR
from rummy_core.rummy.melds import Table
from rummy_core.rummy.pack import VALUE, value_of, without
from rummy_core.rummy.pieces import BIT, Masks

USUAL_WIN = 64
"""From each rival."""
_HELD = (0, 30, 60, 120)
"""The points in hand at which a loss is priced."""
_MOST_AT_STAKE = 4
_GAINS = ((9, 3), (16, 4), (17, 4), (25, 4), (32, 5), (41, 8), (48, 10), (57, 10))
"""Gains in an outlook's score, each with the scale of its chance."""


class Scene:
    """The rivals, the cards unseen and the score: what all the choices of one move share."""

    def __init__(self, memory: Memory, table: Table) -> None:
        self.memory, rivals = memory, range(1, len(memory.seats))
        self.race = Race([seat.need for seat in memory.seats], USUAL_WIN * len(rivals))
        self._clues = [clues_about(seat, memory, table) for seat in rivals]
        self.readings = [read_rival(clues) for clues in self._clues]
        # `sum` rounds floats differently from Python 3.12 on, and a verifier may run on either.
        self.danger, self._soon, share = map(fsum, zip(*self.readings, strict=True))
        self.spoils = FULL_HAND * share
        """The points that the rivals are likely to hold."""
        self._wins = [min(self.race.stake(0, n * self.spoils), _MOST_AT_STAKE) for n in (1, 2)]
        self._losses = [max(self._price_loss(held), -_MOST_AT_STAKE) for held in _HELD]
        self._per_card = 1 / max(among(memory.unseen, -1) + memory.unseen.jokers, 1)
        self._partners = cache(partial(partners, memory.unseen))
        # The seat before us is likelier to throw the ranks that it has thrown.
        self._cold = 0
        for card in bits_of(memory.seats[-1].thrown):
            self._cold |= MATES[card] | card

    def of_table(self) -> list[float]:
        (_, *rivals), following = self.memory.seats, self.readings[0]
        return [
            *self._clues[0],
            4 * following.next_turn,
            2 * following.soon,
            2 * following.share,
            rivals[-1].cards / 13,
            rivals[-1].opened,
            3 * self.danger,
            self._soon,
            2 * self.spoils / FULL_HAND / len(rivals),
            sum([not rival.opened for rival in rivals]) / len(rivals),
            len(rivals) == 1,
            *self._losses,
            *self._wins,
            self.race.chance,
            self.memory.stock * self._per_card,
        ]

    def of_choice(self, outlook: Outlook, discard: Card | None) -> list[float]:
        """What a discard leaves; with None, the hand as it is about to draw."""
        (held, table, _, opening), hand, unseen = outlook.position, outlook.hand, self.memory.unseen
        if discard:
            held = without(held, [discard])
            if not BIT[discard] & hand.once:
                outlook = Outlook(outlook.position._replace(held=held))
                hand = outlook.hand
            else:
                hand = hand.less(BIT[discard], 0)
        standing, (short, openers) = outlook.standing(hand), outlook.opening(hand)
        loose, count, points = standing.loose, standing.loose_count, value_of(held)
        loose_points = sum([POINTS[card] for card in bits_of(loose.once) + bits_of(loose.twice)])
        out, of_outs = self._of_outs(outlook.outs(hand, standing), count, outlook.wild)
        fitting, freeing = masks.fitting(table), masks.freeing(table)
        win, loss = self._wins[bool(opening)], self._loss(points)
        return [
            discard is None,
            not opening,
            len(held) / 13,
            count / 6,
            count <= 1,
            *[count == n for n in range(2, 8)],
            hand.jokers / 2,
            loose.jokers,
            hand.jokers - held.count(JOKER),
            points / 60,
            loose_points / 30,
            loss,
            self._loss(loose_points),
            win,
            standing.placed / 10,
            min(short, 40) / 20,
            short > 0,
            4 * among(unseen, openers & ~outlook.wild) * self._per_card,
            *of_outs,
            *self._of_loose(loose),
            among(unseen, fitting) / 6,
            among(unseen, freeing) / 3,
            len(table) / 6,
            not table,
            4 * out * win,
            3 * self.danger * loss,
            *(self._of_discard(discard, fitting, freeing) if discard else ()),
        ]

    def _of_outs(self, outs: Outs, loose: int, wild: int) -> tuple[float, list[float]]:
        """The chance of going out on the next draw, and the features."""
        unseen, per_card = self.memory.unseen, self._per_card
        once, twice = unseen.once & ~wild, unseen.twice & ~wild

        def chance(cards: int) -> float:
            return ((cards & once).bit_count() + (cards & twice).bit_count()) * per_card

        any_wild = (unseen.jokers + among(unseen, wild)) * self._per_card
        winners, wild_wins = outs.placing(loose), max(outs.most_placed, 1) >= loose
        out = chance(winners) + any_wild * wild_wins if loose else 1
        return out, [
            *[scale * chance(outs.gaining(gain)) for gain, scale in _GAINS],
            4 * out,
            2 * sqrt(out),
            4 * chance(outs.placing(loose - 1)),
            4 * chance(outs.placing(loose - 2)),
            10 * any_wild,
            outs.most_placed / 3,
            wild_wins,
            6 * chance(outs.placing(1) & self._cold),
            10 * chance(outs.placing(2) & self._cold),
            10 * chance(winners & self._cold),
        ]

    def _of_loose(self, loose: Masks) -> list[float]:
        cards = bits_of(loose.once)
        to_come = [self._partners(card) for card in cards]
        lone = sum([not loose.once & (CLOSE[card] | NEAR[card]) for card in cards])
        return [sum(to_come) / 60, min(to_come, default=30) / 20, lone / 3, loose.twice.bit_count()]

    def _of_discard(self, discard: Card, fitting: int, freeing: int) -> list[float]:
        """How likely the next seat is to want it."""
        if discard == JOKER:
            # Hard never throws one, so it is told as the most useful card that the network knows.
            return [1, 1, 1, 1]
        card, unseen, following = BIT[discard], self.memory.unseen, self.memory.seats[1]
        thrown, passed = following.thrown, following.passed
        return [
            VALUE[discard] / 10,
            bool(card & fitting),
            bool(card & freeing),
            sum([among(unseen, one) * among(unseen, other) for one, other in PAIRS_FOR[card]]) / 16,
            bool(card & thrown),
            bool(card & passed),
            (thrown & MATES[card]).bit_count(),
            (thrown & CLOSE[card] & ~MATES[card]).bit_count(),
            (thrown & NEAR[card]).bit_count(),
            (passed & MATES[card]).bit_count(),
            among(unseen, card) / 2,
        ]

    def _price_loss(self, held: int) -> float:
        """Each rival counts by how near it is to going out, which doubles if it has not opened."""
        stakes = 0.0
        for seat, reading in enumerate(self.readings, 1):
            points = held + (self.spoils - FULL_HAND * reading.share)
            doubling = 1 if self.memory.seats[seat].opened else 2
            stakes += reading.soon * self.race.stake(seat, doubling * points)
        return stakes / self._soon

    def _loss(self, held: int) -> float:
        step = (held >= _HELD[1]) + (held >= _HELD[2])
        along = (min(held, _HELD[-1]) - _HELD[step]) / (_HELD[step + 1] - _HELD[step])
        return self._losses[step] + along * (self._losses[step + 1] - self._losses[step])
