"""The hard bot's move, with a reason made of facts that the player can check at the table."""

from random import Random

from rummy_core.game import Advice, Sight
from rummy_core.gin.bots import hard
from rummy_core.gin.bots.memory import Memory, must_draw, recall
from rummy_core.gin.bots.rival import read_rival
from rummy_core.gin.bots.shapes import (
    big_gin_cards,
    completing,
    discards,
    has_big_gin,
    melds_with,
    ranks_of,
)
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import ACES, BIT, CARD, bits_of, cards_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.gin.rules import STANDARD
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE

EARLY_TURNS = 5


def advise(sight: Sight, rng: Random) -> Advice:
    move, memory = hard.play(sight, rng), recall(sight)
    if must_draw(sight):
        reason = "Draw: you have both passed the upcard, so it is the only move."
    elif move.card is None:
        why = {TAKE: _why_take, DRAW: _why_draw, PASS: _why_pass, BIG_GIN: _why_big_gin}[move]
        reason = why(memory)
    elif move.type == "knock":
        reason = _why_knock(memory, BIT[move.card])
    else:
        reason = _why_discard(memory, BIT[move.card])
    return Advice(move, reason)


def _why_take(memory: Memory) -> str:
    held, top = memory.held, memory.top
    left, spare = discards(held | top, top)[0]
    if has_big_gin(held | top, memory.rules):
        return f"Take {CARD[top]}: it gives you big gin."
    if left == 0:
        return f"Take {CARD[top]}: it gives you gin."
    kept = arrange(held ^ spare | top)
    falls = f"your deadwood can fall from {deadwood(held)} to {left}"
    for meld in kept.runs + kept.sets:
        if meld & top:
            return f"Take {CARD[top]}: it melds with {_named(meld ^ top, 'and')}, and {falls}."
    return f"Take {CARD[top]} in place of a higher card: {falls}."


def _why_draw(memory: Memory) -> str:
    held, top = memory.held, memory.top
    if deadwood(held) == 0:
        if memory.rules.big_gin_bonus:
            return "Draw: you hold gin already, and keep it whatever comes."
        return "Draw, and then knock: you hold gin already."
    left, _ = discards(held | top, top)[0]
    if not completing(held) & top:
        verdict = "makes no meld with your cards"
    elif left >= deadwood(held):
        verdict = "would not lower your deadwood"
    else:
        verdict = f"would leave deadwood of {left}, but a fresh card promises more"
    return f"Draw: {CARD[top]} {verdict}.{_hopes(held, memory.unseen)}"


def _why_pass(memory: Memory) -> str:
    held, top = memory.held, memory.top
    left, _ = discards(held | top, top)[0]
    if left >= deadwood(held):
        return f"Pass: {CARD[top]} would not lower your deadwood."
    return f"Pass: {CARD[top]} would leave deadwood of {left}, but your hand looks better as it is."


def _why_big_gin(memory: Memory) -> str:
    return f"Big gin: all eleven cards are melded, for a bonus of {memory.rules.big_gin_bonus}."


def _why_knock(memory: Memory, card: int) -> str:
    left = deadwood(memory.held ^ card)
    if left == 0:
        bonus = memory.rules.gin_bonus
        return f"Gin: without {CARD[card]} every card is melded, for a bonus of {bonus}."
    if memory.stock <= DEAD_STOCK:
        why = "this is the last turn, and a discard would end the hand with no score"
    elif memory.need == 1:
        why = "any win takes the match, so there is no need to wait for gin"
    elif len(memory.thrown) <= EARLY_TURNS:
        why = "it is early, so your rival has had few turns to shed deadwood"
    elif outs := _gin_cards(memory.held ^ card, memory.unseen):
        why = f"gin would need {_named(outs)}, and waiting gives your rival time too"
    else:
        why = "no card in the stock would give you gin next turn"
    return f"Knock with deadwood of {left}, throwing {CARD[card]}: {why}."


