"""The rules again, slowly and with none of the engine's code, for the solver to be held against."""

from functools import cache
from itertools import combinations

RANKS, SUITS, JOKER = "A23456789TJQK", "CDHS", "JK"
PIPS = dict(zip(RANKS, (11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))
STEPS = RANKS + "A"


def value(cards):
    return sum(20 if card == JOKER else PIPS[card[0]] for card in cards)


def less(cards, gone):
    rest = list(cards)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(sorted(rest))


def holds(cards, wanted):
    return all(wanted.count(card) <= cards.count(card) for card in wanted)


def fillings(faces, lengths, hand):
    """Every choice of two or more of `faces` from the hand, with jokers up to each length."""
    naturals = [face for face in faces if face in hand]
    for length in lengths:
        for count in range(max(2, length - hand.count(JOKER)), length + 1):
            for chosen in combinations(naturals, count):
                yield chosen, length


def melds_in(hand):
    """Each meld as (cards, points, suit or None, first step)."""
    for rank in RANKS:
        for chosen, length in fillings([rank + suit for suit in SUITS], (3, 4), hand):
            yield chosen + (JOKER,) * (length - len(chosen)), PIPS[rank] * length, None, 0
    for suit in SUITS:
        most = sum(card[1] == suit or card == JOKER for card in hand)
        for low, above in combinations(range(len(STEPS) + 1), 2):
            if 3 <= above - low <= min(13, most):
                faces = [rank + suit for rank in STEPS[low:above]]
                points = value(faces) - (10 if low == 0 else 0)
                for chosen, _ in fillings(faces, [len(faces)], hand):
                    yield tuple(f if f in chosen else JOKER for f in faces), points, suit, low


def leftovers(hand):
    """For every choice of melds, what it leaves and the most points with which it does."""
    most = {tuple(sorted(hand)): 0}
    for cards, points, _, _ in melds_in(hand):
        # Twice over, since a hand can hold the same meld twice.
        for _ in range(2):
            for left, made in list(most.items()):
                if len(cards) <= len(left) and holds(left, cards):
                    rest = less(left, cards)
                    most[rest] = max(most.get(rest, 0), made + points)
    return most


def can_open(hand, opening, including=None):
    return any(
        points > 0
        and (points >= opening or len(left) <= 1)
        and (including is None or left.count(including) < hand.count(including))
        for left, points in leftovers(hand).items()
    )


def changes(meld):
    """Each (card, meld after, whether a joker is freed) for one meld on the table."""
    cards, suit, low = meld
    if suit is None:
        rank = next(card[0] for card in cards if card != JOKER)
        missing = [rank + other for other in SUITS if rank + other not in cards]
        for card in [*missing, JOKER] if len(cards) < 4 else ():
            yield card, (tuple(sorted((*cards, card))), None, 0), False
        for card in missing if JOKER in cards else ():
            yield card, (less((*cards, card), [JOKER]), None, 0), True
        return
    if len(cards) < 13 and low > 0:
        for card in (STEPS[low - 1] + suit, JOKER):
            yield card, ((card, *cards), suit, low - 1), False
    if len(cards) < 13 and low + len(cards) < len(STEPS):
        for card in (STEPS[low + len(cards)] + suit, JOKER):
            yield card, ((*cards, card), suit, low), False
    for index, laid in enumerate(cards):
        if laid == JOKER:
            card = STEPS[low + index] + suit
            yield card, ((*cards[:index], card, *cards[index + 1 :]), suit, low), True


def can_pay(hand, table, owed):
    """Tries every sequence of plays. `table` lists (cards, suit or None, first step)."""

    @cache
    def search(hand, table, owed):
        if not owed:
            return True
        for number, meld in enumerate(table):
            for card, after, freed in changes(meld):
                if card in hand:
                    joker = (JOKER,) * freed
                    others = (*table[:number], after, *table[number + 1 :])
                    if search(less(hand + joker, [card]), others, less(owed + joker, [card])):
                        return True
        return any(
            search(less(hand, cards), (*table, (cards, suit, low)), less(owed, cards))
            for cards, _, suit, low in melds_in(hand)
        )

    return search(tuple(sorted(hand)), tuple(table), tuple(sorted(owed)))
