"""A hand of Gin, move by move."""

from typing import NamedTuple

from rummy_core.cards import PACK, Card
from rummy_core.game import Options, Turn
from rummy_core.gin.masks import BIT, CARD, bits_of, cards_of, mask_of
from rummy_core.gin.melds import arrange, deadwood, deadwood_without
from rummy_core.gin.rules import STANDARD, Rules, rules_of
from rummy_core.gin.showdown import show, showdown
from rummy_core.moves import BIG_GIN, DRAW, PASS, TAKE, Move, PublicMove
from rummy_core.refusals import CARD_NOT_HELD, HAND_OVER, UNKNOWN_MOVE, WRONG_PHASE, Refusal, Rule
from rummy_core.result import Result, Shown, abandoned, unscored
from rummy_core.shuffle import Deal

DEAD_STOCK = 2
MOST_DISCARDS = 100

DEADWOOD_TOO_HIGH = Rule("deadwood_too_high", "Deadwood too high")
CARD_JUST_TAKEN = Rule("card_just_taken", "That card was just taken")
RULES = (DEADWOOD_TOO_HIGH, CARD_JUST_TAKEN)

_DISCARD = {BIT[card]: Move("discard", card) for card in PACK}
_KNOCK = {BIT[card]: Move("knock", card) for card in PACK}
_TO_DRAW = (Turn(0, "draw"), Turn(1, "draw"))
_TO_PLAY = (Turn(0, "play"), Turn(1, "play"))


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
            raise Refusal(HAND_OVER, "This hand has ended.")
        seat, phase = self.turn
        if move.type in ("draw", "take"):
            if phase != "draw":
                raise Refusal(
                    WRONG_PHASE, "You have your card for this turn; now discard or knock."
                )
            return self._pick_up(seat, move)
        if move.type in ("discard", "knock") and move.card:
            if phase != "play":
                raise Refusal(WRONG_PHASE, f"Draw or take a card before you {move.type}.")
            return self._throw(seat, move, move.card)
        if move.type == "pass":
            return self._pass(seat)
        if move.type == "big_gin":
            return self._big_gin(seat, phase)
        raise Refusal(
            UNKNOWN_MOVE,
            f"Gin has no {move.type}; its moves are draw, take, discard and knock, "
            "and by house rule pass and big_gin.",
        )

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
            return unscored("dead", "The stock ran down with no knock", self.shown())
        return unscored("dead", f"{MOST_DISCARDS} discards went by with no knock", self.shown())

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

    def _pick_up(self, seat: int, move: Move) -> "GinHand":
        stock, pile = self.stock, self.pile
        if move.type == "draw":
            if self.upcard_offered:
                raise Refusal(WRONG_PHASE, f"The upcard is on offer; take {pile[-1]} or pass.")
            card, stock, seen = stock[0], stock[1:], PublicMove(seat, DRAW)
        else:
            if self.passes == 2:
                raise Refusal(WRONG_PHASE, f"You have both passed {pile[-1]}; now draw.")
            card, pile, seen = pile[-1], pile[:-1], PublicMove(seat, TAKE, pile[-1])
        held = self._toggled(seat, BIT[card])
        return GinHand(
            held, stock, pile, _TO_PLAY[seat], self.discards, seen, card, rules=self.rules
        )

    def _pass(self, seat: int) -> "GinHand":
        if not self.rules.upcard_offer:
            raise Refusal(UNKNOWN_MOVE, "This match has no upcard offer, so nobody may pass.")
        if not self.upcard_offered:
            raise Refusal(WRONG_PHASE, "You may pass only while the first upcard is on offer.")
        seen = PublicMove(seat, PASS)
        return self._replace(turn=_TO_DRAW[1 - seat], last_move=seen, passes=self.passes + 1)

    def _big_gin(self, seat: int, phase: str) -> "GinHand":
        if self.rules.big_gin_bonus is None:
            raise Refusal(UNKNOWN_MOVE, "This match has no big gin; knock to go gin.")
        if phase != "play":
            raise Refusal(WRONG_PHASE, "Draw or take a card before you go big gin.")
        if points := deadwood(self.held[seat]):
            raise Refusal(
                DEADWOOD_TOO_HIGH,
                f"Your eleven cards have deadwood of {points}; big gin needs them all melded.",
            )
        return self._replace(turn=None, last_move=PublicMove(seat, BIG_GIN), newest=None)

    def _throw(self, seat: int, move: Move, card: Card) -> "GinHand":
        bit = BIT.get(card, 0)
        if not self.held[seat] & bit:
            raise Refusal(CARD_NOT_HELD, f"You do not hold {card}.")
        if bit == self._just_taken():
            raise Refusal(
                CARD_JUST_TAKEN, f"You just took {card} from the pile; discard another card."
            )
        held, discards = self._toggled(seat, bit), self.discards + 1
        if move.type == "knock":
            _check_knock(card, deadwood(held[seat]), self.rules.knock_limit)
        ends = move.type == "knock" or len(self.stock) <= DEAD_STOCK or discards >= MOST_DISCARDS
        turn = None if ends else _TO_DRAW[1 - seat]
        seen = PublicMove(seat, move, card)
        return GinHand(held, self.stock, (*self.pile, card), turn, discards, seen, rules=self.rules)


def _check_knock(card: Card, points: int, limit: int) -> None:
    if points > limit:
        raise Refusal(
            DEADWOOD_TOO_HIGH,
            f"Discarding {card} leaves deadwood of {points}; a knock needs {limit} or less."
            if limit
            else f"Discarding {card} leaves deadwood of {points}; a knock needs 0, which is gin.",
        )


def start(deal: Deal, options: Options) -> GinHand:
    held, rules = tuple(map(mask_of, deal.held)), rules_of(options, deal.upcard)
    return GinHand(held, deal.stock, (deal.upcard,), _TO_DRAW[deal.first_seat], rules=rules)
