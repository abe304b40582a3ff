import json
import re
import zlib
from pathlib import Path
from random import Random

import pytest

from rummy_core.events import read_time
from rummy_service.matches.store import log, pack_format
from rummy_service.matches.store.pack_format import EVENTS, BadPack, pack, unpack
from tests.support.forgery import rechained

ROOT = Path(__file__).parents[4]
LOGS = [
    *sorted(ROOT.glob("tests/vectors/logs/*.json")),
    *sorted(ROOT.glob("tests/compatibility/releases/*/sqlite/*.export.json")),
]
SHORT = json.loads(LOGS[0].read_bytes())["events"]


def packs_of(events):
    previous = bytes(32)
    for start in range(0, len(events), EVENTS):
        rows = [log.to_row(each, read_time(each["at"])) for each in events[start : start + EVENTS]]
        yield pack(previous, rows)
        previous = rows[-1].hash


def check_given_back(events):
    manual = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/storage.md").read_text(), re.S)[1], manual)
    packs = list(packs_of(events))

    by_us = json.loads(log.as_served(row for each in packs for row in unpack(each).rows))
    by_the_manual = [e for each in packs for e in manual["read_pack"](each.first_seq, each.data)]

    assert json.dumps(by_us) == json.dumps(by_the_manual) == json.dumps(events)


def test_the_service_and_the_manuals_reader_both_give_back_every_kind_of_log():
    for path in LOGS:
        check_given_back(json.loads(path.read_bytes())["events"])


def test_any_text_and_any_field_come_back():
    odd = {"entropy": 'é"\\\x00\x1f\x7f\u2028😀"gaps":', "card": None, "in": [{"hand": 1}], "x": {}}
    unchained = {"secret": "ab" * 32, "deep": {"er": {"hand": [1, 2]}}}

    check_given_back(
        rechained([SHORT[0] | {"data": data} for data in (odd, unchained)] + SHORT, True)
    )


def test_no_changed_byte_goes_unnoticed():
    [sound], rng = packs_of(SHORT), Random(1)
    for place in range(len(sound.data)):
        changed = bytearray(sound.data)
        changed[place] ^= rng.randrange(1, 256)
        try:
            # A few bits are only padding.
            assert unpack(sound._replace(data=bytes(changed))) == unpack(sound)
        except BadPack:
            continue


@pytest.mark.parametrize(
    "change",
    [
        {"forms": [["move_made", {"note": "x" * 10**5}]], "order": [0] * len(SHORT)},
        {"forms": [["move_made", []]]},
        {"secrets": [None] * 10**5},
        {"cards": []},
        {"order": [99] * len(SHORT)},
        {"gaps": [10**18] * len(SHORT)},
        {"gaps": [1]},
        {"previous": 7},
        {"padding": " " * pack_format.MOST_BYTES},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_pack_of_the_wrong_shape_or_size_is_refused(change):
    [sound] = packs_of(SHORT)
    contents = json.loads(pack_format._decompress(sound))
    assert unpack(sound._replace(data=zlib.compress(json.dumps(contents).encode())))

    with pytest.raises(BadPack):
        unpack(sound._replace(data=zlib.compress(json.dumps(contents | change).encode())))
