"""Any move of Gin, priced by the hard bot's networks."""

from random import Random

from rummy_core.critic import Appraisal, Calibration, Critic
from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.gin.bots import advise
from rummy_core.gin.bots.hard import Judge
from rummy_core.gin.bots.memory import recall
from rummy_core.gin.bots.shapes import POINTS, discards, has_big_gin
from rummy_core.gin.bots.stakes import stake
from rummy_core.gin.differences import difference
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import BIT
from rummy_core.gin.melds import deadwood
from rummy_core.messages import Message
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move


def appraise(sight: Sight, played: Move) -> Appraisal:
    best, hint = advise(sight, Random(0))
    assert isinstance(hint, Message)
    judge = Judge(recall(sight))
    worth = _worth(judge, best)
    if played == best:
        return Appraisal(best, worth, worth, hint)
    why = difference(judge.position, played, best)
    return Appraisal(best, worth, _worth(judge, played), hint, why)


def _worth(judge: Judge, move: Move) -> float:
    memory = judge.position.memory
    rules, eleven = memory.rules, memory.held | memory.top
    if move in (DRAW, PASS):
        kept = judge.worth(memory.top)
        return kept.draw if move == DRAW else kept.play_on
    if move == BIG_GIN or (move == TAKE and has_big_gin(eleven, rules)):
        return _gin(judge, rules.big_gin_bonus or 0)
    if move == TAKE:
        choices = discards(eleven, memory.top)
        return judge.best_ending(choices)[0] if choices[0][0] else _gin(judge, rules.gin_bonus)
    card = BIT[move.card or ""]
    if move.type == "knock":
        return judge.worth(card).knock if deadwood(eleven ^ card) else _gin(judge, rules.gin_bonus)
    return 0 if memory.stock <= DEAD_STOCK else judge.worth(card).play_on


def _gin(judge: Judge, bonus: int) -> float:
    """Hard needs no price for gin, so the network has none. The rival's deadwood is a guess."""
    seen = judge.position
    guess = added([chance * POINTS[card] for card, chance in seen.rival.loose.items()])
    return added([stake(seen.memory, bonus + round(guess * n)) for n in (0.4, 1, 1.6)]) / 3


CRITIC = Critic(appraise, 28, Calibration(-0.012, 0.88, 0.37, 2.5))
