"""How the referee says no: a stable code for programs and a sentence for players."""

from typing import Any, Literal, NamedTuple

from rummy_core.messages import Message, Template, data_of


class Rule(NamedTuple):
    """Something that a request can break. Clients depend on `code`, so it never changes."""

    code: str
    title: str
    kind: Literal["illegal", "not_now", "not_allowed"] = "illegal"

    def template(self, variant: str, english: str) -> "RefusalTemplate":
        """One way to break the rule. Call the result with its params for a `Refusal` to raise."""
        return RefusalTemplate(self, Template(self.code, english, variant))


class Refusal(Exception):
    def __init__(self, rule: Rule, detail: str) -> None:
        super().__init__(rule, detail)
        self.rule = rule
        self.detail = detail

    @property
    def code(self) -> str:
        return self.rule.code

    @property
    def params(self) -> dict[str, Any]:
        """Its `variant` and the values in `detail`; empty if that came from no template."""
        params: dict[str, Any] = data_of(self.detail)["params"]
        return params

    def then(self, *more: Message) -> "Refusal":
        """This refusal, made from a template, with more sentences after it."""
        assert isinstance(self.detail, Message)
        return Refusal(self.rule, self.detail.then(*more))

    def __str__(self) -> str:
        return self.detail


class RefusalTemplate(NamedTuple):
    rule: Rule
    detail: Template

    def __call__(self, /, **values: Any) -> Refusal:
        return Refusal(self.rule, self.detail(**values))


def quoted(value: object, most: int = 40) -> str:
    """Untrusted input made safe to repeat in a message: escaped, and cut short."""
    text = repr(value)
    return text if len(text) <= most else text[: most - 1] + "…"


UNKNOWN_CARD = Rule("unknown_card", "Unknown card")
UNKNOWN_MOVE = Rule("unknown_move", "Unknown move")
IMPOSSIBLE_HAND = Rule("impossible_hand", "No such hand of cards")
CARD_NOT_HELD = Rule("card_not_held", "Card not held")
WRONG_PHASE = Rule("wrong_phase", "Wrong phase of the turn", "not_now")
NOT_YOUR_TURN = Rule("not_your_turn", "Not your turn", "not_now")
HAND_OVER = Rule("hand_over", "The hand is over", "not_now")

INVALID_OPTIONS = Rule("invalid_options", "Invalid match options")
INVALID_ENTROPY = Rule("invalid_entropy", "Invalid entropy")
INVALID_SEAT = Rule("invalid_seat", "Invalid seat")
ASSIST_OFF = Rule("assist_off", "Help is switched off", "not_allowed")
MATCH_FULL = Rule("match_full", "The match is full", "not_now")
ALREADY_SEATED = Rule("already_seated", "Already seated", "not_now")
SEAT_EMPTY = Rule("seat_empty", "A seat is empty", "not_now")
NOT_STARTED = Rule("not_started", "The match has not started", "not_now")
ALREADY_STARTED = Rule("already_started", "The match has started", "not_now")
MATCH_OVER = Rule("match_over", "The match is over", "not_now")
ALREADY_RESIGNED = Rule("already_resigned", "The seat has resigned", "not_allowed")
NOT_DUE = Rule("not_due", "Not due", "not_now")

# Those that more than one module raises.
HAND_HAS_ENDED = HAND_OVER.template("this_hand", "This hand has ended.")
NOT_HELD = CARD_NOT_HELD.template("card", "You do not hold {card}.")
HAS_A_SEAT = ALREADY_SEATED.template("seat", "You already have seat {number} in this match.")
