"""The exact search: the heaviest choice of pieces that share no card."""

from collections.abc import Iterable

from rummy_core.rummy.pieces import Masks, Piece

Packed = tuple[float, tuple[Piece, ...]]
_NOTHING: Packed = (0, ())


class Packing:
    """Answers for one hand and for any part of it, and remembers what it has worked out."""

    def __init__(self, weighed: Iterable[tuple[Piece, float]]) -> None:
        self._led_by: dict[int, list[tuple[int, int, float, Piece]]] = {}
        self._leaders = 0
        self._wanted_from: dict[int, int] = {}
        self._known: dict[tuple[int, int, int], Packed] = {}
        for piece, weight in weighed:
            mask = piece.mask
            leader = mask & -mask
            self._led_by.setdefault(leader, []).append((mask, piece.jokers, weight, piece))
            self._leaders |= leader
            self._wanted_from[leader] = self._wanted_from.get(leader, 0) | mask
        wanted = 0
        for leader in sorted(self._led_by, reverse=True):
            wanted = self._wanted_from[leader] = wanted | self._wanted_from[leader]

    @property
    def work(self) -> int:
        """How many parts of the hand have been solved so far."""
        return len(self._known)

    def best(self, hand: Masks) -> Packed:
        return self._best(*hand)

    def best_with(self, hand: Masks, bit: int) -> Packed | None:
        """The best choice that uses the card with this bit, or with no bit a joker."""
        best = None
        for pieces in self._led_by.values():
            for mask, jokers, weight, piece in pieces:
                wanted = mask & bit if bit else jokers
                if wanted and jokers <= hand.jokers and mask & hand.once == mask:
                    score, chosen = self.best(hand.less(mask, jokers))
                    if best is None or score + weight > best[0]:
                        best = score + weight, (piece, *chosen)
        return best

    def _best(self, once: int, twice: int, jokers: int) -> Packed:
        """The lowest card that can lead a piece either leads one or is left out."""
        leaders = once & self._leaders
        if not leaders:
            return _NOTHING
        leader = leaders & -leaders
        # Forgetting what no later piece wants lets different choices so far share one answer.
        once &= self._wanted_from[leader]
        twice &= once
        key = once, twice, jokers
        best = self._known.get(key)
        if best is None:
            best = self._best(once ^ leader, twice, jokers)
            for mask, needed, weight, piece in self._led_by[leader]:
                if needed <= jokers and mask & once == mask:
                    doubled = twice & mask
                    rest = self._best(once ^ mask ^ doubled, twice ^ doubled, jokers - needed)
                    if rest[0] + weight > best[0]:
                        best = rest[0] + weight, (piece, *rest[1])
            self._known[key] = best
        return best
