"""One hand's cards, each ranked among those that chance could have given in its place."""

from collections.abc import Iterator
from itertools import count, islice, pairwise
from typing import NamedTuple

from rummy_core.fair_play.hands import EndedHand, Pause
from rummy_core.fair_play.tally import Tally, luck_of
from rummy_core.match import Match
from rummy_core.moves import DRAW, TAKE
from rummy_core.referee import deal_of
from rummy_core.shuffle import shuffled
from rummy_core.yardstick import Offer

OTHER_DEALS = 80


class PickUp(NamedTuple):
    seq: int
    by: str
    drew: bool
    offer: Offer
    luck: Tally
    """Of the stock's top card, drawn or not."""
    telling: bool
    """Whether the seat had a choice, and this top card was not counted at an earlier one."""


def deal_luck(dealt: Match) -> list[Tally]:
    """By seat. The other deals follow from the hand's secret, so everyone gets the same figure."""
    worth = dealt.game.yardstick.deal
    deal = deal_of(dealt, dealt.hand_number, dealt.secret)
    pack, each = dealt.game.pack, dealt.game.cards_each
    packs = (shuffled(pack, deal.key, f"fair-play-{number}") for number in count())
    hands = (cards[at - each : at] for cards in packs for at in range(each, len(pack), each))
    others = [worth(cards) for cards in islice(hands, OTHER_DEALS)]
    return [luck_of([worth(held), *others]) for held in deal.held]


def pick_ups(hand: EndedHand, seat: int, pause: Pause) -> Iterator[PickUp]:
    """A draw is ranked within the stock. Among all unseen cards it would look unlucky, since
    rivals keep the good ones.
    """
    yardstick, counted = hand.dealt.game.yardstick, None
    moves = {e["seq"]: e["data"] for e, _ in hand.steps if e["type"] == "move_made"}
    kinds = {seq: data["move"]["type"] for seq, data in moves.items()}
    for (_, match), (event, _) in pairwise(hand.steps):
        seq, before = event["seq"], match.hand
        if kinds.get(seq) not in ("draw", "take") or moves[seq]["seat"] != seat:
            continue
        assert before is not None
        if kinds.get(seq + 1) == "put_back":
            continue
        top = (before.reshuffles, len(before.stock))
        if telling := top != counted and {DRAW, TAKE} <= set(before.legal_moves()):
            counted = top
        offer, luck = yardstick.offer(before, seat), luck_of(yardstick.stock(before, seat))
        yield PickUp(seq, moves[seq]["by"], kinds[seq] == "draw", offer, luck, telling)
        pause()
