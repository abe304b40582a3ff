"""Lay-offs as pieces for the search, so that it weighs them together with new melds.

Each place where cards can be laid off is one more bit, above the cards, which a piece uses up.
"""

from rummy_core.cards import JOKER
from rummy_core.moves import Move
from rummy_core.rummy.melds import LADDER, Meld, Table
from rummy_core.rummy.pack import DOUBLE_PACK, VALUE, Cards
from rummy_core.rummy.pieces import BIT, Masks, Piece

_FIRST_SPOT = 64
_ENDS = ("high", "low")
_EVERY_SPOT = (1 << len(_ENDS) * len(DOUBLE_PACK) // 3) - 1 << _FIRST_SPOT


def with_spots(hand: Masks) -> Masks:
    return Masks(hand.once | _EVERY_SPOT, hand.twice, hand.jokers)


def spots(table: Table) -> list[tuple[int, Meld, Cards]]:
    """Each spot's bit and meld, and the cards that go there: a set's any, a run's in turn."""
    found = []
    for number, meld in enumerate(table):
        bit = 1 << _FIRST_SPOT + len(_ENDS) * number
        if meld.kind == "run":
            ladder = LADDER[meld.suit]
            found.append((bit, meld, ladder[meld.low + len(meld.cards) :][: meld.room]))
            found.append((bit << 1, meld, ladder[: meld.low][::-1][: meld.room]))
        elif meld.room:
            found.append((bit, meld, tuple([card for card, _ in meld.lay_offs if card != JOKER])))
    return found


def pieces_on(table: Table, hand: Masks) -> list[Piece]:
    """Such a piece has no points, since it cannot count towards an opening."""
    pieces = []
    for spot, meld, faces in spots(table):
        if meld.kind == "set":
            fitting = [card for card in faces if BIT[card] & hand.once]
            pieces += [Piece(spot | BIT[card], 0, (card,), 0, VALUE[card]) for card in fitting]
            continue
        mask, jokers, value = spot, 0, 0
        row: Cards = ()
        for card in faces:
            if BIT[card] & hand.once:
                mask, row, value = mask | BIT[card], (*row, card), value + VALUE[card]
                pieces.append(Piece(mask, jokers, row, 0, value))
            elif jokers < hand.jokers:
                jokers, row, value = jokers + 1, (*row, JOKER), value + VALUE[JOKER]
            else:
                break
    return pieces


def lay_offs_of(piece: Piece, table: Table) -> tuple[Move, ...]:
    number, side = divmod(piece.mask.bit_length() - 1 - _FIRST_SPOT, len(_ENDS))
    end = _ENDS[side] if table[number].kind == "run" else None
    return tuple([Move("lay_off", card, number, end) for card in piece.cards])
