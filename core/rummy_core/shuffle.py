"""The verifiable deal: a chain of secrets, and the shuffle that each one fixes."""

import struct
from collections.abc import Iterator, Sequence
from hashlib import sha256, shake_256
from itertools import chain
from typing import Any, NamedTuple

from rummy_core.canonical import canonical
from rummy_core.cards import Card

MOST_HANDS = 200
SHUFFLED, SEEDED, STATED = DEAL_KINDS = ("shuffled", "seeded", "stated")
_WORDS = 1 << 32


def secret_of(seed: bytes, hand: int) -> str:
    """The secret of a hand, from the match's 32 random bytes. Hand 0 gives the commitment."""
    for _ in range(MOST_HANDS - hand):
        seed = sha256(seed).digest()
    return seed.hex()


def previous_secret(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def hand_key(match_id: str, hand: int, secret: str, entropy: Sequence[str]) -> bytes:
    facts = {"entropy": list(entropy), "hand": hand, "match_id": match_id, "secret": secret}
    return sha256(canonical(facts)).digest()


def seeded_key(hand: int, secret: str) -> bytes:
    """Owes nothing to the match, so that every match with one seed gets the same cards."""
    return sha256(canonical({"hand": hand, "secret": secret})).digest()


def stream(key: bytes, label: str) -> Iterator[int]:
    """The endless 32-bit words for one purpose."""
    shake = shake_256(key + label.encode("ascii"))
    read, length = 0, 512
    while True:
        # hashlib cannot resume a SHAKE, but a longer digest starts with the shorter one.
        yield from struct.unpack(f">{(length - read) // 4}I", shake.digest(length)[read:])
        read, length = length, length * 2


def below(words: Iterator[int], bound: int) -> int:
    """A number under `bound`. Words from the uneven tail are skipped, so none is favoured."""
    fair = _WORDS - _WORDS % bound
    word = next(words)
    while word >= fair:
        word = next(words)
    return word % bound


def shuffled(cards: Sequence[Card], key: bytes, label: str) -> tuple[Card, ...]:
    order, words = list(cards), stream(key, label)
    for i in range(len(order) - 1, 0, -1):
        j = below(words, i + 1)
        order[i], order[j] = order[j], order[i]
    return tuple(order)


def first_seat(key: bytes, seats: int) -> int:
    """Who starts hand 1, given that hand's key."""
    return below(stream(key, "first"), seats)


class Deal(NamedTuple):
    key: bytes
    first_seat: int
    held: tuple[tuple[Card, ...], ...]
    upcard: Card
    stock: tuple[Card, ...]
    """Top card first."""


def deal(pack: Sequence[Card], key: bytes, seats: int, each: int, first: int) -> Deal:
    order, dealt = shuffled(pack, key, "deal"), seats * each
    held = tuple(order[(seat - first) % seats : dealt : seats] for seat in range(seats))
    return Deal(key, first, held, order[dealt], order[dealt + 1 :])


class Stated(NamedTuple):
    """A first hand that was chosen card by card. All of it is public."""

    hands: tuple[tuple[Card, ...], ...]
    upcard: Card
    stock: tuple[Card, ...]
    """As much of it as was chosen, top card first."""
    first_seat: int

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*chain.from_iterable(self.hands), self.upcard, *self.stock)

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"hands": list(map(list, self.hands)), "stock": list(self.stock)}

    def deal(self, pack: Sequence[Card], key: bytes) -> Deal:
        rest = list(pack)
        for card in self.cards:
            rest.remove(card)
        stock = self.stock + shuffled(rest, key, "deal")
        return Deal(key, self.first_seat, self.hands, self.upcard, stock)
