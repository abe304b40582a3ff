"""What a bot is given: its seat's view, and the hand so far as told by the public log."""

from collections.abc import Iterable
from random import Random

from rummy_core.cards import Card
from rummy_core.events import Event
from rummy_core.game import Sight
from rummy_core.match import Match
from rummy_core.moves import Move, PublicMove, read_move
from rummy_core.shuffle import SEEDED


class Onlooker:
    """Follows the public log, and so knows only what anybody at the table could."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._upcard: Card = ""
        self._top: Card = ""
        self._history: list[PublicMove] = []
        self.watch(events)

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            data = event["data"]
            if event["type"] == "move_made":
                move = read_move(data["move"])
                # Every turn ends with a discard, so a take only ever finds the latest one.
                if move.type == "discard":
                    self._top = data["move"]["card"]
                card = self._top if move.type in ("take", "put_back") else move.card
                self._history.append(PublicMove(data["seat"], move, card))
            elif event["type"] == "stock_reshuffled":
                self._history[-1] = self._history[-1]._replace(reshuffled=True)
            elif event["type"] == "hand_dealt":
                self._upcard = self._top = data["upcard"]
                self._history = []

    def sight(self, match: Match, seat: int) -> Sight:
        view = match.game.view(match.hand, seat)
        return Sight(view, self._upcard, tuple(self._history), match.scores, match.options)

    def randomness(self, match: Match) -> Random:
        """Owes nothing to the hand's secret, and repeats, so that `auto` plays the hint."""
        name = match.commitment if match.deal == SEEDED else match.id
        return Random(f"{name} {match.hand_number} {len(self._history)}")


def fallback_move(sight: Sight, rng: Random) -> Move:
    """What is played for a bot that has failed."""
    return read_move(rng.choice(sight.view["legal_moves"]))
