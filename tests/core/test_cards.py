import pytest

from rummy_core.cards import read_card
from rummy_core.refusals import Refusal


@pytest.mark.parametrize(
    ("written", "card"),
    [
        ("KH", "KH"),
        ("kh", "KH"),
        ("10h", "TH"),
        ("K♥", "KH"),
        ("10♠\ufe0f", "TS"),
        (" a ♣ ", "AC"),
        ("Joker", "JK"),
        ("jk", "JK"),
    ],
)
def test_a_card_may_be_written_in_many_ways(written, card):
    assert read_card(written) == card


@pytest.mark.parametrize("written", ["", "K", "1H", "11H", "HK", "KHH", "KX", "\x00", "K" * 10_000])
def test_anything_else_is_refused_in_a_short_sentence(written):
    with pytest.raises(Refusal, match="is not a card") as refused:
        read_card(written)
    assert refused.value.code == "unknown_card"
    assert len(refused.value.detail) < 160
