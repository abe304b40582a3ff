"""One seat's cards against the table: the plays that it may make, and what each leaves."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rummy_core.cards import JOKER, Card
from rummy_core.moves import Move
from rummy_core.refusals import NOT_HELD
from rummy_core.rummy import refusals
from rummy_core.rummy.debts import can_pay
from rummy_core.rummy.melds import Meld, Table, read_meld, with_meld
from rummy_core.rummy.pack import Cards, without
from rummy_core.rummy.solver import WAIVED_AT, most_points, openings
from rummy_core.rummy.starters import starters, starters_with

PLAYS = ("open", "meld", "lay_off", "swap_joker")


class Position(NamedTuple):
    held: Cards
    table: Table
    owed: Cards
    opening: int
    """The points that the seat needs to open, or 0 once it has."""

    def plays(self) -> list[Move]:
        """Every legal lay-off and swap, and an `open` or a `meld` if any is legal."""
        if self.opening:
            found = openings(self.held, self.opening, self.owed[0] if self.owed else None)
            return [Move("open", melds=arranged.melds) for arranged in found]
        return [*self._melds_to_offer(), *self._lay_offs(), *self._swaps()]

    def play(self, move: Move) -> tuple["Position", Move]:
        """The position after a play, and the play in canonical form; or a `Refusal`."""
        if move.type == "open":
            return self._open(move.melds or ())
        if self.opening:
            raise refusals.OPEN_FIRST(opening=self.opening)
        if move.type == "meld":
            self.check_held(move.cards or ())
            meld = read_meld(move.cards or ())
            after, move = self._melded(meld), Move("meld", cards=meld.cards)
        else:
            after, move = self._add_card(move)
        if not after.can_pay():
            raise refusals.NO_WAY(owed=after.owed)
        return after, move

    def can_pay(self) -> bool:
        return can_pay(self.held, self.table, self.owed)

    def check_held(self, cards: Cards) -> None:
        if len(cards) > len(self.held):
            raise refusals.TOO_MANY(count=len(cards), held=len(self.held))
        for card in cards:
            has, wants = self.held.count(card), cards.count(card)
            if not has:
                raise NOT_HELD(card=card)
            if has < wants:
                raise refusals.TOO_MANY_COPIES(card=card, count=wants, held=has)

    def swapped(self, number: int, card: Card, index: int) -> "Position":
        table = with_meld(self.table, number, self.table[number].swapped(card, index))
        held, _, owed, _ = self._laid((card,), table)
        return Position((*held, JOKER), table, (*owed, JOKER), 0)

    def _laid(self, cards: Cards, table: Table) -> "Position":
        return Position(without(self.held, cards), table, without(self.owed, cards), 0)

    def _melded(self, meld: Meld) -> "Position":
        return self._laid(meld.cards, (*self.table, meld))

    def _laid_off(self, number: int, card: Card, end: str | None) -> "Position":
        meld = self.table[number].extended(card, end)
        return self._laid((card,), with_meld(self.table, number, meld))

    def _open(self, listed: tuple[Cards, ...]) -> tuple["Position", Move]:
        if not self.opening:
            raise refusals.OPENED()
        if not listed:
            raise refusals.EMPTY_OPENING()
        cards = tuple(chain.from_iterable(listed))
        self.check_held(cards)
        melds = tuple(map(read_meld, listed))
        after = self._laid(cards, self.table + melds)
        if after.owed:
            may_open = self.plays()
            raise (refusals.OWED_IN_OPENING if may_open else refusals.UNPLAYABLE)(owed=after.owed)
        points = sum([meld.points for meld in melds])
        if points < self.opening and len(after.held) > WAIVED_AT:
            if len(melds) > 1:
                raise refusals.LOW_MELDS(points=points, opening=self.opening)
            raise refusals.LOW_MELD(points=points, opening=self.opening)
        return after, Move("open", melds=tuple([meld.cards for meld in melds]))

    def _add_card(self, move: Move) -> tuple["Position", Move]:
        number, card = move.meld, move.card or ""
        if number is None or not 0 <= number < len(self.table):
            raise refusals.MELD_NUMBER(last=len(self.table) - 1)
        self.check_held((card,))
        meld = self.table[number]
        if move.type == "swap_joker":
            after = self.swapped(number, card, _joker_for(meld, card))
            return after, Move("swap_joker", card, number)
        joker = meld.swaps().get(card)
        may_swap = joker is not None and self.swapped(number, card, joker).can_pay()
        end = _end_for(meld, card, move.end, may_swap)
        return self._laid_off(number, card, end), Move("lay_off", card, number, end)

    def _lay_offs(self) -> Iterator[Move]:
        for number, meld in enumerate(self.table):
            for card, end in meld.lay_offs:
                if card in self.held and (
                    not self.owed or self._laid_off(number, card, end).can_pay()
                ):
                    yield Move("lay_off", card, number, end)

    def _swaps(self) -> Iterator[Move]:
        for number, meld in enumerate(self.table):
            for card, index in meld.swaps().items() if meld.jokers else ():
                if card in self.held and self.swapped(number, card, index).can_pay():
                    yield Move("swap_joker", card, number)

    def _melds_to_offer(self) -> list[Move]:
        """The arrangement's melds, and a small one where those pay nothing or are dead ends."""
        melds = list(dict.fromkeys(most_points(self.held).melds))
        if melds and self.owed:
            melds = list(filter(self._may_meld, melds))
            debt = self.owed[0]
            if debt != JOKER and not any(debt in cards for cards in melds):
                melds += self._first_legal(iter(starters_with(debt, self.held)))
            melds = melds or self._first_legal(starters(self.held))
        return [Move("meld", cards=cards) for cards in melds]

    def _may_meld(self, cards: Cards) -> bool:
        return self._melded(read_meld(cards)).can_pay()

    def _first_legal(self, melds: Iterator[Cards]) -> list[Cards]:
        first = next(filter(self._may_meld, melds), None)
        return [first] if first else []


def _end_for(meld: Meld, card: Card, asked: str | None, may_swap: bool) -> str | None:
    ends = [end for fitting, end in meld.lay_offs if fitting == card]
    if ends and (asked is None or meld.kind == "set"):
        return ends[0]
    if asked in ends:
        return asked
    if ends:
        refusal = refusals.ONLY_AT[ends[0] or ""](card=card, meld=meld.cards)
    elif meld.room:
        fits = dict.fromkeys(fitting for fitting, _ in meld.lay_offs if fitting != JOKER)
        refusal = refusals.TAKES_OTHERS(card=card, meld=meld.cards, fits=list(fits))
    else:
        refusal = refusals.FULL[meld.kind](meld=meld.cards, most=len(meld.cards))
    raise refusal.then(refusals.SWAP_INSTEAD(card=card)) if may_swap else refusal


def _joker_for(meld: Meld, card: Card) -> int:
    swaps = meld.swaps()
    if card in swaps:
        return swaps[card]
    if not swaps:
        raise refusals.NO_JOKER(meld=meld.cards)
    wanted = sorted(swaps, key=swaps.__getitem__)
    raise refusals.FREED_BY_OTHERS(meld=meld.cards, wanted=wanted, card=card)
