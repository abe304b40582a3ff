"""Any move of Gin, priced by the hard bot's networks."""

from random import Random

from rummy_core.critic import Appraisal, Calibration, Critic
from rummy_core.floats import added
from rummy_core.game import Sight
from rummy_core.gin.bots import advise
from rummy_core.gin.bots.hard import Judge
from rummy_core.gin.bots.memory import recall
from rummy_core.gin.bots.shapes import POINTS, completing, discards, has_big_gin
from rummy_core.gin.bots.stakes import stake
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import BIT, CARD, cards_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.messages import Message, Template
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move

_BROKE_MELD = Template(
    "review.gin.broke_meld", "Throwing {card} broke up {cards}, and left deadwood of {deadwood}."
)
_MORE_DEADWOOD = Template(
    "review.gin.more_deadwood", "Throwing {card} left deadwood of {deadwood}, against {against}."
)
_FEWER_OUTS = Template(
    "review.gin.fewer_outs",
    "Throwing {card} left fewer unseen cards that would meld: {outs}, against {against}.",
)
_WANTED = Template(
    "review.gin.wanted",
    "By the play so far, your rival was likelier to meld {card} than {other:card}.",
)
_KNOCKED = Template("review.gin.knocked", "Knocking with {deadwood} promised less than playing on.")
_PLAYED_ON = Template("review.gin.played_on", "You could have knocked, and played on.")


def appraise(sight: Sight, played: Move) -> Appraisal:
    best, hint = advise(sight, Random(0))
    assert isinstance(hint, Message)
    judge = Judge(recall(sight))
    worth = _worth(judge, best)
    if played == best:
        return Appraisal(best, worth, worth, hint)
    return Appraisal(best, worth, _worth(judge, played), hint, _fault(judge, played, best))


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


def _fault(judge: Judge, played: Move, best: Move) -> Message | None:
    if played.card is None or best.card is None:
        return None
    memory, thrown, better = judge.position.memory, BIT[played.card], BIT[best.card]
    kept, otherwise = arrange(memory.held ^ thrown), arrange(memory.held ^ better)
    if played.type == "knock" and best.type == "discard":
        return _KNOCKED(deadwood=kept.deadwood)
    if played.type == "discard" and best.type == "knock":
        return _PLAYED_ON()
    if kept.deadwood > otherwise.deadwood:
        facts = {"card": played.card, "deadwood": kept.deadwood}
        for meld in otherwise.runs + otherwise.sets:
            if meld & thrown and meld.bit_count() == 3:
                return _BROKE_MELD(cards=cards_of(meld), **facts)
        return _MORE_DEADWOOD(against=otherwise.deadwood, **facts)
    outs, against = (
        (completing(memory.held ^ card) & memory.unseen).bit_count() for card in (thrown, better)
    )
    if outs < against:
        return _FEWER_OUTS(card=played.card, outs=outs, against=against)
    wants = judge.position.rival.wants
    return _WANTED(card=played.card, other=CARD[better]) if wants[thrown] > wants[better] else None


CRITIC = Critic(appraise, 28, Calibration(-0.012, 0.88, 0.37, 2.5))
