"""Whether an opened seat can still pay all that it owes, by any sequence of plays.

Any sequence can be put in this order: swaps, then the card taken from the pile, then jokers. A swap
on a meld laid in the same sequence gains nothing, as the natural card could have been laid at once.
"""

from collections.abc import Iterator
from itertools import combinations

from rummy_core.cards import JOKER, Card
from rummy_core.rummy.melds import LADDER, Meld, Table, read_meld, steps_of, with_meld
from rummy_core.rummy.pack import Cards, without
from rummy_core.rummy.starters import starters, starters_with


def can_pay(held: Cards, table: Table, owed: Cards) -> bool:
    """`owed` is jokers and at most one natural card, since a turn has one take."""
    if not owed:
        return True
    taken = next((card for card in owed if card != JOKER), None)
    return _with_swaps(held, table, taken, owed.count(JOKER), (0, ""))


def _with_swaps(
    held: Cards, table: Table, taken: Card | None, jokers: int, last: tuple[int, Card]
) -> bool:
    """Swaps are tried in one order only, each after `last`, because their order does not matter."""
    room = sum([meld.room for meld in table])
    for used, gained in _placings(taken, held, table) if taken else [((), 0)]:
        if _jokers_fit(held, used, room + gained, jokers):
            return True
    for number, meld in enumerate(table):
        for card, index in meld.swaps().items() if meld.jokers else ():
            if card in held and (number, card) > last:
                freed = (*without(held, [card]), JOKER)
                after = with_meld(table, number, meld.swapped(card, index))
                unpaid = None if card == taken else taken
                if _with_swaps(freed, after, unpaid, jokers + 1, (number, card)):
                    return True
    return False


def _placings(card: Card, held: Cards, table: Table) -> Iterator[tuple[Cards, int]]:
    """Each way to get `card` down: the cards that it uses, and the room that the table gains."""
    for meld in table:
        if meld.suit == card[1]:
            for bridge in _bridges(card, held, meld):
                yield (*bridge, card), -len(bridge) - 1
        elif (card, None) in meld.lay_offs:
            yield (card,), -1
    for cards in starters_with(card, held):
        yield cards, read_meld(cards).room


def _bridges(card: Card, held: Cards, run: Meld) -> Iterator[Cards]:
    """Each choice of cards that would lengthen the run until `card` fits."""
    ladder, above = LADDER[run.suit], run.low + len(run.cards)
    for step in steps_of(card):
        gap = ladder[above:step] if step >= above else ladder[step + 1 : run.low]
        if run.low <= step < above or len(gap) >= run.room:
            continue
        naturals = [face for face in gap if face in held]
        for count in range(len(naturals), max(len(gap) - held.count(JOKER), 0) - 1, -1):
            for chosen in combinations(naturals, count):
                yield chosen + (JOKER,) * (len(gap) - count)


def _jokers_fit(held: Cards, used: Cards, room: int, owed: int) -> bool:
    """Once `used` has gone down, a joker fits any meld with room, or must start a new one."""
    owed -= used.count(JOKER)
    if owed <= room:
        return True
    held = without(held, used)
    return any(
        _jokers_fit(held, cards, room + read_meld(cards).room, owed) for cards in starters(held)
    )
