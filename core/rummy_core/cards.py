"""Cards, and the ways in which people write them."""

from rummy_core.refusals import UNKNOWN_CARD, quoted

Card = str
"""A rank and a suit, as in `7H`, or `JK`."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JOKER: Card = "JK"
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = frozenset((*PACK, JOKER))

# Phone keyboards follow a suit symbol with an invisible variation selector.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")

_MISSPELT = UNKNOWN_CARD.template(
    "misspelt",
    f"{{text}} is not a card; write a rank from {RANKS} and then a suit from {SUITS}, as in 7H.",
)


def read_card(text: str) -> Card:
    """The card that `text` names: `kh`, `K♥`, `10h` and `joker` are all understood."""
    if text in CARDS:
        return text
    card = "".join(text.split()).upper().translate(_SYMBOLS)
    card = JOKER if card == "JOKER" else card.replace("10", "T")
    if card not in CARDS:
        raise _MISSPELT(text=quoted(text))
    return card


def cards(text: str) -> tuple[Card, ...]:
    """The cards in a line such as `4H 5H 6H`."""
    return tuple(read_card(word) for word in text.split())
