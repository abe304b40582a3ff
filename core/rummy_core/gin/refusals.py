"""How a move of Gin is refused."""

from rummy_core.refusals import UNKNOWN_MOVE, WRONG_PHASE, ErrorCode

DEADWOOD_TOO_HIGH = ErrorCode("deadwood_too_high", "Deadwood too high")
CARD_JUST_TAKEN = ErrorCode("card_just_taken", "That card was just taken")
ERROR_CODES = (DEADWOOD_TOO_HIGH, CARD_JUST_TAKEN)

NOT_IN_GIN = UNKNOWN_MOVE.template(
    "gin",
    "Gin has no {move:text}; its moves are draw, take, discard and knock, "
    "and by house rule pass and big_gin.",
)
NO_OFFER = UNKNOWN_MOVE.template("no_offer", "This match has no upcard offer, so nobody may pass.")
NO_BIG_GIN = UNKNOWN_MOVE.template("no_big_gin", "This match is played without big gin.")

HAS_CARD = WRONG_PHASE.template(
    "gin_has_card", "You have your card for this turn; now discard or knock."
)
PICK_UP_BEFORE = {
    move: WRONG_PHASE.template(f"gin_{move}", f"Draw or take a card before you {deed}.")
    for move, deed in (("discard", "discard"), ("knock", "knock"), ("big_gin", "go big gin"))
}
ON_OFFER = WRONG_PHASE.template("on_offer", "The upcard is on offer; take {card} or pass.")
BOTH_PASSED = WRONG_PHASE.template("both_passed", "You have both passed {card}; now draw.")
OFFER_OVER = WRONG_PHASE.template(
    "offer_over", "You may pass only while the first upcard is on offer."
)

JUST_TAKEN = CARD_JUST_TAKEN.template(
    "card", "You just took {card} from the pile; discard another card."
)
OVER_LIMIT = DEADWOOD_TOO_HIGH.template(
    "knock", "Discarding {card} leaves deadwood of {deadwood}; a knock needs {limit} or less."
)
NOT_GIN = DEADWOOD_TOO_HIGH.template(
    "gin_only", "Discarding {card} leaves deadwood of {deadwood}; a knock needs 0, which is gin."
)
NOT_BIG_GIN = DEADWOOD_TOO_HIGH.template(
    "big_gin", "Your eleven cards have deadwood of {deadwood}; big gin needs them all melded."
)
