"""The review of each ended hand of a log, and the same in words."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rummy_core.events import Event
from rummy_core.match import Match
from rummy_core.moves import Move
from rummy_core.review import MISTAKES, Review, review_hand

_INDENT = " " * 9


def reviews_of(steps: Iterable[tuple[Event, Match]]) -> Iterator[Review]:
    """`steps` hold each of their hands from its deal on."""
    for _, grouped in groupby(steps, lambda step: step[1].hand_number):
        hand = list(grouped)
        if any(event["type"] == "hand_ended" for event, _ in hand):
            yield review_hand(hand, hand[0][1].scores)


def tell(review: Review) -> Iterator[str]:
    """Close calls are left out."""
    yield ""
    yield f"Hand {review.hand}, in chance of winning the match:"
    for seat in review.seats:
        worst = seat.biggest_mistake
        yield (
            f"{_INDENT}Seat {seat.seat}: {seat.start:.1%} to {seat.end:.1%}. "
            f"Play {0 - seat.cost:+.1%}, luck {seat.luck:+.1%} "
            f"(deal {seat.deal:+.1%}, draws {seat.draws:+.1%}). "
            + (f"Biggest mistake: event {worst}." if worst else "No mistakes.")
        )
    for decision in review.decisions:
        if decision.verdict in MISTAKES:
            yield (
                f"{decision.seq:>5}  Seat {decision.seat}, {decision.verdict}: "
                f"{_written(decision.played)} cost {decision.cost:.1%} of {decision.chance:.1%}. "
                f"Best: {_written(decision.best)}."
            )
            yield _INDENT + decision.reason


def _written(move: Move) -> str:
    melds = [f"[{' '.join(cards)}]" for cards in move.melds or (move.cards,) if cards]
    where = [] if move.meld is None else [f"on meld {move.meld}"]
    return " ".join(filter(None, [move.type.replace("_", " "), move.card, *melds, *where]))
