"""The weights were fitted in a C simulator, so the bot must see positions just as that does."""

import ctypes
import shutil
from random import Random

import pytest

from rummy_core.gin.bots import house_weights, weights
from rummy_core.gin.bots.hard import Judge
from rummy_core.gin.bots.memory import recall
from rummy_core.gin.masks import bits_of
from rummy_core.network import WEIGHT_BITS, Network
from tests.support.gin_sights import house_positions, positions
from training.gin import simulator


def test_a_network_adds_up_its_rectified_units():
    # The units are x - y and y - x, so the outputs are |x - y| and 1 - max(x - y, 0).
    network = Network((2, 2, 2), "1024 -1024  -1024 1024  0 0    1024 -1024  1024 0  0 1024")
    cases = [network.weigh(inputs) for inputs in ((3, 0.5), (-2, 1), (0, 0))]

    assert [network.answer(case) for case in cases] == [[2.5, -1.5], [3, 1], [0, 1]]
    assert network.answers(cases) == [[2.5, 3, 0], [-1.5, 1, 1]]


@pytest.fixture(scope="module")
def library():
    return simulator.build("-O0")


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("worths", "met"), [(weights, positions), (house_weights, house_positions)]
)
def test_the_bot_and_the_simulator_agree_on_every_feature_and_worth(library, worths, met):
    rng, words, (inputs, width, *_) = Random(1), worths.WORTH.split(), worths.WORTH_SIZES
    # Inputs that a network lacks have no weight.
    words[inputs * width : inputs * width] = [0] * (simulator.WORTH_SIZES[0] - inputs) * width
    numbers = [int(word) / (1 << WEIGHT_BITS) for word in weights.RIVAL.split() + words]
    fitted = (ctypes.c_float * (len(numbers) + simulator.PADDING))(*numbers)
    theirs = (ctypes.c_float * (simulator.WORTH_SIZES[0] + simulator.WORTH_SIZES[-1]))()

    for _, sight in met()[::7]:
        memory = recall(sight)
        card = rng.choice(bits_of(memory.held | memory.top))
        judge = Judge(memory)
        seen = judge.position
        ours = [*seen.of_table(), *seen.of_choice(card), *seen.of_rules(), *judge.worth(card)]
        drawing = card == memory.top
        library.appraise(
            fitted,
            ctypes.byref(in_c(memory)),
            ctypes.c_uint64(memory.held | memory.top),
            card.bit_length() - 1,
            drawing,
            theirs,
        )

        assert ours == pytest.approx(list(theirs), rel=0.01, abs=0.01)


def in_c(memory):
    thrown = tuple(card.bit_length() - 1 for card in memory.thrown)
    masks = memory.unseen, memory.taken, memory.passed, memory.shown | memory.top
    counts = (
        memory.stock,
        memory.need,
        memory.rival_need,
        memory.hand_bonus,
        memory.rival_hand_bonus,
    )
    return simulator.Memory(*masks, *counts, len(thrown), thrown, simulator.Rules.of(memory.rules))
