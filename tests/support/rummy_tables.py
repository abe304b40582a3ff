"""Rummy positions for tests and benchmarks, written out card by card."""

import pytest

from rummy_core.cards import cards
from rummy_core.game import Turn
from rummy_core.moves import Move
from rummy_core.refusals import Refusal
from rummy_core.rummy.hand import RummyHand
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import in_order


def seated(held, *table, opened=True, phase="play", rivals=("2C 9D",), **fields):
    """Seat 0's turn. The melds on the table are its own if it has opened, and else seat 1's."""
    hands = tuple(in_order(cards(text)) for text in (held, *rivals))
    for name, default in (("stock", "8S 8D 3C"), ("pile", "4D"), ("owed", "")):
        fields[name] = cards(fields.get(name, default))
    return RummyHand(
        key=bytes(32),
        opening=fields.pop("opening", 40),
        held=hands,
        turn=Turn(0, phase),
        laid_off=((),) * len(hands),
        table=tuple(read_meld(cards(text)) for text in table),
        owners=(0 if opened else 1,) * len(table),
        **fields,
    )


def open_with(*melds):
    return Move("open", melds=tuple(map(cards, melds)))


def meld(text):
    return Move("meld", cards=cards(text))


def lay_off(card, number, end=None):
    return Move("lay_off", card, number, end)


def swap(card, number):
    return Move("swap_joker", card, number)


def discard(card):
    return Move("discard", card)


def after(hand, *moves):
    for move in moves:
        hand = hand.play(move)
    return hand


def refusal(hand, move):
    with pytest.raises(Refusal) as refused:
        hand.play(move)
    return refused.value.code, refused.value.detail
