"""How a hand stands against the table, and what each card drawn would do for it."""

from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from rummy_core.cards import JOKER
from rummy_core.rummy.bots.masks import POINTS, among, bits_of, freeing, partners
from rummy_core.rummy.bots.spots import with_spots
from rummy_core.rummy.bots.windows import CARD_SCORE, SCORE_SHIFT, find
from rummy_core.rummy.packing import Packing
from rummy_core.rummy.pieces import Masks, masks_of
from rummy_core.rummy.position import Position

_NATURAL = (1 << 64) - 1
_WORTH_A_LOOK = 200
"""How much more than the cheapest discard another may seem to cost. A card placed is 120."""
_MOST_SPENT = CARD_SCORE // 2 - 1


class Standing(NamedTuple):
    placed: int
    """The natural cards that meld or can be laid off."""
    spent: int
    """The jokers that this takes."""
    loose: Masks

    @property
    def score(self) -> int:
        return CARD_SCORE * self.placed - self.spent

    @property
    def loose_count(self) -> int:
        return among(self.loose, _NATURAL)


class Outs(dict[int, int]):
    """By a gain in score, the cards that would bring it."""

    def gaining(self, least: int) -> int:
        cards = 0
        for gain, outs in self.items():
            if gain >= least:
                cards |= outs
        return cards

    def placing(self, count: int) -> int:
        """The cards that would give so many more a place, and at least one, counting themselves."""
        return self.gaining(CARD_SCORE * max(count, 1) - _MOST_SPENT)

    @property
    def most_placed(self) -> int:
        return _cards_in(max(self, default=0))


class Outlook:
    """Answers for a position's hand and for that hand less a discard.

    A card that frees a joker on the table is counted as that joker.
    """

    def __init__(self, position: Position) -> None:
        self.position = swapped = position
        for number in range(len(position.table)):
            while swapped.table[number].jokers and (
                can := [s for s in swapped.table[number].swaps().items() if s[0] in swapped.held]
            ):
                swapped = swapped.swapped(number, *can[0])
        self.hand = masks_of(swapped.held)
        self.wild = freeing(swapped.table)
        """The cards that would be as good as a joker."""
        self._found = find(self.hand, swapped.table)
        self._by_cards = Packing(self._found.pieces)
        self._hopes_tried = 0
        self._scores: dict[tuple[int, int, int], int] = {}
        self._useful = reduce(or_, [piece.mask for piece, _ in self._found.pieces], 0)

    @property
    def work(self) -> int:
        return self._hopes_tried + self._by_cards.work

    def standing(self, hand: Masks) -> Standing:
        placed, (once, twice, jokers) = 0, hand
        for piece in self._by_cards.best(with_spots(hand))[1]:
            mask = piece.mask & _NATURAL
            placed += mask.bit_count()
            once, twice, jokers = once & ~mask | twice & mask, twice & ~mask, jokers - piece.jokers
        return Standing(placed, hand.jokers - jokers, Masks(once, twice, jokers))

    def outs(self, hand: Masks, standing: Standing) -> Outs:
        outs, now, (once, twice, wild) = Outs(), standing.score, with_spots(hand)
        lacking, needed, spare = ~once, ~standing.loose.once, standing.loose.jokers
        # Cards that are in no piece change no score, so most discards share their answers.
        once, twice, scores = once & self._useful, twice & self._useful, self._scores
        self._hopes_tried += len(self._found.hopes)
        for mask, jokers, gain, cards in self._found.hopes:
            if mask & lacking or jokers > wild:
                continue
            # A hope made of loose cards alone leaves the rest as it was.
            if mask & needed or jokers > spare:
                rest = once & ~mask | twice & mask, twice & ~mask, wild - jokers
                score = scores.get(rest)
                if score is None:
                    score = scores[rest] = self._score(Masks(*rest))
                gain += score - now
            if gain > 0:
                outs[gain] = outs.get(gain, 0) | cards
        return outs

    def opening(self, hand: Masks) -> tuple[int, int]:
        """The points that the hand is short of opening, and the cards that would make them up."""
        if not self.position.opening:
            return 0, 0
        hand, best = hand._replace(jokers=self.position.held.count(JOKER)), self._by_points.best
        short, outs = self.position.opening - int(best(hand)[0]), 0
        if short <= 0:
            return 0, 0
        for mask, jokers, points, cards in self._found.openers:
            held = points >= short and not mask & ~hand.once and jokers <= hand.jokers
            if held and points + best(hand.less(mask, jokers))[0] >= self.position.opening:
                outs |= cards
        return short, outs

    def cheapest(self, unseen: Masks) -> list[int]:
        """The natural cards that might be thrown, the least missed at a glance first."""
        hand, standing = with_spots(self.hand), self.standing(self.hand)
        loose, serves = standing.loose, dict.fromkeys(bits_of(self.hand.once), 0)
        for mask, jokers, _, outs in self._found.hopes:
            if not jokers and not mask & _NATURAL & ~loose.once:
                for card in bits_of(mask & _NATURAL & ~loose.twice):
                    serves[card] |= outs

        def cost(card: int) -> int:
            lost = 0 if card & loose.once else standing.score - self._score(hand.less(card, 0))
            placed = _cards_in(lost)
            hopes = 20 * among(unseen, serves[card])
            hopes += 0 if card & hand.twice else partners(unseen, card)
            return 120 * placed + 60 * (lost - CARD_SCORE * placed) + hopes - POINTS[card]

        costs = sorted([(cost(card), card) for card in serves])
        return [card for price, card in costs if price <= costs[0][0] + _WORTH_A_LOOK]

    def _score(self, hand: Masks) -> int:
        return int(self._by_cards.best(hand)[0]) >> SCORE_SHIFT

    @cached_property
    def _by_points(self) -> Packing:
        return Packing([(piece, piece.points) for piece, _ in self._found.pieces if piece.points])


def _cards_in(score: int) -> int:
    return (score + _MOST_SPENT) // CARD_SCORE