def _why_discard(memory: Memory, card: int) -> str:
    kept = memory.held ^ card
    left, (lowest, spare) = deadwood(kept), discards(memory.held, memory.just_taken)[0]
    rules = memory.rules
    if memory.stock <= DEAD_STOCK:
        reason = f"Discard {CARD[card]}, and the hand ends with no score."
        if lowest > rules.knock_limit:
            return reason + " You have too much deadwood to knock."
        return reason + _why_not_knock(lowest)
    if lowest == 0:
        outs = _named(big_gin_cards(kept, memory.unseen))
        return (
            f"Discard {CARD[card]} and keep your gin: {outs} would make it big gin, "
            f"for a bonus of {rules.big_gin_bonus} in place of {rules.gin_bonus}."
        )
    if left == lowest:
        reason = f"Discard {CARD[card]}: it leaves the lowest deadwood, {left}."
    else:
        reason = (
            f"Discard {CARD[card]}, for deadwood of {left}. Throwing {CARD[spare]} would leave "
            f"{lowest}, but {_why_keep(memory, spare, card)}."
        )
    if lowest > rules.knock_limit:
        return reason + _low_limit(lowest, rules.knock_limit) + _safety(memory, card)
    return reason + _why_not_knock(lowest) + _hopes(kept, memory.unseen)


def _low_limit(lowest: int, limit: int) -> str:
    """Said only where the standard game would allow a knock."""
    if lowest > STANDARD.knock_limit:
        return ""
    if limit:
        return f" In this hand a knock needs {limit} or less."
    return " In this hand only gin may knock."


def _why_not_knock(lowest: int) -> str:
    return (
        f" You could knock with {lowest}, but would be undercut if your rival had {lowest} or less "
        "after laying off."
    )


def _why_keep(memory: Memory, spare: int, card: int) -> str:
    """What speaks for keeping `spare`, the obvious discard, and throwing `card`."""
    held, unseen = memory.held, memory.unseen
    if outs := _outs(held ^ card, unseen) & ~_outs(held ^ spare, unseen):
        return f"give up the chance of melding {_named(outs)}"
    if near := memory.taken & _partners(spare, memory):
        return f"might feed your rival, who took {_named(near, 'and')}"
    ours, theirs = (_partners(one, memory).bit_count() for one in (spare, card))
    if ours > theirs:
        return f"more of the cards that it melds with are in play: {ours} against {theirs}"
    wants = read_rival(memory).wants
    if wants[spare] > wants[card]:
        return "by the play so far, your rival is likelier to meld it"
    return "it is a close call, and the hand that you keep looks better"


def _safety(memory: Memory, card: int) -> str:
    if not _partners(card, memory):
        return f" No two cards that your rival could hold meld with {CARD[card]}."
    rank = ranks_of(card) * ACES
    thrown = sum(set(memory.thrown)) & rank & ~card
    if thrown and not memory.taken & rank:
        return f" Your rival threw {_named(thrown, 'and')}, so is less likely to want that rank."
    return ""


def _partners(card: int, memory: Memory) -> int:
    """The cards, unseen or the rival's, of which two would meld with `card`."""
    in_play = memory.unseen | memory.taken
    return sum(other for other in bits_of(in_play) if completing(card | other) & in_play)


def _hopes(hand: int, unseen: int) -> str:
    if gin := _gin_cards(hand, unseen):
        return f" You would have gin with {_named(gin)}, not yet seen."
    if outs := _outs(hand, unseen):
        return f" You could meld {_named(outs)}, not yet seen."
    return ""


def _outs(hand: int, unseen: int) -> int:
    return sum(card for card in bits_of(unseen) if melds_with(hand, card))


def _gin_cards(hand: int, unseen: int) -> int:
    outs = bits_of(completing(hand) & unseen)
    return sum(out for out in outs if discards(hand | out, 0)[0][0] == 0)


def _named(cards: int, joined: str = "or") -> str:
    *others, last = cards_of(cards)
    return f"{', '.join(others)} {joined} {last}" if others else last
