"""How well a hand stands, and how much each card drawn would improve it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rummy_core.cards import JOKER, Card
from rummy_core.rummy.bots.neighbours import CLOSE, NEAR
from rummy_core.rummy.bots.spots import pieces_on, spots, with_spots
from rummy_core.rummy.melds import LADDER, TOP_STEP, read_meld
from rummy_core.rummy.pack import VALUE, Cards
from rummy_core.rummy.packing import Packing
from rummy_core.rummy.pieces import BIT, Masks, Piece, masks_of, pieces_in
from rummy_core.rummy.position import Position
from rummy_core.rummy.solver import most_points

# Worth is counted in cards that have a place to go.
JOKER_SPENT = 0.3
POINT_TOWARDS_OPENING = 0.1
EARLY_LAY_OFF = 0.7
"""A card that fits the table, in a hand that cannot open yet."""
MOST_JOKERS_FORESEEN = 2


class Hope(NamedTuple):
    """Cards in hand that any one of `outs` would make a meld of, or let be laid off."""

    mask: int
    jokers: int
    worth: float
    outs: Cards


class Prospects:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._hand = masks_of(position.held)
        short = most_points(position.held).points < position.opening if position.opening else False
        self._per_point = POINT_TOWARDS_OPENING if short else 0.0
        self._per_lay_off = EARLY_LAY_OFF if short else 1.0
        pieces = pieces_in(self._hand) + pieces_on(position.table, self._hand)
        self._packing = Packing([(piece, self._worth(piece)) for piece in pieces])
        self._hopes = list(self._every_hope())
        self._hopes_tried = 0

    @property
    def work(self) -> int:
        return self._hopes_tried + self._packing.work

    def worth_without(self, card: Card) -> float:
        return self._packing.best(self._without(card))[0]

    def gains_without(self, card: Card) -> dict[Card, float]:
        """Once `card` has gone, what each card that helps would add to the hand's worth."""
        hand, best = self._without(card), self._packing.best
        now = best(hand)[0]
        self._hopes_tried += len(self._hopes)
        gains: dict[Card, float] = {}
        for mask, jokers, worth, outs in self._hopes:
            if mask & hand.once == mask:
                gain = worth + best(hand.less(mask, jokers))[0] - now
                for out in outs:
                    if gain > gains.get(out, 0.01):
                        gains[out] = gain
        return gains

    def _without(self, card: Card) -> Masks:
        return with_spots(self._hand.less(BIT[card], card == JOKER))

    def _worth(self, piece: Piece) -> float:
        naturals = len(piece.cards) - piece.jokers
        per_card = 1.0 if piece.points else self._per_lay_off
        return per_card * naturals + self._per_point * piece.points - JOKER_SPENT * piece.jokers

    def _every_hope(self) -> Iterator[Hope]:
        """A piece that needs one joker more than it is given is a piece that lacks one card."""
        once, twice, jokers = self._hand
        jokers = min(jokers, MOST_JOKERS_FORESEEN)
        lucky = Masks(once, twice, jokers + 1)
        filled = 1 + JOKER_SPENT
        for piece in pieces_in(lucky):
            if piece.jokers:
                outs = _outs_of(piece.cards)
                yield Hope(piece.mask, piece.jokers - 1, self._worth(piece) + filled, outs)
        for card in dict.fromkeys(self._position.held) if jokers else ():
            if card != JOKER:
                worth = 2 + self._per_point * 3 * VALUE[card] - JOKER_SPENT
                yield Hope(BIT[card], 1, worth, CLOSE[card] + NEAR[card])
        yield from self._hopes_on_the_table(once, jokers)

    def _hopes_on_the_table(self, once: int, jokers: int) -> Iterator[Hope]:
        """Along the end of a run, the card drawn fills one gap and jokers fill the others."""
        for spot, meld, faces in spots(self._position.table):
            if meld.kind == "set":
                yield Hope(spot, 0, self._per_lay_off, faces)
                continue
            mask, count = spot, 0
            gaps: Cards = ()
            for card in faces:
                if BIT[card] & once:
                    mask, count = mask | BIT[card], count + 1
                    outs = gaps
                elif len(gaps) <= jokers:
                    gaps, outs = (*gaps, card), (card,)
                else:
                    break
                if outs:
                    spent = len(gaps) - 1
                    worth = (count + 1) * self._per_lay_off - JOKER_SPENT * spent
                    yield Hope(mask, spent, worth, outs)


@lru_cache(maxsize=4096)
def _outs_of(cards: Cards) -> Cards:
    """The cards that could take the place of one of a meld's jokers."""
    meld = read_meld(cards)
    outs = [JOKER, *meld.swaps()]
    if meld.kind == "run":
        ladder, above = LADDER[meld.suit], meld.low + len(cards)
        if cards[-1] == JOKER and meld.low:
            outs.append(ladder[meld.low - 1])
        if cards[0] == JOKER and above <= TOP_STEP:
            outs.append(ladder[above])
    return tuple(outs)
