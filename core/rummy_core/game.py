"""The one interface behind which every game stands, for live play, bots, replay and audit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from rummy_core.cards import Card
from rummy_core.messages import data_of
from rummy_core.moves import Json, Move, PublicMove
from rummy_core.refusals import ErrorCode
from rummy_core.result import Line, Result, Shown
from rummy_core.shuffle import Deal

if TYPE_CHECKING:
    from rummy_core.critic import Critic
    from rummy_core.yardstick import Yardstick

Options = Mapping[str, Any]
LEVELS = ("easy", "medium", "hard")
FIRST_VERSION = 1
"""Of each bot: that of release 0.1.0, whose logs name none."""


class Turn(NamedTuple):
    seat: int
    phase: Literal["draw", "play"]


class Hand(Protocol):
    """One deal, at one moment. It is immutable and knows every card, so no bot may hold one."""

    @property
    def turn(self) -> Turn | None:
        """None once the hand has ended."""

    @property
    def stock(self) -> tuple[Card, ...]:
        """Top card first."""

    @property
    def pile(self) -> tuple[Card, ...]:
        """Top card last."""

    @property
    def last_move(self) -> PublicMove | None:
        """The latest move, in canonical form."""

    @property
    def reshuffles(self) -> int: ...

    @property
    def result(self) -> Result | None: ...

    def legal_moves(self) -> Sequence[Move]:
        """Moves for the seat whose turn it is: at least one, until the hand has ended."""

    def play(self, move: Move) -> Self:
        """The hand after a move by the seat whose turn it is, or a `Refusal`."""

    def abandon(self) -> Self:
        """The hand cut short."""

    def shown(self) -> tuple[Shown, ...]:
        """Every seat's cards as they stand. Only for a hand that has since ended."""


class Sight(NamedTuple):
    """All that a bot may know."""

    view: Json
    upcard: Card
    history: Sequence[PublicMove]
    scores: tuple[int, ...]
    options: Options


class Advice(NamedTuple):
    move: Move
    reason: str

    def to_json(self) -> Json:
        return {"move": self.move.to_json(), "reason": self.reason, **data_of(self.reason)}


class Choice(NamedTuple):
    """An option of one game."""

    default: int
    allowed: tuple[int, ...]


class HouseRule(NamedTuple):
    """An option that departs from the standard game, and is logged only when it does."""

    standard: int | None
    allowed: range | None
    """None for a rule that is on or off."""
    meaning: str


class Luck(NamedTuple):
    """How much of a result is chance, in points of rating. Stored ratings depend on it."""

    one_hand: float
    """The rating model's beta for a match of one hand."""
    halving_target: float
    """The target at which luck's variance is half that of one hand."""

    def beta(self, target: int | None) -> float:
        return self.one_hand / sqrt(1 + (target or 0) / self.halving_target)


Bot = Callable[[Sight, Random], Move]
H = TypeVar("H", bound=Hand)


@dataclass(frozen=True)
class Game(Generic[H]):
    name: str
    seats: range
    pack: tuple[Card, ...]
    cards_each: int
    usual_target: int
    options: Mapping[str, Choice]
    error_codes: tuple[ErrorCode, ...]
    """What a move can break in this game alone."""
    start: Callable[[Deal, Options], H]
    view: Callable[[H, int | None], Json]
    """What a seat, or with None a spectator, may see."""
    own_fields: tuple[str, ...]
    """The fields that this game adds to a view about the viewer's own cards."""
    to_snapshot: Callable[[H], Json]
    """JSON in which `held` (by seat), `stock` and `pile` are cards joined by spaces."""
    from_snapshot: Callable[[Json], H]
    bots: Mapping[str, Bot]
    bot_versions: Mapping[str, Mapping[int, Bot]]
    """By level, every version that a log may name. The highest is the one in `bots`."""
    advise: Callable[[Sight, Random], Advice]
    """The hard bot's move, and why."""
    critic: "Critic"
    yardstick: "Yardstick[H]"
    luck: Luck
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    presets: Mapping[str, Options] = field(default_factory=dict)
    """Well-known sets of house rules, by name."""
    bonuses: Callable[[Options, Sequence[int], int, int], Sequence[Line]] = lambda *_: ()
    """What a seat adds to its score in a match that was won, given the options, the hands that
    each seat won, the winner and the seat."""

    def version_of(self, level: str) -> int:
        return max(self.bot_versions[level])


def public_view(hand: Hand, seat: int | None) -> Json:
    """The start of every game's view. The game adds `seats` and a seat's own cards."""
    turn, pile, last_move, result = hand.turn, hand.pile, hand.last_move, hand.result
    legal = hand.legal_moves() if turn and turn.seat == seat else ()
    return {
        "you": seat,
        "turn": turn and {"seat": turn.seat, "phase": turn.phase},
        "cards": None,
        "newest": None,
        "arrangement": None,
        "stock": len(hand.stock),
        "pile": {"top": pile[-1] if pile else None, "count": len(pile)},
        "last_move": last_move and last_move.to_json(),
        "legal_moves": [move.to_json() for move in legal],
        "result": result and result.to_json(),
    }
