"""Random Rummy positions that are hard to solve: few ranks or suits, many jokers, a full table."""

from collections import Counter

from rummy_core.cards import JOKER, RANKS, SUITS
from rummy_core.rummy.melds import LADDER, read_meld
from rummy_core.rummy.pack import COPIES, in_order
from rummy_core.rummy.position import Position


def crowded_hand(rng, size, pack=COPIES):
    """Cards from a few neighbouring ranks, around the ace too, with any number of jokers."""
    jokers = rng.randint(0, min(pack[JOKER], size))
    while True:
        first, suits = rng.randrange(13), rng.sample(SUITS, rng.randint(1, 4))
        ranks = (RANKS * 2)[first : first + rng.randint(2, 13)]
        pool = [rank + suit for rank in ranks for suit in suits for _ in range(pack[rank + suit])]
        if len(pool) >= size - jokers:
            return in_order(rng.sample(pool, size - jokers) + [JOKER] * jokers)


def crowded_position(rng, size, most_melds):
    """An opened seat that owes something, which it may or may not be able to pay."""
    pack, table = Counter(COPIES), []
    full, wild, wanted = rng.random() < 0.5, rng.random() * 0.4, rng.randint(1, most_melds)
    for _ in range(4 * wanted):
        faces = _faces(rng, full)
        cards = tuple(JOKER if n > 1 and rng.random() < wild else c for n, c in enumerate(faces))
        if len(table) < wanted and Counter(cards) <= pack and pack.total() > size + 30:
            table.append(read_meld(cards))
            pack -= Counter(cards)
    if not table:
        return crowded_position(rng, size, most_melds)
    freeing = {card for meld in table for card in meld.swaps() if pack[card]}
    chosen = [card for card in sorted(freeing) if rng.random() < 0.7][: size - 1]
    held = in_order((*chosen, *crowded_hand(rng, size - len(chosen), pack - Counter(chosen))))
    taken = [card for card in [rng.choice(held)] if card != JOKER]
    owed = taken + [JOKER] * rng.randint(0 if taken else 1, held.count(JOKER))
    if owed[1:] and rng.random() < 0.3:
        del owed[0]
    return Position(held, tuple(table), tuple(owed), opening=0)


def _faces(rng, full):
    if rng.random() < (0.85 if full else 0.5):
        rank = rng.choice(RANKS)
        return [rank + suit for suit in rng.sample(SUITS, 4 if full else rng.randint(3, 4))]
    length = rng.randint(11, 13) if full else rng.randint(3, 6)
    low = rng.randint(0, 14 - length)
    return LADDER[rng.choice(SUITS)][low : low + length]
