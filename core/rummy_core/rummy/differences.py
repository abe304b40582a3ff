"""What tells a move of Rummy from a better one: a fact that holds of one and not of the other."""

from rummy_core.cards import JOKER, Card
from rummy_core.critic import ESTIMATE
from rummy_core.game import Sight
from rummy_core.messages import Message, Template
from rummy_core.moves import PUT_BACK, TAKE, Move
from rummy_core.rummy.bots.hard import last_turn
from rummy_core.rummy.bots.plans import Plan, cards_in
from rummy_core.rummy.bots.reading import outs_for, unseen_cards
from rummy_core.rummy.pack import VALUE, Cards, value_of, without
from rummy_core.rummy.position import Position
from rummy_core.rummy.solver import fewest_left
from rummy_core.rummy.starters import starters_with


def _says(code: str, english: str) -> Template:
    return Template(f"review.rummy.{code}", english)


_TOP = "{cards:the_cards}"
_LEFT_OUT = _says("left_out", f"With {_TOP} you could have gone out in that turn.")
_LEFT_OPENING = _says("left_opening", f"With {_TOP} you could have opened at once.")
_LEFT_PLAY = _says("left_play", f"You could have played {_TOP} to the table at once.")
_HAD_TO_OPEN = _says("had_to_open", f"To keep {_TOP} you had to open at once.")
_HAD_TO_PLAY = _says("had_to_play", f"To keep {_TOP} you had to play it to the table at once.")

_STAYED_IN = _says("stayed_in", "That way you could have gone out in the same turn.")
_THREW_JOKER = _says("threw_joker", "You gave up a joker, which can stand for any card in a meld.")
_FREES_JOKER = _says(
    "frees_joker", "You gave up {card}, which you could have swapped for a joker on the table."
)
_FITS_TABLE = _says(
    "fits_table", "You gave up {card}, which you could have laid off on a meld on the table."
)
_FITS_LATER = _says(
    "fits_later",
    "You had not opened yet, but {card} was worth keeping until you had: "
    "it goes with {meld:cards} on the table.",
)
_HELD_ON = _says(
    "held_on", "You ended the turn with {points} points in hand, for a rival who goes out to score."
)
_WOULD_SHED = _says("would_shed", "The better move first puts {points} of your points down.")
_WOULD_SWAP = _says("would_swap", "The better move first wins a joker, to use in the same turn.")
_KEPT_DEARER = _says(
    "kept_dearer",
    "The stock might not last until your next turn, and then the fewest points win: "
    "you kept {points}, and the better move keeps {against}.",
)
_BROKE_MELD = _says("broke_meld", "{card} was part of the meld {cards}.")
_MORE_LOOSE = _says(
    "more_loose",
    "Without {card}, {loose} of your cards had no place in a meld of your own; "
    "the better move leaves only {against}.",
)
_KEPT_TWIN = _says("kept_twin", "You held {card} twice, and one meld cannot use both.")
_FEWER_OUTS = _says(
    "fewer_outs",
    "Of the cards that you could not see, {outs} would have made a meld with {card}, "
    "against {against} for the better discard.",
)

_OPENED = _says(
    "opened",
    "By opening before you could go out you gave up Hand Rummy, which scores double, "
    "and showed melds that rivals can lay off on.",
)
_STRANDED = _says(
    "stranded",
    "You used {used:the_cards}, which the better move needs to put down {others:cards_and}.",
)
_SHOWED_JOKER = _says(
    "showed_joker",
    "Your move spent a joker that the better one does not; in hand it can stand for any card.",
)
_GAVE_PLACES = _says(
    "gave_places",
    "After your move, {now} of the cards that you could not see fitted the table, "
    "where a rival might play them; after the better one, only {was}.",
)


def of_pick_up(top: Card, position: Position, plan: Plan, best: Move) -> Message:
    """`plan` is what could be played after a take."""
    if best != TAKE:
        return (_HAD_TO_OPEN if position.opening else _HAD_TO_PLAY)(cards=[top]).then(ESTIMATE())
    if plan.goes_out:
        return _LEFT_OUT(cards=[top])
    return (_LEFT_OPENING if position.opening else _LEFT_PLAY)(cards=[top])


