"""A decision's reason: what was played, what was better, and the difference."""

from collections.abc import Sequence

from rummy_core.cards import Card
from rummy_core.critic import ESTIMATE, Appraisal
from rummy_core.game import Sight
from rummy_core.messages import Message, Template
from rummy_core.moves import Json, Move

_BETTER = Template("review.better", "{played:message} Better: {better:message}. {why:message}")
_AS_GOOD = Template(
    "review.as_good",
    "{played:message} The computer would {better:message}, but rates your move no lower.",
)
_MELD = Template("review.melds.one", "{cards}")
_MELDS = Template("review.melds.several", "{cards} and {others:message}")

_VERBS = {
    "draw": ("drew", "draw", " from the stock"),
    "take": ("took", "take", " {card:the_cards} from the pile"),
    "pass": ("passed", "pass", " {card:the_cards}"),
    "put_back": ("put", "put", " {card:the_cards} back"),
    "discard": ("discarded", "discard", " {card:the_cards}"),
    "knock": ("knocked", "knock", ", discarding {card:the_cards}"),
    "big_gin": ("went", "go", " big gin"),
    "open": ("opened", "open", " with {melds:message}"),
    "meld": ("melded", "meld", " {melds:message}"),
    "lay_off": ("laid", "lay", " off {card:the_cards} on {meld:cards}"),
    "lay_off_low": ("laid", "lay", " off {card:the_cards} at the low end of {meld:cards}"),
    "lay_off_high": ("laid", "lay", " off {card:the_cards} at the high end of {meld:cards}"),
    "swap_joker": ("swapped", "swap", " {card:the_cards} for a joker in {meld:cards}"),
}
_PLAYED = {
    kind: Template(f"review.played.{kind}", f"You {did}{rest}.")
    for kind, (did, _, rest) in _VERBS.items()
}
_TO_PLAY = {
    kind: Template(f"review.move.{kind}", do + rest) for kind, (_, do, rest) in _VERBS.items()
}


def reason_for(sight: Sight, played: Move, appraisal: Appraisal, *, is_worse: bool) -> Message:
    if played == appraisal.best:
        return appraisal.hint
    did, better = _told(_PLAYED, played, sight.view), _told(_TO_PLAY, appraisal.best, sight.view)
    if not is_worse:
        return _AS_GOOD(played=did, better=better)
    return _BETTER(played=did, better=better, why=appraisal.difference or ESTIMATE())


def _told(templates: dict[str, Template], move: Move, view: Json) -> Message:
    """A template takes only the values that it shows."""
    card = view["newest"] if move.type == "put_back" else move.card or view["pile"]["top"]
    melds = [move.cards] if move.cards else move.melds
    return templates[f"{move.type}_{move.end}" if move.end else move.type](
        card=[card],
        meld=move.meld is not None and view["table"][move.meld]["cards"],
        melds=melds and _listed(melds),
    )


def _listed(melds: Sequence[Sequence[Card]]) -> Message:
    first, *others = melds
    return _MELDS(cards=first, others=_listed(others)) if others else _MELD(cards=first)
