"""Deals that somebody chose: a whole match by a seed, or its first hand card by card."""

from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from rummy_core.cards import JOKER, Card, read_card
from rummy_core.game import Game
from rummy_core.moves import Json
from rummy_core.refusals import INVALID_DEAL, Refusal, quoted
from rummy_core.shuffle import SEEDED, Stated

LONGEST_SEED = 255

_invalid = INVALID_DEAL.template
_FORM = _invalid("form", "A deal has either a seed, or hands and an upcard.")
_UNKNOWN = _invalid("field", "A deal has no field {field:text}.")
_SEED = _invalid("seed", "A seed is a text of 1 to {most} characters.")
_HANDS = _invalid("hands", "The deal needs a list of {seats} hands, one for each seat.")
_NOT_A_HAND = _invalid("hand", "The hand of seat {number} must be a list of cards.")
_HAND_SIZE = _invalid("hand_size", "Seat {number} must be dealt {each} cards, not {count}.")
_STOCK = _invalid("stock", "The stock must be a list of at most {most} cards.")
_FIRST_SEAT = _invalid("first_seat", "The first_seat must be from 0 to {last}, not {text}.")
_NOT_A_CARD = _invalid("card", "The deal has {text}, which is not a card such as 7H.")
_NO_JOKERS = _invalid("joker", "The deal has a joker (JK), and {game:text} is played without.")
_TOO_OFTEN = _invalid("copies", "The deal has {card} {count} times, and the game has {copies}.")


class ChosenDeal(NamedTuple):
    logged: str | Json
    """For `seating.create`. It holds no secret."""
    seed: bytes | None
    """The match's 32 bytes, for `secret_of`. None if they are to be drawn at random."""


def read_deal(game: Game[Any], seats: int, asked: object) -> ChosenDeal:
    """From the `deal` of a request, which may be untrusted. A null is a field left out."""
    if not isinstance(asked, Mapping):
        raise _FORM()
    given = {name: value for name, value in asked.items() if value is not None}
    for name in given:
        if name not in ("seed", *Stated._fields):
            raise _UNKNOWN(field=quoted(name))
    if "seed" not in given:
        return ChosenDeal(read_stated(game, seats, given).to_json(), None)
    if len(given) > 1:
        raise _FORM()
    return ChosenDeal(SEEDED, seed_of(given["seed"]))


def seed_of(text: object) -> bytes:
    """A refusal never repeats the text, which gives every card away."""
    if not isinstance(text, str) or not 1 <= len(text) <= LONGEST_SEED:
        raise _SEED(most=LONGEST_SEED)
    try:
        return sha256(b"rummy-deal/1\n" + text.encode()).digest()
    except UnicodeEncodeError:
        raise _SEED(most=LONGEST_SEED) from None


def read_stated(game: Game[Any], seats: int, deal: object) -> Stated:
    if not isinstance(deal, Mapping) or not {"hands", "upcard"} <= deal.keys():
        raise _FORM()
    hands, stock, first = deal["hands"], deal.get("stock", []), deal.get("first_seat", 0)
    if not isinstance(hands, list | tuple) or len(hands) != seats:
        raise _HANDS(seats=seats)
    for number, hand in enumerate(hands):
        if not isinstance(hand, list | tuple):
            raise _NOT_A_HAND(number=number)
        if len(hand) != game.cards_each:
            raise _HAND_SIZE(number=number, each=game.cards_each, count=len(hand))
    # A stock that is only a little too long is refused below, by the card that it repeats.
    if not isinstance(stock, list | tuple) or len(stock) > len(game.pack):
        raise _STOCK(most=len(game.pack) - seats * game.cards_each - 1)
    if type(first) not in (int, float) or first not in range(seats):
        raise _FIRST_SEAT(last=seats - 1, text=quoted(first))
    held = tuple(tuple(map(_card, hand)) for hand in hands)
    stated = Stated(held, _card(deal["upcard"]), tuple(map(_card, stock)), int(first))
    for card, count in Counter(stated.cards).items():
        if card == JOKER and JOKER not in game.pack:
            raise _NO_JOKERS(game=game.name)
        if count > (copies := game.pack.count(card)):
            raise _TOO_OFTEN(card=card, count=count, copies=copies)
    return stated


def _card(text: object) -> Card:
    try:
        return read_card(text if isinstance(text, str) else "")
    except Refusal:
        raise _NOT_A_CARD(text=quoted(text)) from None
