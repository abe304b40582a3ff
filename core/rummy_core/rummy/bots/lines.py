"""The parts of a plan that are worth pricing, from laying nothing to laying all."""

from collections.abc import Iterator
from itertools import combinations

from rummy_core.cards import JOKER
from rummy_core.moves import Move
from rummy_core.rummy.bots.plans import Plan, Step, cards_in, played
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.position import Position

Chosen = frozenset[int]


def lines_of(position: Position, plan: Plan | None) -> Iterator[tuple[list[Move], Position]]:
    """Plays that leave nothing owed, and where they lead. The first lays as little as it may."""
    steps, seen = _Steps(position, plan), set()
    for choice in steps.choices():
        chosen = steps.completed(choice)
        if chosen not in seen:
            seen.add(chosen)
            moves = steps.moves(chosen)
            if (after := played(position, moves)) and not after.owed:
                yield moves, after


class _Steps:
    """A plan's steps by number, with each meld of an opening as a step of its own."""

    def __init__(self, position: Position, plan: Plan | None) -> None:
        self._position = position
        self._steps: list[Step] = list(plan.steps) if plan else []
        self._melds = (self._steps[0][0].melds or ()) if self._steps else ()
        if self._melds:
            self._steps[:1] = [(Move("meld", cards=cards),) for cards in self._melds]
        self._cards = [cards_in(step) for step in self._steps]
        self._swaps = {n for n, step in enumerate(self._steps) if step[0].type == "swap_joker"}

    def choices(self) -> Iterator[Chosen]:
        yield frozenset()
        every = frozenset(range(len(self._steps)))
        least, *others = self._openings() or [self._paying()]
        yield from (least, *others)
        yield least | {n for n in every - self._swaps if JOKER not in self._cards[n]}
        yield every - {n for n in every if self._cards[n] == (JOKER,)}
        yield every
        if not self._melds:
            yield from (least | {n} for n in sorted(every))

    def completed(self, choice: Chosen) -> Chosen:
        """With the swaps that its jokers need, and steps that use the jokers that it frees."""
        held, _, owed, _ = self._position
        chosen, later = set(choice), range(len(self._melds), len(self._steps))
        jokers = [cards.count(JOKER) for cards in self._cards]
        spare = held.count(JOKER) - sum([jokers[n] for n in chosen]) + len(chosen & self._swaps)
        debt = owed.count(JOKER) + len(chosen & self._swaps)
        debt -= sum([jokers[n] for n in chosen if n in later])
        for n in later:
            if n not in chosen and (spare < 0 if n in self._swaps else debt > 0 and jokers[n]):
                chosen.add(n)
                gained = (n in self._swaps) - jokers[n]
                spare, debt = spare + gained, debt + gained
        return frozenset(chosen)

    def moves(self, chosen: Chosen) -> list[Move]:
        melds = tuple([cards for n, cards in enumerate(self._melds) if n in chosen])
        later = [move for n in sorted(chosen) if n >= len(self._melds) for move in self._steps[n]]
        return [Move("open", melds=melds), *later] if melds else later

    def _openings(self) -> list[Chosen]:
        """The two that show fewest jokers, and then fewest cards."""
        enough = []
        for count in range(1, len(self._melds) + 1):
            for chosen in combinations(range(len(self._melds)), count):
                cards = [card for n in chosen for card in self._melds[n]]
                points = sum([read_meld(self._melds[n]).points for n in chosen])
                if points >= self._position.opening and set(self._position.owed) <= set(cards):
                    enough.append(((cards.count(JOKER), len(cards)), chosen))
        return [frozenset(chosen) for _, chosen in sorted(enough)[:2]]

    def _paying(self) -> Chosen:
        """The first step with the card that was taken from the pile."""
        taken = set(self._position.owed) - {JOKER}
        return frozenset([n for n, cards in enumerate(self._cards) if taken & set(cards)][:1])
