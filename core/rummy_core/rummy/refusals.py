"""How a move of Rummy is refused."""

from rummy_core.messages import Template
from rummy_core.refusals import CARD_NOT_HELD, UNKNOWN_MOVE, WRONG_PHASE
from rummy_core.rummy import rules

NOT_IN_RUMMY = UNKNOWN_MOVE.template(
    "rummy",
    "Rummy has no such move; its moves are draw, take, put_back, open, meld, lay_off, "
    "swap_joker and discard.",
)
HAS_CARD = WRONG_PHASE.template(
    "rummy_has_card", "You have your card for this turn; now play to the table or discard."
)
HAS_OWED_CARD = WRONG_PHASE.template("rummy_has_owed_card", "You have your card for this turn.")
DRAW_FIRST = WRONG_PHASE.template("rummy_draw_first", "Start your turn by drawing a card.")
PICK_UP_FIRST = WRONG_PHASE.template(
    "rummy_no_card", "Start your turn by drawing or taking a card."
)
PUT_BACK_OFTEN = rules.MUST_DRAW.template(
    "put_back", "You have put that card back {times} times; now draw."
)
NOT_JUST_TAKEN = rules.NOTHING_TO_PUT_BACK.template(
    "not_taken", "Only a card taken from the pile can be put back, and only as your very next move."
)
TOO_MANY = CARD_NOT_HELD.template("too_many", "That is {count} cards, and you hold {held}.")
TOO_MANY_COPIES = CARD_NOT_HELD.template(
    "copies", "That uses {card} {count} times; you hold {held}."
)

_invalid = rules.INVALID_MELD.template
MELD_SIZE = _invalid("size", "A meld has {min} to {max} cards, not {count}.")
FEW_NATURALS = _invalid(
    "naturals", "{cards} is not a meld: it needs two cards that are not jokers."
)
MANY_JOKERS = _invalid("jokers", "{cards} is not a meld: the game has only {jokers} jokers.")
MIXED = _invalid("mixed", "{cards} is not a meld: a set has one rank, and a run has one suit.")
TWICE_IN = {
    "set": _invalid("twice_in_set", "{cards} is not a set: it has {card} twice."),
    "run": _invalid("twice_in_run", "{cards} is not a run: it has {card} twice."),
}
LONG_SET = _invalid("long_set", "{cards} is not a set: a set has {most} cards at most.")
ACE_IN_MIDDLE = _invalid("ace", "K-A-2 is not a run: an ace is low or high, never in the middle.")
GAPS = _invalid("gaps", "{cards} is not a run: it lacks {gaps:cards}.")
GAPS_PAST_JOKERS = _invalid(
    "gaps_past_jokers",
    "{cards} is not a run: it lacks {gaps:cards}, more than its jokers can fill.",
)
EMPTY_OPENING = _invalid("empty_opening", "An opening needs at least one meld.")

OPEN_FIRST = rules.NOT_OPENED.template(
    "play", "You have not opened yet; that needs melds that make {opening} points in one move."
)
OPENED = rules.ALREADY_OPENED.template(
    "open", "You have opened already; any further set or run is a meld."
)
LOW_MELD = rules.OPENING_TOO_LOW.template(
    "meld", "This meld makes {points}; opening needs {opening}."
)
LOW_MELDS = rules.OPENING_TOO_LOW.template(
    "melds", "These melds make {points}; opening needs {opening}."
)

_owed = rules.CARD_OWED.template
OWED_IN_OPENING = _owed(
    "opening", "Your opening must include {owed:the_cards} that you took; or put it back."
)
TAKEN_OWED = _owed(
    "taken", "{owed:the_cards} that you took must go to the table first; or put it back."
)
UNPLAYABLE = _owed(
    "unplayable", "{owed:the_cards} that you took cannot go to the table this turn; put it back."
)
STILL_OWED = _owed("picked_up", "{owed:the_cards} that you picked up must go to the table first.")
NO_WAY = rules.DEAD_END.template(
    "play", "After that play you would have no way to get {owed:the_cards} to the table."
)

MELD_NUMBER = rules.NO_SUCH_MELD.template(
    "number", "The melds on the table are numbered 0 to {last}."
)
_unfit = rules.DOES_NOT_FIT.template
ONLY_AT = {
    "low": _unfit("only_low", "{card} fits only the low end of {meld:cards}."),
    "high": _unfit("only_high", "{card} fits only the high end of {meld:cards}."),
}
TAKES_OTHERS = _unfit(
    "card", "{card} does not fit {meld:cards}, which takes {fits:cards_or} or a joker."
)
FULL = {
    "set": _unfit("full_set", "{meld:cards} is full: a set has {most} cards at most."),
    "run": _unfit("full_run", "{meld:cards} is full: a run has {most} cards at most."),
}
SWAP_INSTEAD = Template("note.swap_instead", "You can swap {card} for its joker instead.")
NO_JOKER = _unfit("no_joker", "{meld:cards} has no joker to swap.")
FREED_BY_OTHERS = _unfit(
    "joker", "A joker in {meld:cards} is freed by {wanted:cards_or}, not by {card}."
)
