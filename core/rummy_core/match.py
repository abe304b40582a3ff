"""A match at one moment: what its log, folded with its secrets, comes to."""

from typing import Any, NamedTuple

from rummy_core.game import Game, Hand, Options, Turn
from rummy_core.messages import Template
from rummy_core.result import Line
from rummy_core.shuffle import SHUFFLED, Stated

NO_HASH = "0" * 64
STATUSES = ("waiting", "playing", "finished")

_FROM_HANDS = Template("score.hands", "Points from hands")


class Seat(NamedTuple):
    player: str | None = None
    bot: str | None = None
    """The level that plays this seat, from the start or since its player resigned."""
    entropy: str = ""
    score: int = 0
    resigned: bool = False
    missed_turns: int = 0
    """How many of its turns in a row the clock has finished."""

    @property
    def empty(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def has_person(self) -> bool:
        return self.player is not None and not self.resigned


class Match(NamedTuple):
    id: str
    game: Game[Any]
    options: Options
    commitment: str
    rematch_of: str | None
    seats: tuple[Seat, ...]
    secret: str
    """The latest hand's secret, hidden until that hand ends; before any deal, the commitment."""
    deals: tuple[int, ...] = ()
    """The `seq` of each `hand_dealt`."""
    first_seat: int = 0
    """Who started hand 1."""
    hand: Hand | None = None
    """The latest. A finished match may have dropped it, since its log gives it back."""
    reshuffles: int = 0
    """How many of this hand's reshuffles the log has recorded."""
    scored: bool = False
    """Whether the log has recorded this hand's end."""
    ending: str | None = None
    """Why the match must end, once that is settled. It becomes `reason` when it is logged."""
    winner: int | None = None
    reason: str | None = None
    seq: int = 0
    hash: str = NO_HASH
    at: int = 0
    """The time of the latest event. Times are milliseconds since 1970."""
    turn_began: int = 0
    hands_won: tuple[int, ...] = ()
    """By seat. Counted only under house rules, whose bonuses need it."""
    deal: str = SHUFFLED
    """One of `DEAL_KINDS`. Any but a shuffled one was chosen, and is no fair shuffle."""
    stated: Stated | None = None

    @property
    def status(self) -> str:
        if self.reason is not None:
            return "finished"
        return "playing" if self.deals else "waiting"

    @property
    def full(self) -> bool:
        return not any(seat.empty for seat in self.seats)

    @property
    def hand_number(self) -> int:
        return len(self.deals)

    @property
    def turn(self) -> Turn | None:
        return None if self.hand is None else self.hand.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([seat.score for seat in self.seats])

    @property
    def totals(self) -> tuple[int, ...] | None:
        """The scores with their bonuses, once the match has been won."""
        working = self.totals_working()
        return tuple([sum(line.points for line in lines) for lines in working]) or None

    def totals_working(self) -> list[list[Line]]:
        """By seat, the lines that add up to its total. Empty until the match has been won."""
        if self.ending != "won" or self.winner is None:
            return []
        working = [[Line(_FROM_HANDS(), seat.score)] for seat in self.seats]
        for seat, lines in enumerate(working if self.hands_won else ()):
            lines += self.game.bonuses(self.options, self.hands_won, self.winner, seat)
        return working

    @property
    def deadline(self) -> int | None:
        seconds: int | None = self.options.get("turn_seconds")
        if seconds is None or self.turn is None:
            return None
        return self.turn_began + 1000 * seconds

    @property
    def assisted(self) -> bool:
        return self.options.get("assist") is not False

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    def with_seat(self, number: int, seat: Seat) -> "Match":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


class Step(NamedTuple):
    """A decision of the referee: the event to log, and the match once it has happened."""

    match: Match
    type: str
    data: dict[str, Any]
    begins_turn: bool = False
