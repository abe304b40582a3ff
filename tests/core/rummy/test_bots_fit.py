"""The weights were fitted in a C simulator, so the bot must see positions just as that does."""

import ctypes
import shutil
from dataclasses import asdict
from random import Random

import pytest

from rummy_core.cards import SUITS
from rummy_core.network import WEIGHT_BITS
from rummy_core.rummy.bots import weights
from rummy_core.rummy.bots.hard import Judge
from rummy_core.rummy.bots.masks import CARD, bits_of, freeing, mask_of
from rummy_core.rummy.bots.outlook import Outlook
from rummy_core.rummy.bots.reading import position_of
from rummy_core.rummy.pieces import BIT, masks_of
from tests.support.rummy_sights import mostly, positions
from training.rummy import simulator


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_the_bot_and_the_simulator_agree_on_every_feature_and_worth():
    library, rng = simulator.build("-O0"), Random(1)
    numbers = [int(word) / (1 << WEIGHT_BITS) for word in (weights.RIVAL + weights.WORTH).split()]
    fitted = (ctypes.c_float * len(numbers))(*numbers)
    theirs = (ctypes.c_float * simulator.WORTH_SIZES[0])()
    met = [sight for n in range(10) for _, sight in positions(n, 2 + n % 5, mostly("medium"))]

    for sight in met[::2]:
        sight = sight._replace(scores=tuple(rng.randrange(200) for _ in sight.scores))
        position = position_of(sight)
        judge, outlook = Judge(sight, position), Outlook(position)
        card = rng.choice([0, *bits_of(outlook.hand.once)])
        ours = judge.scene.of_table() + judge.scene.of_choice(outlook, CARD.get(card))
        known = memory_in_c(judge.scene.memory), position_in_c(position)
        worth = library.appraise(fitted, *map(ctypes.byref, known), card.bit_length() - 1, theirs)

        assert ours + [0] * (len(theirs) - len(ours)) == pytest.approx(list(theirs), abs=0.03)
        assert judge.worth(outlook, CARD.get(card)) == pytest.approx(worth, abs=0.02)
    assert len(met) > 400


def memory_in_c(memory):
    seats = tuple(simulator.Record(**asdict(record)) for record in memory.seats)
    return simulator.Memory(tuple(memory.unseen), len(seats), memory.stock, memory.opening, seats)


def position_in_c(position):
    table = tuple(map(meld_in_c, position.table))
    return simulator.Position(tuple(masks_of(position.held)), position.opening, len(table), table)


def meld_in_c(meld):
    counts = len(meld.cards), len(meld.jokers)
    if meld.kind == "run":
        return simulator.Meld(freeing([meld]), 1, SUITS.index(meld.suit), meld.low, *counts)
    step = (max(BIT[card] for card in meld.cards).bit_length() - 1) % 16
    return simulator.Meld(mask_of(meld.cards), 0, 0, step, *counts)
