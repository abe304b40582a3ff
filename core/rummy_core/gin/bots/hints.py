"""The hard bot's move, with a reason made of facts that the player can check at the table."""

from random import Random

from rummy_core.game import Advice, Sight
from rummy_core.gin.bots import hard
from rummy_core.gin.bots import hint_texts as says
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
from rummy_core.messages import Message
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE

EARLY_TURNS = 5


def advise(sight: Sight, rng: Random) -> Advice:
    move, memory = hard.play(sight, rng), recall(sight)
    if must_draw(sight):
        reason = says.MUST_DRAW()
    elif move.card is None:
        why = {TAKE: _why_take, DRAW: _why_draw, PASS: _why_pass, BIG_GIN: _why_big_gin}[move]
        reason = why(memory)
    elif move.type == "knock":
        reason = _why_knock(memory, BIT[move.card])
    else:
        reason = _why_discard(memory, BIT[move.card])
    return Advice(move, reason)


def _why_take(memory: Memory) -> Message:
    held, top = memory.held, memory.top
    left, spare = discards(held | top, top)[0]
    if has_big_gin(held | top, memory.rules):
        return says.TAKE_BIG_GIN(card=CARD[top])
    if left == 0:
        return says.TAKE_GIN(card=CARD[top])
    kept = arrange(held ^ spare | top)
    facts = {"card": CARD[top], "before": deadwood(held), "after": left}
    for meld in kept.runs + kept.sets:
        if meld & top:
            return says.TAKE_MELDS(partners=cards_of(meld ^ top), **facts)
    return says.TAKE_LOWER(**facts)


def _why_draw(memory: Memory) -> Message:
    held, top = memory.held, memory.top
    if deadwood(held) == 0:
        return says.DRAW_KEEP_GIN() if memory.rules.big_gin_bonus else says.DRAW_THEN_KNOCK()
    left, _ = discards(held | top, top)[0]
    if not completing(held) & top:
        reason = says.DRAW_NO_MELD(card=CARD[top])
    elif left >= deadwood(held):
        reason = says.DRAW_NO_LOWER(card=CARD[top])
    else:
        reason = says.DRAW_FRESH(card=CARD[top], deadwood=left)
    return reason.then(_hopes(held, memory.unseen))


def _why_pass(memory: Memory) -> Message:
    held, top = memory.held, memory.top
    left, _ = discards(held | top, top)[0]
    if left >= deadwood(held):
        return says.PASS_NO_LOWER(card=CARD[top])
    return says.PASS_BETTER(card=CARD[top], deadwood=left)


def _why_big_gin(memory: Memory) -> Message:
    return says.BIG_GIN(bonus=memory.rules.big_gin_bonus)


def _why_knock(memory: Memory, card: int) -> Message:
    left = deadwood(memory.held ^ card)
    if left == 0:
        return says.GIN(card=CARD[card], bonus=memory.rules.gin_bonus)
    facts = {"card": CARD[card], "deadwood": left}
    if memory.stock <= DEAD_STOCK:
        return says.KNOCK_LAST_TURN(**facts)
    if memory.need == 1:
        return says.KNOCK_ANY_WIN(**facts)
    if len(memory.thrown) <= EARLY_TURNS:
        return says.KNOCK_EARLY(**facts)
    if outs := _gin_cards(memory.held ^ card, memory.unseen):
        return says.KNOCK_NO_WAIT(outs=cards_of(outs), **facts)
    return says.KNOCK_NO_GIN(**facts)


def _why_discard(memory: Memory, card: int) -> Message:
    kept = memory.held ^ card
    left, (lowest, spare) = deadwood(kept), discards(memory.held, memory.just_taken)[0]
    rules = memory.rules
    if memory.stock <= DEAD_STOCK:
        why = says.TOO_MUCH() if lowest > rules.knock_limit else says.COULD_KNOCK(deadwood=lowest)
        return says.DISCARD_LAST(card=CARD[card]).then(why)
    if lowest == 0:
        outs = cards_of(big_gin_cards(kept, memory.unseen))
        return says.DISCARD_KEEP_GIN(
            card=CARD[card], outs=outs, bonus=rules.big_gin_bonus, gin_bonus=rules.gin_bonus
        )
    if left == lowest:
        reason = says.DISCARD_LOWEST(card=CARD[card], deadwood=left)
    else:
        why = _why_keep(memory, spare, card, lowest)
        reason = says.DISCARD(card=CARD[card], deadwood=left).then(why)
    if lowest > rules.knock_limit:
        return reason.then(_low_limit(lowest, rules.knock_limit), _safety(memory, card))
    return reason.then(says.COULD_KNOCK(deadwood=lowest), _hopes(kept, memory.unseen))


def _low_limit(lowest: int, limit: int) -> Message | None:
    """Said only where the standard game would allow a knock."""
    if lowest > STANDARD.knock_limit:
        return None
    return says.LOW_LIMIT(limit=limit) if limit else says.GIN_ONLY()


def _why_keep(memory: Memory, spare: int, card: int, lowest: int) -> Message:
    """What speaks for keeping `spare`, the obvious discard, and throwing `card`."""
    held, unseen = memory.held, memory.unseen
    facts = {"card": CARD[spare], "deadwood": lowest}
    if outs := _outs(held ^ card, unseen) & ~_outs(held ^ spare, unseen):
        return says.KEEP_OUTS(outs=cards_of(outs), **facts)
    if near := memory.taken & _partners(spare, memory):
        return says.KEEP_FEEDS(taken=cards_of(near), **facts)
    ours, theirs = (_partners(one, memory).bit_count() for one in (spare, card))
    if ours > theirs:
        return says.KEEP_PARTNERS(partners=ours, against=theirs, **facts)
    wants = read_rival(memory).wants
    return says.KEEP_WANTED(**facts) if wants[spare] > wants[card] else says.KEEP_CLOSE(**facts)


def _safety(memory: Memory, card: int) -> Message | None:
    if not _partners(card, memory):
        return says.SAFE(card=CARD[card])
    rank = ranks_of(card) * ACES
    thrown = sum(set(memory.thrown)) & rank & ~card
    if thrown and not memory.taken & rank:
        return says.RANK_THROWN(thrown=cards_of(thrown))
    return None


def _partners(card: int, memory: Memory) -> int:
    """The cards, unseen or the rival's, of which two would meld with `card`."""
    in_play = memory.unseen | memory.taken
    return sum(other for other in bits_of(in_play) if completing(card | other) & in_play)


def _hopes(hand: int, unseen: int) -> Message | None:
    if gin := _gin_cards(hand, unseen):
        return says.GIN_WITH(outs=cards_of(gin))
    if outs := _outs(hand, unseen):
        return says.COULD_MELD(outs=cards_of(outs))
    return None


def _outs(hand: int, unseen: int) -> int:
    return sum(card for card in bits_of(unseen) if melds_with(hand, card))


def _gin_cards(hand: int, unseen: int) -> int:
    outs = bits_of(completing(hand) & unseen)
    return sum(out for out in outs if discards(hand | out, 0)[0][0] == 0)
