"""A whole turn's plays, chosen to get the most cards down: opening, swaps, melds and lay-offs."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from rummy_core.cards import JOKER, Card
from rummy_core.moves import Move
from rummy_core.refusals import Refusal
from rummy_core.rummy.bots.spots import lay_offs_of, pieces_on, with_spots
from rummy_core.rummy.pack import VALUE, Cards, value_of
from rummy_core.rummy.packing import Packing
from rummy_core.rummy.pieces import BIT, Piece, masks_of, pieces_in
from rummy_core.rummy.position import Position
from rummy_core.rummy.solver import joined, openings

MOST_SWAP_CHOICES = 6
MOST_WORK = 200
"""No further choice of swaps is tried once the searches have solved this many part-hands."""

Step = tuple[Move, ...]
"""Plays that belong together: one play, or a row of lay-offs on one end of a run."""


class Plan(NamedTuple):
    steps: tuple[Step, ...]
    left: Cards

    @property
    def goes_out(self) -> bool:
        return len(self.left) <= 1


def best_plan(position: Position) -> Plan | None:
    """None if the seat cannot open, or if none of the plans tried pays what it owes."""
    best = None
    for plan in _after_opening(position) if position.opening else _after_swaps(position):
        if plan.goes_out:
            return plan
        if best is None or _burden(plan) < _burden(best):
            best = plan
    return best


def cards_in(step: Step) -> Cards:
    cards: list[Card] = []
    for move in step:
        cards += [move.card] if move.card else move.cards or sum(move.melds or (), ())
    return tuple(cards)


def _burden(plan: Plan) -> tuple[int, int]:
    return len(plan.left), value_of(plan.left)


def _after_opening(position: Position) -> Iterator[Plan]:
    taken = position.owed[0] if position.owed else None
    choices = [found.melds for found in openings(position.held, position.opening, taken)]
    if choices:
        # The richest opening may spend cards and jokers that had better uses.
        choices.insert(0, joined(piece.cards for piece in _pack(position)[0] if piece.points))
    for melds in dict.fromkeys(choices):
        move = Move("open", melds=melds)
        opened = played(position, [move])
        if opened and (rest := best_plan(opened)):
            yield Plan(((move,), *rest.steps), rest.left)


def _after_swaps(position: Position) -> Iterator[Plan]:
    spent = 0
    for swaps, start in islice(_swap_choices(position, ()), MOST_SWAP_CHOICES):
        if spent > MOST_WORK:
            return
        pieces, work = _pack(start)
        spent += work
        melds = joined(piece.cards for piece in pieces if piece.points)
        steps: list[Step] = [(Move("meld", cards=cards),) for cards in melds]
        steps += [lay_offs_of(piece, start.table) for piece in pieces if not piece.points]
        done, now = list(swaps), start
        for step in steps:
            # Rows laid on both ends of one run can together be too long for it.
            if after := played(now, step):
                done.append(step)
                now = after
        while JOKER in now.held and (spare := next(joker_lay_offs(now), None)):
            if not (after := played(now, [spare])):
                break
            done.append((spare,))
            now = after
        if not now.owed:
            yield Plan(tuple(done), now.held)


def joker_lay_offs(position: Position) -> Iterator[Move]:
    for number, meld in enumerate(position.table):
        for card, end in meld.lay_offs:
            if card == JOKER:
                yield Move("lay_off", JOKER, number, end)


def _swap_choices(
    position: Position, made: tuple[Step, ...], first: int = 0
) -> Iterator[tuple[tuple[Step, ...], Position]]:
    yield made, position
    for number, meld in enumerate(position.table[first:], first):
        for card, index in meld.swaps().items() if meld.jokers else ():
            if card in position.held:
                swap = (Move("swap_joker", card, number),)
                yield from _swap_choices(
                    position.swapped(number, card, index), (*made, swap), number
                )


def _pack(position: Position) -> tuple[tuple[Piece, ...], int]:
    """The best melds and lay-offs with the taken card among them, and the work that it took."""
    hand = masks_of(position.held)
    pieces = pieces_in(hand) + pieces_on(position.table, hand)
    packing, hand = Packing([(piece, _weight(piece)) for piece in pieces]), with_spots(hand)
    taken = position.owed[0] if position.owed else JOKER
    packed = packing.best(hand) if taken == JOKER else packing.best_with(hand, BIT[taken])
    return packed[1] if packed else (), packing.work


def _weight(piece: Piece) -> int:
    """Natural cards first, then their value. A joker left over can be laid off in any case."""
    naturals = len(piece.cards) - piece.jokers
    return 1000 * naturals + piece.value - (VALUE[JOKER] + 100) * piece.jokers


def played(position: Position, moves: Iterable[Move]) -> Position | None:
    try:
        for move in moves:
            position, _ = position.play(move)
    except Refusal:
        return None
    return position
