"""How the referee says no: a stable code for programs and a sentence for players."""

from typing import Any, Literal, NamedTuple

from rummy_core.messages import Message, Template, data_of


class ErrorCode(NamedTuple):
    """Something that a request can break. Clients depend on `code`, so it never changes."""

    code: str
    title: str
    kind: Literal["illegal", "not_now", "not_allowed"] = "illegal"

    def template(self, variant: str, english: str) -> "RefusalTemplate":
        """One cause of the error. Call the result with its params for a `Refusal` to raise."""
        return RefusalTemplate(self, Template(self.code, english, variant))


class Refusal(Exception):
    def __init__(self, error_code: ErrorCode, detail: str) -> None:
        super().__init__(error_code, detail)
        self.error_code = error_code
        self.detail = detail

    @property
    def code(self) -> str:
        return self.error_code.code

    @property
    def params(self) -> dict[str, Any]:
        """Its `variant` and the values in `detail`; empty if that came from no template."""
        params: dict[str, Any] = data_of(self.detail)["params"]
        return params

    def then(self, *more: Message) -> "Refusal":
        """This refusal, made from a template, with more sentences after it."""
        assert isinstance(self.detail, Message)
        return Refusal(self.error_code, self.detail.then(*more))

    def __str__(self) -> str:
        return self.detail


class RefusalTemplate(NamedTuple):
    error_code: ErrorCode
    detail: Template

    def __call__(self, /, **values: Any) -> Refusal:
        return Refusal(self.error_code, self.detail(**values))


def quoted(value: object, most: int = 40) -> str:
    """Untrusted input made safe to repeat in a message: escaped, and cut short."""
    text = repr(value)
    return text if len(text) <= most else text[: most - 1] + "…"


UNKNOWN_CARD = ErrorCode("unknown_card", "Unknown card")
UNKNOWN_MOVE = ErrorCode("unknown_move", "Unknown move")
IMPOSSIBLE_HAND = ErrorCode("impossible_hand", "No such hand of cards")
CARD_NOT_HELD = ErrorCode("card_not_held", "Card not held")
WRONG_PHASE = ErrorCode("wrong_phase", "Wrong phase of the turn", "not_now")
NOT_YOUR_TURN = ErrorCode("not_your_turn", "Not your turn", "not_now")
HAND_OVER = ErrorCode("hand_over", "The hand is over", "not_now")

INVALID_OPTIONS = ErrorCode("invalid_options", "Invalid match options")
INVALID_DEAL = ErrorCode("invalid_deal", "Invalid deal")
INVALID_ENTROPY = ErrorCode("invalid_entropy", "Invalid entropy")
INVALID_SEAT = ErrorCode("invalid_seat", "Invalid seat")
ASSIST_OFF = ErrorCode("assist_off", "Help is switched off", "not_allowed")
MATCH_FULL = ErrorCode("match_full", "The match is full", "not_now")
ALREADY_SEATED = ErrorCode("already_seated", "Already seated", "not_now")
SEAT_EMPTY = ErrorCode("seat_empty", "A seat is empty", "not_now")
NOT_STARTED = ErrorCode("not_started", "The match has not started", "not_now")
ALREADY_STARTED = ErrorCode("already_started", "The match has started", "not_now")
MATCH_OVER = ErrorCode("match_over", "The match is over", "not_now")
ALREADY_RESIGNED = ErrorCode("already_resigned", "The seat has resigned", "not_allowed")
NOT_DUE = ErrorCode("not_due", "Not due", "not_now")

# Those that more than one module raises.
HAND_HAS_ENDED = HAND_OVER.template("this_hand", "This hand has ended.")
NOT_HELD = CARD_NOT_HELD.template("card", "You do not hold {card}.")
HAS_A_SEAT = ALREADY_SEATED.template("seat", "You already have seat {number} in this match.")
MUST_DISCARD = WRONG_PHASE.template("discard", "You have your card for this turn; now discard.")
