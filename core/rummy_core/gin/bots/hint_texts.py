"""The sentences of Gin's hints."""

from rummy_core.messages import Template


def _hint(code: str, english: str) -> Template:
    return Template(f"hint.gin.{code}", english)


_FALLS = "your deadwood can fall from {before} to {after}."
TAKE_BIG_GIN = _hint("take_big_gin", "Take {card}: it gives you big gin.")
TAKE_GIN = _hint("take_gin", "Take {card}: it gives you gin.")
TAKE_MELDS = _hint("take_melds", "Take {card}: it melds with {partners:cards_and}, and " + _FALLS)
TAKE_LOWER = _hint("take_lower", "Take {card} in place of a higher card: " + _FALLS)

MUST_DRAW = _hint("must_draw", "Draw: you have both passed the upcard, so it is the only move.")
DRAW_KEEP_GIN = _hint("draw_keep_gin", "Draw: you hold gin already, and keep it whatever comes.")
DRAW_THEN_KNOCK = _hint("draw_then_knock", "Draw, and then knock: you hold gin already.")
DRAW_NO_MELD = _hint("draw_no_meld", "Draw: {card} makes no meld with your cards.")
DRAW_NO_LOWER = _hint("draw_no_lower", "Draw: {card} would not lower your deadwood.")
DRAW_FRESH = _hint(
    "draw_fresh", "Draw: {card} would leave deadwood of {deadwood}, but a fresh card promises more."
)

PASS_NO_LOWER = _hint("pass_no_lower", "Pass: {card} would not lower your deadwood.")
PASS_BETTER = _hint(
    "pass_better",
    "Pass: {card} would leave deadwood of {deadwood}, but your hand looks better as it is.",
)

BIG_GIN = _hint("big_gin", "Big gin: all eleven cards are melded, for a bonus of {bonus}.")
GIN = _hint("gin", "Gin: without {card} every card is melded, for a bonus of {bonus}.")

_KNOCK = "Knock with deadwood of {deadwood}, throwing {card}: "
KNOCK_LAST_TURN = _hint(
    "knock_last_turn",
    _KNOCK + "this is the last turn, and a discard would end the hand with no score.",
)
KNOCK_ANY_WIN = _hint(
    "knock_any_win", _KNOCK + "any win takes the match, so there is no need to wait for gin."
)
KNOCK_EARLY = _hint(
    "knock_early", _KNOCK + "it is early, so your rival has had few turns to shed deadwood."
)
KNOCK_NO_WAIT = _hint(
    "knock_no_wait",
    _KNOCK + "gin would need {outs:cards_or}, and waiting gives your rival time too.",
)
KNOCK_NO_GIN = _hint("knock_no_gin", _KNOCK + "no card in the stock would give you gin next turn.")

DISCARD = _hint("discard", "Discard {card}, for deadwood of {deadwood}.")
DISCARD_LOWEST = _hint(
    "discard_lowest", "Discard {card}: it leaves the lowest deadwood, {deadwood}."
)
DISCARD_LAST = _hint("discard_last", "Discard {card}, and the hand ends with no score.")
DISCARD_KEEP_GIN = _hint(
    "discard_keep_gin",
    "Discard {card} and keep your gin: {outs:cards_or} would make it big gin, "
    "for a bonus of {bonus} in place of {gin_bonus}.",
)

# The rest only follow another sentence.
_KEEP = "Throwing {card} would leave {deadwood}, but "
KEEP_OUTS = _hint("keep_outs", _KEEP + "give up the chance of melding {outs:cards_or}.")
KEEP_FEEDS = _hint("keep_feeds", _KEEP + "might feed your rival, who took {taken:cards_and}.")
KEEP_PARTNERS = _hint(
    "keep_partners",
    _KEEP + "more of the cards that it melds with are in play: {partners} against {against}.",
)
KEEP_WANTED = _hint("keep_wanted", _KEEP + "by the play so far, your rival is likelier to meld it.")
KEEP_CLOSE = _hint(
    "keep_close", _KEEP + "it is a close call, and the hand that you keep looks better."
)

TOO_MUCH = _hint("too_much", "You have too much deadwood to knock.")
COULD_KNOCK = _hint(
    "could_knock",
    "You could knock with deadwood of {deadwood}, but would be undercut if your rival had "
    "{deadwood} or less after laying off.",
)
LOW_LIMIT = _hint("low_limit", "In this hand a knock needs {limit} or less.")
GIN_ONLY = _hint("gin_only", "In this hand only gin may knock.")
SAFE = _hint("safe", "No two cards that your rival could hold meld with {card}.")
RANK_THROWN = _hint(
    "rank_thrown", "Your rival threw {thrown:cards_and}, so is less likely to want that rank."
)
GIN_WITH = _hint("gin_with", "You would have gin with {outs:cards_or}, not yet seen.")
COULD_MELD = _hint("could_meld", "You could meld {outs:cards_or}, not yet seen.")
