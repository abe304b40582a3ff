"""A hand of Gin, move by move."""

from typing import NamedTuple

from rummy_core.cards import PACK, Card
from rummy_core.game import Options, Turn
from rummy_core.gin import refusals
from rummy_core.gin.masks import BIT, CARD, bits_of, cards_of, mask_of
from rummy_core.gin.melds import arrange, deadwood, deadwood_without
from rummy_core.gin.rules import STANDARD, Rules, rules_of
from rummy_core.gin.showdown import show, showdown
from rummy_core.messages import Template
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move, PublicMove
from rummy_core.refusals import HAND_HAS_ENDED, MUST_DISCARD, NOT_HELD, Refusal
from rummy_core.result import Result, Shown, abandoned, unscored
from rummy_core.shuffle import Deal

DEAD_STOCK = 2
MOST_DISCARDS = 100


_DISCARD = {BIT[card]: Move("discard", card) for card in PACK}
_KNOCK = {BIT[card]: Move("knock", card) for card in PACK}
_TO_DRAW = (Turn(0, "draw"), Turn(1, "draw"))
_TO_PLAY = (Turn(0, "play"), Turn(1, "play"))

_STOCK_RAN_DOWN = Template("score.gin.stock_ran_down", "The stock ran down with no knock")
_NO_KNOCK = Template("score.gin.no_knock", "{discards} discards went by with no knock")


