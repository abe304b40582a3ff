"""The sentences of Rummy's hints."""

from rummy_core.messages import Template


def _hint(code: str, english: str) -> Template:
    return Template(f"hint.rummy.{code}", english)


_TOP = "{cards:the_cards}"
MUST_DRAW = _hint("must_draw", f"You have put {_TOP} back three times, so you must draw.")
TAKE_OUT = _hint("take_out", f"With {_TOP} you can go out this turn.")
TAKE_OPEN = _hint("take_open", f"You can open with {_TOP} at once.")
TAKE_PLAY = _hint("take_play", f"You can play {_TOP} at once.")
DRAW_FRESH = _hint("draw_fresh", f"You could play {_TOP}, but a fresh card promises more.")
DRAW_CLOSED = _hint(
    "draw_closed", f"You could play {_TOP}, but only by opening, and a fresh card promises more."
)
DRAW_NO_OPENING = _hint(
    "draw_no_opening", f"You cannot open with {_TOP}, so you could not keep it."
)
DRAW_NO_PLAY = _hint(
    "draw_no_play", f"You cannot get {_TOP} to the table this turn, so you could not keep it."
)
PUT_BACK_COSTLY = _hint(
    "put_back_costly", f"Getting {_TOP} down would cost too much, so put it back."
)
PUT_BACK = _hint("put_back", f"You cannot get {_TOP} to the table this turn, so put it back.")

GO_OUT = _hint("go_out", "Play this and you can go out this turn.")
HAND_RUMMY = _hint(
    "hand_rummy", "Play this and you can go out this turn, and Hand Rummy doubles the score."
)
SWAP = _hint("swap", "{card} frees a joker, which you can use elsewhere this turn.")
PAYS = _hint("pays", "You owe the table {owed:the_cards}, and this pays it.")
PAYS_PART = _hint(
    "pays_part", "You owe the table {owed:the_cards}, and this is a step towards paying."
)
_SHEDS = "takes {points} points out of your hand"
LAY_OFF = _hint("lay_off", "{card} fits {meld:cards}, which " + _SHEDS + ".")
MELD = _hint("meld", f"This meld {_SHEDS}.")
MELD_FULL = _hint("meld_full", f"This meld {_SHEDS}, and nobody can lay off on it.")
OPEN = _hint("open", f"Opening {_SHEDS}.")
OPEN_SWAP = _hint("open_swap", "Opening " + _SHEDS + ", and lets you swap {card} for a joker.")

LAST_CARD = _hint("last_card", "{card} is your last card, so you go out.")
DISCARD_DEAREST = _hint(
    "discard_dearest", "The stock may not last until your next turn, and {card} counts most."
)
DISCARD_JOKER = _hint("discard_joker", "A joker counts 20 if it is left in your hand.")
DISCARD_TWICE = _hint("discard_twice", "You hold {card} twice, and no meld can use both.")
DISCARD_MISSED_LEAST = _hint(
    "discard_missed_least",
    "{card} could go in a meld, but it is the card that your hand misses least.",
)
DISCARD_FEW_OUTS = _hint(
    "discard_few_outs",
    "{card} makes no meld with your cards, "
    "and {outs} of the {unseen} cards in the stock and other hands would change that.",
)
DISCARD_NO_OUTS = _hint(
    "discard_no_outs",
    "{card} makes no meld with your cards, "
    "and none of the {unseen} cards in the stock and other hands would change that.",
)

# The rest only follow another sentence.
FEW_CARDS = _hint("few_cards", "Only {count} cards are left with {seat}.")
ONE_CARD = _hint("one_card", "Only 1 card is left with {seat}.")
LIKELY_NEAR = _hint(
    "likely_near",
    "{count} cards are left with {seat}, but by the play so far that hand may soon go out.",
)
HOLD = _hint("hold", "Holding your melds back gives rivals less to lay off on.")
HOLD_CLOSED = _hint(
    "hold_closed",
    "Holding your melds back gives rivals less to lay off on, and keeps Hand Rummy possible.",
)
