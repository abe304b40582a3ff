"""Any move of Rummy, priced by the hard bot's networks."""

from rummy_core.cards import JOKER, Card
from rummy_core.critic import Appraisal, Calibration, Critic
from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.messages import Message, Template
from rummy_core.moves import DRAW, PUT_BACK, TAKE, Move
from rummy_core.rummy.bots import hard
from rummy_core.rummy.bots.features import USUAL_WIN
from rummy_core.rummy.bots.masks import among, fitting, freeing
from rummy_core.rummy.bots.outlook import Outlook
from rummy_core.rummy.bots.plans import Plan, best_plan, cards_in
from rummy_core.rummy.bots.reading import after_take, drawing, position_of
from rummy_core.rummy.bots.reasons import reason_for
from rummy_core.rummy.pack import value_of, without
from rummy_core.rummy.pieces import BIT
from rummy_core.rummy.position import PLAYS, Position


def _fault(code: str, english: str) -> Template:
    return Template(f"review.rummy.{code}", english)


_STAYED_IN = _fault("stayed_in", "You could have gone out.")
_THREW_JOKER = _fault("threw_joker", "You threw away a joker.")
_FREES_JOKER = _fault("frees_joker", "{card} could free a joker on the table.")
_FITS_TABLE = _fault("fits_table", "{card} fitted a meld on the table.")
_MORE_LOOSE = _fault(
    "more_loose", "Throwing {card} left more cards with no place: {loose}, against {against}."
)
_FEWER_OUTS = _fault(
    "fewer_outs",
    "Throwing {card} left fewer draws that would use a loose card: {outs}, against {against}.",
)
_HELD_ON = _fault("held_on", "You kept {points} points in hand, for a rival to score.")
_OPENED = _fault("opened", "Opening gave up Hand Rummy, and gave rivals melds to lay off on.")
_SHOWED_JOKER = _fault("showed_joker", "You laid a joker, which is of more use in hand.")
_GAVE_PLACES = _fault(
    "gave_places", "It gave rivals more unseen cards to play: {now}, against {was}."
)


def appraise(sight: Sight, played: Move) -> Appraisal:
    position = position_of(sight)
    judge = hard.Judge(sight, position)
    if drawing(sight):
        return _pick_up(sight, judge, position, played)
    plan = best_plan(position)
    if best := hard.plain_move(sight, position, plan):
        out = plan and plan.goes_out
        worth = _going_out(sight, judge) if out else _worth_of(best, sight, judge, position)
    else:
        worth, best = judge.best_ending(position, plan)
    hint = reason_for(best, sight)
    if played == best:
        return Appraisal(best, worth, worth, hint)
    fault = _STAYED_IN() if plan and plan.goes_out else _why_not(played, best, judge, position)
    priced = None if played.type in PLAYS else _worth_of(played, sight, judge, position)
    return Appraisal(best, worth, priced, hint, fault)


def _pick_up(sight: Sight, judge: hard.Judge, position: Position, played: Move) -> Appraisal:
    worths = dict.fromkeys((DRAW, TAKE), judge.worth(Outlook(position)))
    taken = after_take(sight, position)
    plan = taken and best_plan(taken)
    if taken and plan:
        worths[TAKE] = _best_worth(sight, judge, taken, plan)
    best = TAKE if (plan and plan.goes_out) or worths[TAKE] > worths[DRAW] else DRAW
    return Appraisal(best, worths[best], worths[played], reason_for(best, sight))


def _worth_of(move: Move, sight: Sight, judge: hard.Judge, position: Position) -> float:
    if move == PUT_BACK:
        held = without(position.held, position.owed)
        return judge.worth(Outlook(position._replace(held=held, owed=())))
    if move.type != "discard":
        after, _ = position.play(move)
        return _best_worth(sight, judge, after, best_plan(after))
    if len(position.held) == 1:
        return _going_out(sight, judge)
    return judge.worth(Outlook(position), move.card)


def _best_worth(sight: Sight, judge: hard.Judge, position: Position, plan: Plan | None) -> float:
    if plan and plan.goes_out:
        return _going_out(sight, judge)
    if position.owed and not plan:
        # The debt can be paid, but by plays that hard does not look for.
        return judge.worth(Outlook(position))
    return judge.best_ending(position, plan).worth


def _going_out(sight: Sight, judge: hard.Judge) -> float:
    """Hard needs no price for this, so the network has none. The rivals' points are a guess."""
    scene, doubled = judge.scene, not judge.scene.memory.seats[0].opened
    for seen in reversed(sight.history):
        if seen.move.type == "discard":
            break
        doubled |= seen.move.type == "open"
    return added([scene.race.stake(0, scene.spoils * (1 + doubled) * n) for n in (0.7, 1, 1.3)]) / 3


def _why_not(played: Move, best: Move, judge: hard.Judge, position: Position) -> Message | None:
    if played.type == "discard":
        return _why_not_throw(played.card or "", best, judge, position)
    if played.type == "open" and best.type == "discard":
        return _OPENED()
    if JOKER in cards_in((played,)) and JOKER not in cards_in((best,)):
        return _SHOWED_JOKER()
    was, now = (
        among(judge.scene.memory.unseen, fitting(table) | freeing(table))
        for table in (position.table, position.play(played)[0].table)
    )
    return _GAVE_PLACES(now=now, was=was) if now > was and best.type == "discard" else None


def _why_not_throw(card: Card, best: Move, judge: hard.Judge, position: Position) -> Message | None:
    if card == JOKER:
        return _THREW_JOKER()
    if BIT[card] & freeing(position.table):
        return _FREES_JOKER(card=card)
    if BIT[card] & fitting(position.table):
        return _FITS_TABLE(card=card)
    if best.type != "discard":
        return _HELD_ON(points=value_of(without(position.held, [card])))
    (loose, outs), (best_loose, best_outs) = (
        _prospects(judge, position, thrown or "") for thrown in (card, best.card)
    )
    if loose > best_loose:
        return _MORE_LOOSE(card=card, loose=loose, against=best_loose)
    return _FEWER_OUTS(card=card, outs=outs, against=best_outs) if outs < best_outs else None


def _prospects(judge: hard.Judge, position: Position, discard: Card) -> tuple[int, int]:
    """The cards left with no place, and the unseen natural cards that would give one a place."""
    outlook = Outlook(position._replace(held=without(position.held, [discard])))
    standing = outlook.standing(outlook.hand)
    outs = outlook.outs(outlook.hand, standing).placing(2)
    return standing.loose_count, among(judge.scene.memory.unseen, outs)


CRITIC = Critic(appraise, USUAL_WIN, Calibration(-0.01, 0.932, 0.047, 3.5))