def of_move(
    sight: Sight, position: Position, plan: Plan | None, played: Move, best: Move
) -> Message | None:
    if plan and plan.goes_out:
        return _STAYED_IN()
    if PUT_BACK in (played, best):
        return None
    if played.type != "discard":
        return _of_play(sight, position, played, best)
    card = played.card or ""
    if best.type == "discard" and last_turn(sight) and VALUE[card] < VALUE[best.card or ""]:
        points = value_of(position.held)
        return _KEPT_DEARER(points=points - VALUE[card], against=points - VALUE[best.card or ""])
    if wasted := _waste(position, card, best):
        return wasted
    if best.type == "discard":
        return _of_discards(sight, position, card, best.card or "")
    held_on = _HELD_ON(points=value_of(position.held) - VALUE[card])
    if best.type == "swap_joker":
        return held_on.then(_WOULD_SWAP())
    return held_on.then(_WOULD_SHED(points=value_of(cards_in((best,)))))


def _waste(position: Position, card: Card, best: Move) -> Message | None:
    """What the table had for a discarded card, unless the better move throws one as useful."""
    if card == JOKER:
        return _THREW_JOKER()
    thrown = best.card if best.type == "discard" else None
    if thrown in _playable(position):
        return None
    if position.opening:
        fits = (meld for meld in position.table if card in {*dict(meld.lay_offs), *meld.swaps()})
        meld = next(fits, None) if position.held.count(card) == 1 else None
        return meld and _FITS_LATER(card=card, meld=meld.cards)
    uses = {play.type for play in position.plays() if play.card == card}
    if "swap_joker" in uses:
        return _FREES_JOKER(card=card)
    return _FITS_TABLE(card=card) if uses else None


def _of_discards(sight: Sight, position: Position, card: Card, better: Card) -> Message | None:
    held = position.held
    kept, otherwise = (fewest_left(without(held, [thrown])) for thrown in (card, better))
    if len(kept.loose) > len(otherwise.loose):
        meld = next(meld for meld in otherwise.melds if card in meld)
        counts = _MORE_LOOSE(card=card, loose=len(kept.loose), against=len(otherwise.loose))
        return _BROKE_MELD(card=card, cards=meld).then(counts)
    if better == JOKER or held.count(card) > 1:
        return None
    if held.count(better) > 1:
        return _KEPT_TWIN(card=better)
    if starters_with(card, held) or starters_with(better, held):
        return None
    unseen = unseen_cards(sight, position)
    outs, against = (outs_for(thrown, held, unseen) for thrown in (card, better))
    return _FEWER_OUTS(card=card, outs=outs, against=against) if outs > against else None


def _of_play(sight: Sight, position: Position, played: Move, best: Move) -> Message | None:
    after, _ = position.play(played)
    needed: Cards
    if best.type == "discard":
        if played.type == "open":
            return _OPENED()
        needed, otherwise = (), position
    else:
        needed, (otherwise, _) = cards_in((best,)), position.play(best)
    laid = cards_in((played,))
    if (used := without(needed, after.held)) and (others := without(needed, laid)):
        return _STRANDED(used=used, others=others)
    # A joker that was owed had to be spent in any case.
    if JOKER not in position.owed and laid.count(JOKER) > needed.count(JOKER):
        return _SHOWED_JOKER()
    unseen = unseen_cards(sight, position)
    now, was = (sum(unseen[card] for card in _playable(each)) for each in (after, otherwise))
    return _GAVE_PLACES(now=now, was=was) if now > was else None


def _playable(position: Position) -> set[Card]:
    """The natural cards that the table would take, as a lay-off or for a joker."""
    fitting = {card for meld in position.table for card in (*dict(meld.lay_offs), *meld.swaps())}
    return fitting - {JOKER}
