"""Which cards go with which, on masks."""

from rummy_core.gin.masks import ACES, BIT, SUIT, VALUE, bits_of
from rummy_core.gin.melds import Arrangement, arrange, deadwood, deadwood_without
from rummy_core.gin.rules import Rules

ALL_CARDS = SUIT * ACES
POINTS = {BIT[card]: value for card, value in VALUE.items()}


def ranks_of(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & SUIT


def highest(cards: int) -> int:
    """The card of highest rank; of several, the one of the last suit."""
    of_rank = cards & ACES << ranks_of(cards).bit_length() - 1
    return 1 << of_rank.bit_length() - 1


def completing(cards: int) -> int:
    """The other cards that would make a meld with two of these."""
    c, d, h, s = cards & SUIT, cards >> 16 & SUIT, cards >> 32 & SUIT, cards >> 48
    pairs = c & d | h & s | (c | d) & (h | s)
    runs = cards << 1 & (cards << 2 | cards >> 1) | cards >> 1 & cards >> 2
    return (runs | pairs * ACES) & ALL_CARDS & ~cards


def extending(melds: Arrangement) -> int:
    """The cards that would lengthen one of the melds."""
    runs, sets = sum(melds.runs), sum(melds.sets)
    return (runs << 1 | runs >> 1 | ranks_of(sets) * ACES) & ALL_CARDS & ~(runs | sets)


def melds_with(held: int, card: int) -> bool:
    """Whether `card` would be melded in the best arrangement of the hand that it joins."""
    return bool(completing(held) & card) and not arrange(held | card).loose & card


def big_gin_cards(gin: int, unseen: int) -> int:
    """The unseen cards that would leave all eleven melded."""
    return sum(card for card in bits_of(completing(gin) & unseen) if deadwood(gin | card) == 0)


def has_big_gin(eleven: int, rules: Rules) -> bool:
    """Whether big gin can be played, and pays no less than the gin that the same cards hold."""
    return (rules.big_gin_bonus or 0) >= rules.gin_bonus and deadwood(eleven) == 0


def discards(held: int, just_taken: int) -> list[tuple[int, int]]:
    """(deadwood left, card) for each legal discard from eleven cards, the lowest deadwood first."""
    free = bits_of(held & ~just_taken)
    return sorted(zip(deadwood_without(held, free), free, strict=True))
