"""Refereeing a hand whose secret is not out yet.

The hidden cards are made up, and are moved about as play shows where they must have been. The
game's own rules then judge all that is public, with no second copy of them to drift.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from rummy_core.cards import JOKER, Card
from rummy_core.events import Event
from rummy_core.match import Match, Step
from rummy_core.moves import Move, read_move
from rummy_core.refusals import Refusal, quoted
from rummy_core.replay import BadEvent
from rummy_core.shuffle import deal

NO_SECRET = ""
"""Stands in `Match.secret` while the hand is face down."""

NEED_HIDDEN_CARDS = frozenset({"deadwood_too_high", "dead_end"})
"""Refusals that made-up cards can earn where the real ones did not."""

# No turn has more plays than the packs have cards.
_LONGEST_TURN = 256
_NOT_PLAYS = ("draw", "take", "pass", "put_back", "discard")


def is_face_down(match: Match) -> bool:
    return match.secret == NO_SECRET


class FaceDown:
    def __init__(self) -> None:
        self._seen: list[Counter[Card]] = []
        """By seat, the cards that the whole table knows it to hold."""
        self._to_come: list[Card] = []
        """What is left of a stated stock, top card first."""

    def deal(self, step: Step, event: Event) -> Step:
        """The deal again, with the log's word taken for what only the secret can confirm."""
        match, data = step.match, event["data"]
        if match.stated and match.hand_number == 1:
            self._seen = list(map(Counter, match.stated.hands))
            self._to_come = list(match.stated.stock)
            return step
        game, seats, upcard = match.game, len(match.seats), data["upcard"]
        first = data["first_seat"] if match.hand_number == 1 else step.data["first_seat"]
        if first not in range(seats):
            raise BadEvent(event["seq"], f"This match has no seat {first}.")
        if upcard not in game.pack:
            raise BadEvent(event["seq"], f"The pack holds no {quoted(upcard)}.")
        rest = list(game.pack)
        rest.remove(upcard)
        dealt = deal(rest, b"", seats, game.cards_each, first)
        dealt = dealt._replace(upcard=upcard, stock=(dealt.upcard, *dealt.stock))
        match = match._replace(hand=game.start(dealt, match.options))
        if match.hand_number == 1:
            match = match._replace(first_seat=first)
        self._seen, self._to_come = [Counter() for _ in range(seats)], []
        said = step.data | {"first_seat": first, "upcard": upcard}
        return step._replace(match=match, data=said)

    def supply(self, match: Match, events: Sequence[Event], seq: int) -> Match:
        """Gives the seat on turn what it plays from event `seq` on, if it can be holding that."""
        if match.turn is None:
            return match
        seat = match.turn.seat
        wanted = list(_unexplained(_rest_of_turn(events, seq), self._seen[seat]))
        if not wanted:
            return match
        saved = match.game.to_snapshot(match.hand)
        hidden = [cards.split() for cards in saved["held"]]
        for cards, seen in zip(hidden, self._seen, strict=True):
            for card in seen.elements():
                cards.remove(card)
        pool = [card for cards in hidden for card in cards] + saved["stock"].split()
        given: list[Card] = []
        for card in wanted:
            if card in pool and len(given) < len(hidden[seat]):
                pool.remove(card)
                given.append(card)
        spare = iter(pool)
        for number, seen in enumerate(self._seen):
            own = given if number == seat else []
            cards = [*seen.elements(), *own, *islice(spare, len(hidden[number]) - len(own))]
            saved["held"][number] = " ".join(cards)
        saved["stock"] = " ".join(spare)
        return match._replace(hand=match.game.from_snapshot(saved))

    def note(self, match: Match) -> None:
        """Remembers what the move just made showed of its seat's cards."""
        assert match.hand is not None
        assert match.hand.last_move is not None
        seat, move, card, _ = match.hand.last_move
        if move.type == "draw" and self._to_come:
            self._seen[seat][self._to_come.pop(0)] += 1
        elif move.type == "take":
            self._seen[seat] += Counter([card or ""])
        else:
            self._seen[seat] -= Counter([card] if card else _played(move))
        if move.type == "swap_joker":
            self._seen[seat][JOKER] += 1


def _played(move: Move) -> list[Card]:
    if move.card:
        return [move.card]
    return [card for meld in move.melds or [move.cards or ()] for card in meld]


def _rest_of_turn(events: Sequence[Event], seq: int) -> Iterator[Move]:
    """Later plays count too, since they are what shows that an earlier one was no dead end."""
    for event in events[seq - 1 : seq - 1 + _LONGEST_TURN]:
        if event["type"] == "move_made":
            try:
                move = read_move(event["data"]["move"])
            except Refusal:
                return
            if move.type in _NOT_PLAYS and event["seq"] > seq:
                return
            yield move


def _unexplained(moves: Iterator[Move], seen: Counter[Card]) -> Iterator[Card]:
    """The cards of these moves that must come from the seat's hidden ones."""
    seen = seen.copy()
    for move in moves:
        for card in _played(move):
            if seen[card]:
                seen[card] -= 1
            else:
                yield card
        if move.type == "swap_joker":
            seen[JOKER] += 1
        elif move.type in _NOT_PLAYS:
            return
