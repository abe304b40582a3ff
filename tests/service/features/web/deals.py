"""Stated deals: positions that read like the game, and a match of people that is dealt one."""

from itertools import chain
from random import Random
from uuid import uuid4

from rummy_core.games import GAMES

GIN_AT_ONCE = {"hands": ["4C 5C 6C 7D 8D 9H TH JH QH 2S"], "upcard": "9D"}
"""Taking the upcard and knocking with the 2S is gin."""

KNOCK_IN_THIRD_TURN = {
    "hands": ["4H 5H 6H 8C 8D JS QS KD 9H 2C", "AC 2H 3D 3S 5S 6D 7H 9C JC QH"],
    "upcard": "4D",
    "stock": "8S KH KC 5D TS",
}
"""Seat 0 draws each time and throws the KD, the KC and the 9H, on which it can knock."""

KINGS, TENS = ["KC", "KD", "KH"], ["TC", "TD", "TS"]
TWO_SETS_AND_A_JOKER = {
    "hands": ["KC KD KH TC TD TS JK 2C 3H 5D 6S 8H AS"],
    "upcard": "4S",
    "stock": "7C",
}


def stated(game, seats=2, *, hands=(), upcard="", stock="", first_seat=0):
    """A whole deal. What is left out is filled from the rest of the pack, alike at every run."""
    rules = GAMES[game]
    hands = [hand.split() for hand in hands] + [[] for _ in range(seats - len(hands))]
    rest = list(rules.pack)
    for card in [*chain(*hands), *upcard.split(), *stock.split()]:
        rest.remove(card)
    Random(0).shuffle(rest)
    for hand in hands:
        hand += [rest.pop() for _ in range(rules.cards_each - len(hand))]
    upcard = upcard or rest.pop()
    return {
        "hands": hands,
        "upcard": upcard,
        "stock": stock.split() + rest,
        "first_seat": first_seat,
    }


def seat_at(app, game, deal, seats=2, names=("Ann", "Bob", "Cy", "Di", "Ed", "Flo"), **body):
    """A match of new people, and the people by seat. Only an app may choose their deal."""
    people = [app.sign_in(uuid4().hex, name=name) for name in names[:seats]]
    players = [person.id for person in people]
    match = app.create(game, players=players, seated=True, deal=deal, **body)
    return people[0].match(match), people


def throws_what_it_draws(person, match):
    drawn = person.move(match, "draw")["hand"]["newest"]
    person.move(match, {"type": "discard", "card": drawn})
    return drawn
