"""Positions for Gin's bots: written out by hand, or met in play."""

from functools import cache
from random import Random

from harness.house_rules import combination
from rummy_core.cards import PACK, cards
from rummy_core.game import Sight, Turn
from rummy_core.gin import GIN
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import mask_of
from rummy_core.gin.rules import rules_of
from rummy_core.moves import DRAW, TAKE, Move, PublicMove
from rummy_core.shuffle import deal


def sight_of(held, pile, **facts):
    return position(held, pile, **facts)[1]


def position(held, pile, rival_took="", scores=(0, 0), **house):
    """(hand, sight) on seat 0's turn. With eleven cards, it has just drawn the last of them.

    `pile` is the upcard and then every discard, by turns, the rival's last.
    """
    held, (upcard, *thrown), took = cards(held), cards(pile), cards(rival_took)
    assert len({*held, upcard, *thrown}) == len(held) + 1 + len(thrown)
    history, top = [], upcard
    for turn, card in enumerate(thrown):
        seat = (len(thrown) - turn) % 2
        history.append(PublicMove(seat, TAKE, top) if top in took else PublicMove(seat, DRAW))
        history.append(PublicMove(seat, Move("discard", card), card))
        top = card
    drew = len(held) == 11
    history += [PublicMove(0, DRAW)] * drew
    unseen = [card for card in PACK if card not in (*held, upcard, *thrown)]
    hidden = 10 - len(took)
    hand = GinHand(
        held=(mask_of(held), mask_of((*took, *unseen[:hidden]))),
        stock=tuple(unseen[hidden:]),
        pile=tuple(card for card in (upcard, *thrown) if card not in took),
        turn=Turn(0, "play" if drew else "draw"),
        last_move=history[-1] if history else None,
        newest=held[-1] if drew else None,
        discards=len(thrown),
        rules=rules_of(house, upcard),
    )
    return hand, Sight(GIN.view(hand, 0), upcard, tuple(history), scores, {"target": 100, **house})


@cache
def positions():
    """(hand, sight) before each move of some hands between a whimsical and a dawdling person.

    They take useless cards and sit on gin, which leads to positions that no bot would make.
    """
    return _met([{}] * 24)


@cache
def house_positions():
    """The same under house rules, each hand under its own."""
    return _met([GIN.presets["classic"], *map(combination, range(19))])


def _met(houses):
    rng, met = Random(6), []
    for number, house in enumerate(houses):
        hand = GIN.start(deal(PACK, bytes([number]), 2, 10, number % 2), house)
        target = rng.choice([None, 100, 100, 1000])
        scores = tuple(rng.randrange(target or 1) for _ in range(2))
        upcard, history = hand.pile[-1], ()
        while hand.turn:
            view = GIN.view(hand, hand.turn.seat)
            sight = Sight(view, upcard, history, scores, {"target": target, **house})
            met.append((hand, sight))
            whim = hand.turn.seat == 0 and rng.random() < 0.15
            move = rng.choice(hand.legal_moves()) if whim else GIN.bots["medium"](sight, rng)
            if move.type == "knock" and (number % 3 == 0 or rng.random() < 0.6):
                move = Move("discard", move.card)
            hand = hand.play(move)
            history += (hand.last_move,)
    return met