class GinHand(NamedTuple):
    held: tuple[int, ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    turn: Turn | None
    discards: int = 0
    last_move: PublicMove | None = None
    newest: Card | None = None
    """The card picked up in this turn."""
    was_abandoned: bool = False
    rules: Rules = STANDARD
    passes: int = 0
    """How many seats have passed the upcard, until somebody picks a card up."""

    @property
    def reshuffles(self) -> int:
        return 0

    @property
    def upcard_offered(self) -> bool:
        """Whether the seat on turn may only take the upcard or pass."""
        untouched = self.turn in _TO_DRAW and not self.discards
        return self.rules.upcard_offer and untouched and self.passes < 2

    def has_big_gin(self, seat: int) -> bool:
        allowed = self.rules.big_gin_bonus is not None and self.turn == _TO_PLAY[seat]
        return allowed and deadwood(self.held[seat]) == 0

    def legal_moves(self) -> list[Move]:
        if self.turn is None:
            return []
        if self.upcard_offered:
            return [TAKE, PASS]
        if self.turn.phase == "draw":
            return [DRAW] if self.passes else [DRAW, TAKE]
        held, limit = self.held[self.turn.seat], self.rules.knock_limit
        bits = bits_of(held ^ self._just_taken())
        moves = [_DISCARD[bit] for bit in bits]
        # A discard sheds ten points at most, so most hands need no closer look.
        if deadwood(held) <= limit + 10:
            after = zip(bits, deadwood_without(held, bits), strict=True)
            moves += [_KNOCK[bit] for bit, points in after if points <= limit]
        if self.has_big_gin(self.turn.seat):
            moves.append(BIG_GIN)
        return moves

    def deadwood_after(self, seat: int) -> dict[Card, int]:
        """For each card that the seat may now discard, the deadwood that it would leave."""
        if self.turn != _TO_PLAY[seat]:
            return {}
        bits = bits_of(self.held[seat] ^ self._just_taken())
        after = zip(bits, deadwood_without(self.held[seat], bits), strict=True)
        return {CARD[bit]: points for bit, points in after}

    def play(self, move: Move) -> "GinHand":
        if self.turn is None:
            raise HAND_HAS_ENDED()
        seat, phase = self.turn
        if move.type in ("draw", "take"):
            if phase != "draw":
                may_knock = any(legal.type == "knock" for legal in self.legal_moves())
                raise refusals.HAS_CARD() if may_knock else MUST_DISCARD()
            return self._pick_up(seat, move)
        if move.type in ("discard", "knock") and move.card:
            if phase != "play":
                raise self._too_soon(move.type)
            return self._throw(seat, move, move.card)
        if move.type == "pass":
            return self._pass(seat)
        if move.type == "big_gin":
            return self._big_gin(seat, phase)
        raise refusals.NOT_IN_GIN(move=move.type)

    def abandon(self) -> "GinHand":
        return self._replace(turn=None, newest=None, was_abandoned=True)

    def shown(self) -> tuple[Shown, ...]:
        return tuple(show(held, arrange(held)) for held in self.held)

    @property
    def result(self) -> Result | None:
        if self.turn is not None:
            return None
        if self.was_abandoned or self.last_move is None:
            return abandoned(self.shown())
        if self.last_move.move.type in ("knock", "big_gin"):
            return self._knocked(self.last_move.seat)
        if len(self.stock) <= DEAD_STOCK:
            return unscored("dead", _STOCK_RAN_DOWN(), self.shown())
        return unscored("dead", _NO_KNOCK(discards=MOST_DISCARDS), self.shown())

    def _knocked(self, seat: int) -> Result:
        ending = showdown(cards_of(self.held[seat]), cards_of(self.held[1 - seat]), self.rules)
        seats = (ending.defender, ending.knocker) if seat else (ending.knocker, ending.defender)
        winner = seat if ending.knocker_wins else 1 - seat
        return Result(ending.outcome, winner, ending.points, ending.lines, seats)

    def _just_taken(self) -> int:
        """In the play phase the last move picked a card up, and only a take shows which."""
        return BIT[self.last_move.card] if self.last_move and self.last_move.card else 0

    def _toggled(self, seat: int, bit: int) -> tuple[int, int]:
        first, second = self.held
        return (first, second ^ bit) if seat else (first ^ bit, second)

    def _too_soon(self, kind: str) -> Refusal:
        if self.upcard_offered:
            return refusals.ON_OFFER(card=self.pile[-1])
        if self.passes:
            return refusals.BOTH_PASSED(card=self.pile[-1])
        return refusals.PICK_UP_BEFORE[kind]()

    def _pick_up(self, seat: int, move: Move) -> "GinHand":
        stock, pile = self.stock, self.pile
        if move.type == "draw":
            if self.upcard_offered:
                raise refusals.ON_OFFER(card=pile[-1])
            card, stock, seen = stock[0], stock[1:], PublicMove(seat, DRAW)
        else:
            if self.passes == 2:
                raise refusals.BOTH_PASSED(card=pile[-1])
            card, pile, seen = pile[-1], pile[:-1], PublicMove(seat, TAKE, pile[-1])
        held = self._toggled(seat, BIT[card])
        return GinHand(
            held, stock, pile, _TO_PLAY[seat], self.discards, seen, card, rules=self.rules
        )

    def _pass(self, seat: int) -> "GinHand":
        if not self.rules.upcard_offer:
            raise refusals.NO_OFFER()
        if not self.upcard_offered:
            raise refusals.OFFER_OVER()
        seen = PublicMove(seat, PASS)
        return self._replace(turn=_TO_DRAW[1 - seat], last_move=seen, passes=self.passes + 1)

    def _big_gin(self, seat: int, phase: str) -> "GinHand":
        if self.rules.big_gin_bonus is None:
            raise refusals.NO_BIG_GIN()
        if phase != "play":
            raise self._too_soon("big_gin")
        if points := deadwood(self.held[seat]):
            raise refusals.NOT_BIG_GIN(deadwood=points)
        return self._replace(turn=None, last_move=PublicMove(seat, BIG_GIN), newest=None)

    def _throw(self, seat: int, move: Move, card: Card) -> "GinHand":
        bit = BIT.get(card, 0)
        if not self.held[seat] & bit:
            raise NOT_HELD(card=card)
        if bit == self._just_taken():
            raise refusals.JUST_TAKEN(card=card)
        held, discards = self._toggled(seat, bit), self.discards + 1
        if move.type == "knock":
            _check_knock(card, deadwood(held[seat]), self.rules.knock_limit)
        ends = move.type == "knock" or len(self.stock) <= DEAD_STOCK or discards >= MOST_DISCARDS
        turn = None if ends else _TO_DRAW[1 - seat]
        seen = PublicMove(seat, move, card)
        return GinHand(held, self.stock, (*self.pile, card), turn, discards, seen, rules=self.rules)


def _check_knock(card: Card, points: int, limit: int) -> None:
    if points > limit:
        if limit:
            raise refusals.OVER_LIMIT(card=card, deadwood=points, limit=limit)
        raise refusals.NOT_GIN(card=card, deadwood=points)


def start(deal: Deal, options: Options) -> GinHand:
    held, rules = tuple(map(mask_of, deal.held)), rules_of(options, deal.upcard)
    return GinHand(held, deal.stock, (deal.upcard,), _TO_DRAW[deal.first_seat], rules=rules)
