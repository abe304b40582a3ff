"""What a move can break in Rummy alone."""

from rummy_core.refusals import ErrorCode

INVALID_MELD = ErrorCode("invalid_meld", "Not a meld")
NOT_OPENED = ErrorCode("not_opened", "The seat has not opened")
ALREADY_OPENED = ErrorCode("already_opened", "The seat has already opened")
OPENING_TOO_LOW = ErrorCode("opening_too_low", "Opening too low")
NO_SUCH_MELD = ErrorCode("no_such_meld", "No such meld")
DOES_NOT_FIT = ErrorCode("does_not_fit", "The card does not fit")
CARD_OWED = ErrorCode("card_owed", "A card is owed to the table")
DEAD_END = ErrorCode("dead_end", "What is owed could not be paid")
NOTHING_TO_PUT_BACK = ErrorCode("nothing_to_put_back", "Nothing to put back")
MUST_DRAW = ErrorCode("must_draw", "The seat must draw")

ERROR_CODES = (
    INVALID_MELD,
    NOT_OPENED,
    ALREADY_OPENED,
    OPENING_TOO_LOW,
    NO_SUCH_MELD,
    DOES_NOT_FIT,
    CARD_OWED,
    DEAD_END,
    NOTHING_TO_PUT_BACK,
    MUST_DRAW,
)
