"""One meld: how a list of cards is read, what it is worth, and what it will accept."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rummy_core.cards import JOKER, RANKS, SUITS, Card
from rummy_core.moves import Json
from rummy_core.rummy import refusals
from rummy_core.rummy.pack import JOKERS, VALUE, Cards

SHORTEST = 3
FULL_SET = 4
FULL_RUN = 13

LADDER: dict[str, Cards] = {suit: tuple(rank + suit for rank in RANKS + "A") for suit in SUITS}
"""The fourteen steps on which a run can lie: an ace at the foot, and an ace at the top."""
TOP_STEP = 13
STEP_POINTS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)


class Meld(NamedTuple):
    cards: Cards
    """A run's cards rise. They alone fix every other field."""
    kind: Literal["set", "run"]
    points: int
    room: int
    """How many more cards it can hold."""
    lay_offs: tuple[tuple[Card, str | None], ...]
    """Each card that fits, with the end of a run at which it does. The high end comes first."""
    jokers: tuple[tuple[int, Cards], ...]
    """Where each joker lies, and the cards that would free it."""
    suit: str = ""
    low: int = 0
    """The step of a run's first card."""

    def extended(self, card: Card, end: str | None) -> "Meld":
        return read_meld((card, *self.cards) if end == "low" else (*self.cards, card))

    def swaps(self) -> dict[Card, int]:
        """Each card that would free a joker, and where that joker lies."""
        return {card: index for index, cards in reversed(self.jokers) for card in cards}

    def swapped(self, card: Card, index: int) -> "Meld":
        return read_meld((*self.cards[:index], card, *self.cards[index + 1 :]))

    def jokers_json(self) -> list[Json]:
        return [{"index": index, "stands_for": list(cards)} for index, cards in self.jokers]


Table = tuple[Meld, ...]


def with_meld(table: Table, number: int, meld: Meld) -> Table:
    return (*table[:number], meld, *table[number + 1 :])


@lru_cache(maxsize=4096)
def read_meld(cards: Cards) -> Meld:
    """The meld that a player means by `cards`, or a `Refusal` that says why there is none."""
    if not SHORTEST <= len(cards) <= FULL_RUN:
        raise refusals.MELD_SIZE(min=SHORTEST, max=FULL_RUN, count=len(cards))
    naturals = [card for card in cards if card != JOKER]
    if len(naturals) < 2:
        raise refusals.FEW_NATURALS(cards=cards)
    if len(cards) - len(naturals) > JOKERS:
        raise refusals.MANY_JOKERS(cards=cards, jokers=JOKERS)
    rank, suit = naturals[0][0], naturals[0][1]
    if all(card[0] == rank for card in naturals):
        _check_distinct(cards, naturals, "set")
        return _set(cards, rank)
    if all(card[1] == suit for card in naturals):
        _check_distinct(cards, naturals, "run")
        return _run(*(_as_listed(cards, suit) or _highest(cards, naturals, suit)), suit)
    raise refusals.MIXED(cards=cards)


def steps_of(card: Card) -> tuple[int, ...]:
    return (0, TOP_STEP) if card[0] == "A" else (RANKS.index(card[0]),)


def _check_distinct(cards: Cards, naturals: list[Card], kind: str) -> None:
    for card in naturals:
        if naturals.count(card) > 1:
            raise refusals.TWICE_IN[kind](cards=cards, card=card)


def _set(cards: Cards, rank: str) -> Meld:
    room = FULL_SET - len(cards)
    if room < 0:
        raise refusals.LONG_SET(cards=cards, most=FULL_SET)
    missing = tuple([rank + suit for suit in SUITS if rank + suit not in cards])
    lay_offs = tuple([(card, None) for card in (*missing, JOKER)]) if room else ()
    jokers = tuple([(index, missing) for index, card in enumerate(cards) if card == JOKER])
    return Meld(cards, "set", VALUE[rank + "C"] * len(cards), room, lay_offs, jokers)


def _run(cards: Cards, low: int, suit: str) -> Meld:
    ladder, above, room = LADDER[suit], low + len(cards), FULL_RUN - len(cards)
    lay_offs: list[tuple[Card, str]] = []
    for step, end in ((above, "high"), (low - 1, "low")):
        if room and 0 <= step <= TOP_STEP:
            lay_offs += (ladder[step], end), (JOKER, end)
    jokers = tuple([(i, (ladder[low + i],)) for i, card in enumerate(cards) if card == JOKER])
    return Meld(cards, "run", sum(STEP_POINTS[low:above]), room, tuple(lay_offs), jokers, suit, low)


def _as_listed(cards: Cards, suit: str) -> tuple[Cards, int] | None:
    for rising in (cards, cards[::-1]):
        index, card = next(pair for pair in enumerate(rising) if pair[1] != JOKER)
        for step in steps_of(card):
            low = step - index
            faces = LADDER[suit][low : low + len(rising)] if low >= 0 else ()
            if len(faces) == len(rising) and all(
                listed in (face, JOKER) for listed, face in zip(rising, faces, strict=True)
            ):
                return rising, low
    return None


def _highest(cards: Cards, naturals: list[Card], suit: str) -> tuple[Cards, int]:
    ladder, length, wanted = LADDER[suit], len(cards), set(naturals)
    for low in range(len(ladder) - length, -1, -1):
        faces = ladder[low : low + length]
        if wanted.issubset(faces):
            return tuple([face if face in wanted else JOKER for face in faces]), low
    circle = ladder[:TOP_STEP] * 2
    if any(wanted.issubset(circle[low : low + length]) for low in range(TOP_STEP)):
        raise refusals.ACE_IN_MIDDLE()
    spans = (ladder[low:above] for low in range(TOP_STEP) for above in range(low, TOP_STEP + 2))
    gaps = [face for face in min(filter(wanted.issubset, spans), key=len) if face not in wanted]
    if JOKER in cards:
        raise refusals.GAPS_PAST_JOKERS(cards=cards, gaps=gaps)
    raise refusals.GAPS(cards=cards, gaps=gaps)
