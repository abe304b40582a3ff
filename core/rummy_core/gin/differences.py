"""What tells a move of Gin from a better one: a fact that holds of one and not of the other."""

from rummy_core.critic import ESTIMATE
from rummy_core.gin.bots.features import Position
from rummy_core.gin.bots.memory import Memory
from rummy_core.gin.bots.shapes import completing, discards
from rummy_core.gin.hand import DEAD_STOCK
from rummy_core.gin.masks import BIT, CARD, cards_of
from rummy_core.gin.melds import arrange, deadwood
from rummy_core.messages import Message, Template
from rummy_core.moves import BIG_GIN, TAKE, Move


def _says(code: str, english: str) -> Template:
    return Template(f"review.gin.{code}", english)


_DEADWOOD = "deadwood (the points in no meld)"
_LEFT_GIN = _says("left_gin", "{card} would have given you gin at once.")
_LEFT_MELD = _says(
    "left_meld",
    f"{{card}} made the meld {{cards}}, and would have cut your {_DEADWOOD} "
    "from {before} to {after}.",
)
_LEFT_LOW = _says(
    "left_low", f"Keeping {{card}} would have cut your {_DEADWOOD} from {{before}} to {{after}}."
)
_TOOK_NO_LOWER = _says(
    "took_no_lower",
    f"{{card}} could not lower your {_DEADWOOD}: that was {{before}}, "
    "and would be {after} at best.",
)
_TOOK_NO_MELD = _says("took_no_meld", "{card} made no meld with your cards.")
_BONUSES = _says("bonuses", "Big gin has a bonus of {big_gin}, and gin has one of {gin}.")
_MISSED_GIN = _says(
    "missed_gin",
    "That would have won the hand at once, with every card melded, for a bonus of {bonus}.",
)
_LET_IT_DIE = _says(
    "let_it_die",
    "The stock had run down, so your discard ended the hand with no score; a knock is scored.",
)
_WOULD_END = _says(
    "would_end",
    f"Knocking would have ended the hand, with your {_DEADWOOD} down to {{deadwood}}.",
)
_PLAYED_ON = _says(
    "played_on", "You may always play on, but the computer estimates that it promised less."
)
_KNOCKED = _says(
    "knocked",
    f"Your knock ended the hand with your {_DEADWOOD} at {{deadwood}}, and loses if your rival's "
    "is no higher. The computer estimates that not knocking promised more.",
)
_BROKE_MELD = _says(
    "broke_meld", f"{{card}} was part of the meld {{cards}}; your {_DEADWOOD} became {{deadwood}}."
)
_WOULD_LEAVE = _says("would_leave", "The better move leaves only {deadwood}.")
_MORE_DEADWOOD = _says(
    "more_deadwood",
    f"Without {{card}} your {_DEADWOOD} came to {{deadwood}}; "
    "the better move leaves only {against}.",
)
_FEWER_OUTS = _says(
    "fewer_outs",
    "Of the cards that you had not seen, {outs} would make a meld with two that you kept "
    "without {card}; after the better move, {against} would.",
)
_WANTED = _says(
    "wanted",
    "From the play so far, the computer estimates that your rival was likelier to meld {card} "
    "than {other:card}.",
)


def difference(position: Position, played: Move, best: Move) -> Message | None:
    memory = position.memory
    if memory.top:
        return _of_leaving(memory) if best == TAKE else _of_taking(memory)
    rules, thrown, better = memory.rules, BIT.get(played.card or "", 0), BIT.get(best.card or "", 0)
    left, least = deadwood(memory.held ^ thrown), deadwood(memory.held ^ better)
    if played.type != "discard" and not left:
        is_other_gin = BIG_GIN in (played, best) and best.type != "discard"
        return _BONUSES(big_gin=rules.big_gin_bonus, gin=rules.gin_bonus) if is_other_gin else None
    if best.type != "discard" and not least:
        return _MISSED_GIN(bonus=rules.big_gin_bonus if best == BIG_GIN else rules.gin_bonus)
    heavier = _of_deadwood(memory, thrown, better)
    if played.type == best.type:
        return heavier or _of_prospects(position, played, best)
    if played.type == "knock":
        return heavier or _KNOCKED(deadwood=left)
    if memory.stock <= DEAD_STOCK:
        return _LET_IT_DIE()
    return heavier or _WOULD_END(deadwood=least).then(_PLAYED_ON())


def _of_leaving(memory: Memory) -> Message | None:
    held, top = memory.held, memory.top
    before, (after, spare) = deadwood(held), discards(held | top, top)[0]
    if after >= before:
        return None
    if not after:
        return _LEFT_GIN(card=CARD[top])
    kept, facts = arrange(held ^ spare | top), {"card": CARD[top], "before": before, "after": after}
    for meld in kept.runs + kept.sets:
        if meld & top:
            return _LEFT_MELD(cards=cards_of(meld), **facts)
    return _LEFT_LOW(**facts)


def _of_taking(memory: Memory) -> Message | None:
    held, top = memory.held, memory.top
    before, (after, _) = deadwood(held), discards(held | top, top)[0]
    if after >= before:
        return _TOOK_NO_LOWER(card=CARD[top], before=before, after=after)
    return None if completing(held) & top else _TOOK_NO_MELD(card=CARD[top]).then(ESTIMATE())


def _of_deadwood(memory: Memory, thrown: int, better: int) -> Message | None:
    left, otherwise = deadwood(memory.held ^ thrown), arrange(memory.held ^ better)
    if left <= otherwise.deadwood:
        return None
    facts = {"card": CARD[thrown], "deadwood": left}
    for meld in otherwise.runs + otherwise.sets:
        if meld & thrown:
            broke = _BROKE_MELD(cards=cards_of(meld), **facts)
            return broke.then(_WOULD_LEAVE(deadwood=otherwise.deadwood))
    return _MORE_DEADWOOD(against=otherwise.deadwood, **facts)


def _of_prospects(position: Position, played: Move, best: Move) -> Message | None:
    if played.type == "knock":
        return None
    memory, thrown, better = position.memory, BIT[played.card or ""], BIT[best.card or ""]
    outs, against = (
        (completing(memory.held ^ card) & memory.unseen).bit_count() for card in (thrown, better)
    )
    if outs < against:
        return _FEWER_OUTS(card=played.card, outs=outs, against=against)
    wants = position.rival.wants
    return _WANTED(card=played.card, other=best.card) if wants[thrown] > wants[better] else None
