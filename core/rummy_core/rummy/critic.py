"""Any move of Rummy, priced by the hard bot's networks."""

from rummy_core.critic import Appraisal, Calibration, Critic
from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.moves import DRAW, PUT_BACK, TAKE, Move
from rummy_core.rummy import differences
from rummy_core.rummy.bots import hard
from rummy_core.rummy.bots.features import USUAL_WIN
from rummy_core.rummy.bots.outlook import Outlook
from rummy_core.rummy.bots.plans import Plan, best_plan
from rummy_core.rummy.bots.reading import after_take, drawing, position_of
from rummy_core.rummy.bots.reasons import reason_for
from rummy_core.rummy.pack import without
from rummy_core.rummy.position import PLAYS, Position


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
    if best.type in PLAYS:
        after, best = position.play(best)
        if played.type == best.type and _layout(position.play(played)[0]) == _layout(after):
            best = played
    hint = reason_for(best, sight)
    if played == best:
        return Appraisal(best, worth, worth, hint)
    if plan and plan.goes_out and played.type in PLAYS and _can_go_out(position.play(played)[0]):
        return Appraisal(best, worth, worth, hint)
    priced = None if played.type in PLAYS else _worth_of(played, sight, judge, position)
    why = differences.of_move(sight, position, plan, played, best)
    return Appraisal(best, worth, priced, hint, why)


def _can_go_out(position: Position) -> bool:
    return not position.held or bool((plan := best_plan(position)) and plan.goes_out)


def _layout(position: Position) -> object:
    """Alike for plays that differ only in the order of a set or of melds, or by twin melds."""
    melds = [meld.cards if meld.kind == "run" else sorted(meld.cards) for meld in position.table]
    return position.held, sorted(map(tuple, melds))


def _pick_up(sight: Sight, judge: hard.Judge, position: Position, played: Move) -> Appraisal:
    worths = dict.fromkeys((DRAW, TAKE), judge.worth(Outlook(position)))
    taken = after_take(sight, position)
    plan = taken and best_plan(taken)
    if taken and plan:
        worths[TAKE] = _best_worth(sight, judge, taken, plan)
    best = TAKE if (plan and plan.goes_out) or worths[TAKE] > worths[DRAW] else DRAW
    why = plan and differences.of_pick_up(sight.view["pile"]["top"], position, plan, best)
    return Appraisal(best, worths[best], worths[played], reason_for(best, sight), why)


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


CRITIC = Critic(appraise, USUAL_WIN, Calibration(-0.01, 0.932, 0.047, 3.5))
