"""A hand of Rummy, move by move."""

from typing import NamedTuple, TypeVar

from rummy_core.cards import Card
from rummy_core.game import Choice, Options, Turn
from rummy_core.messages import Message
from rummy_core.moves import DRAW, PUT_BACK, TAKE, Move, PublicMove
from rummy_core.refusals import HAND_HAS_ENDED, MUST_DISCARD, Refusal
from rummy_core.result import Result, Shown, abandoned
from rummy_core.rummy import refusals, scoring
from rummy_core.rummy.melds import Table
from rummy_core.rummy.pack import COPIES, Cards, in_order, value_of, without
from rummy_core.rummy.position import PLAYS, Position
from rummy_core.shuffle import Deal, shuffled

OPENING = Choice(40, (30, 40, 51))
MOST_PUT_BACKS = 3
MOST_RESHUFFLES = 2

_DISCARD = {card: Move("discard", card) for card in COPIES}
T = TypeVar("T")


class RummyHand(NamedTuple):
    key: bytes
    """Fixes the reshuffles, and is as secret as the stock."""
    opening: int
    held: tuple[Cards, ...]
    stock: Cards
    pile: Cards
    turn: Turn | None
    laid_off: tuple[Cards, ...]
    table: Table = ()
    owners: tuple[int, ...] = ()
    """Who laid each meld. A seat has opened if it is among them."""
    reshuffles: int = 0
    last_move: PublicMove | None = None
    was_abandoned: bool = False
    # The rest belong to the turn in progress.
    owed: Cards = ()
    newest: Card | None = None
    put_backs: int = 0
    just_opened: bool = False

    def position(self, seat: int) -> Position:
        opening = 0 if seat in self.owners else self.opening
        return Position(self.held[seat], self.table, self.owed, opening)

    def legal_moves(self) -> list[Move]:
        if self.turn is None:
            return []
        seat, phase = self.turn
        if phase == "draw":
            return [DRAW, TAKE] if self.put_backs < MOST_PUT_BACKS else [DRAW]
        moves = self.position(seat).plays()
        if self._just_took():
            moves.append(PUT_BACK)
        if not self.owed:
            moves += [_DISCARD[card] for card in dict.fromkeys(self.held[seat])]
        return moves

    def play(self, move: Move) -> "RummyHand":
        if self.turn is None:
            raise HAND_HAS_ENDED()
        seat, phase = self.turn
        if move.type in ("draw", "take"):
            if phase != "draw":
                raise self._has_card(seat)
            return self._draw(seat) if move.type == "draw" else self._take(seat)
        if move.type not in ("discard", "put_back", *PLAYS):
            raise refusals.NOT_IN_RUMMY()
        if phase != "play":
            raise refusals.PICK_UP_FIRST() if TAKE in self.legal_moves() else refusals.DRAW_FIRST()
        if move.type == "put_back":
            return self._put_back(seat)
        if move.type == "discard":
            return self._discard(seat, move.card or "")
        return self._play_to_table(seat, move)

    def abandon(self) -> "RummyHand":
        return self._replace(turn=None, owed=(), newest=None, was_abandoned=True)

    def shown(self) -> tuple[Shown, ...]:
        laid = list(zip(self.owners, self.table, strict=True))
        return tuple(
            Shown(
                held,
                tuple([meld.cards for owner, meld in laid if owner == seat]),
                self.laid_off[seat],
                held,
                value_of(held),
            )
            for seat, held in enumerate(self.held)
        )

    @property
    def result(self) -> Result | None:
        if self.turn is not None:
            return None
        if self.was_abandoned:
            return abandoned(self.shown())
        if () in self.held:
            return scoring.went_out(self.held.index(()), self.just_opened, self.shown())
        return scoring.stock_ran_out(self.shown())

    def _just_took(self) -> bool:
        return self.last_move is not None and self.last_move.move.type == "take"

    def _has_card(self, seat: int) -> Refusal:
        if self.owed:
            debt = self._in_debt(seat).detail
            assert isinstance(debt, Message)
            return refusals.HAS_OWED_CARD().then(debt)
        return refusals.HAS_CARD() if self.position(seat).plays() else MUST_DISCARD()

    def _in_debt(self, seat: int) -> Refusal:
        if not self._just_took():
            return refusals.STILL_OWED(owed=self.owed)
        playable = self.position(seat).plays()
        return (refusals.TAKEN_OWED if playable else refusals.UNPLAYABLE)(owed=self.owed)

    def _draw(self, seat: int) -> "RummyHand":
        card = self.stock[0]
        return self._replace(
            held=_put(self.held, seat, in_order((*self.held[seat], card))),
            stock=self.stock[1:],
            turn=Turn(seat, "play"),
            last_move=PublicMove(seat, DRAW),
            newest=card,
        )

    def _take(self, seat: int) -> "RummyHand":
        if self.put_backs >= MOST_PUT_BACKS:
            raise refusals.PUT_BACK_OFTEN(times=MOST_PUT_BACKS)
        card = self.pile[-1]
        return self._replace(
            held=_put(self.held, seat, in_order((*self.held[seat], card))),
            pile=self.pile[:-1],
            turn=Turn(seat, "play"),
            last_move=PublicMove(seat, TAKE, card),
            owed=(card,),
            newest=card,
        )

    def _put_back(self, seat: int) -> "RummyHand":
        if not self._just_took():
            raise refusals.NOT_JUST_TAKEN()
        return self._replace(
            held=_put(self.held, seat, without(self.held[seat], self.owed)),
            pile=self.pile + self.owed,
            turn=Turn(seat, "draw"),
            last_move=PublicMove(seat, PUT_BACK, self.owed[0]),
            owed=(),
            newest=None,
            put_backs=self.put_backs + 1,
        )

    def _play_to_table(self, seat: int, move: Move) -> "RummyHand":
        after, move = self.position(seat).play(move)
        laid_off = self.laid_off
        if move.type == "lay_off" and move.card:
            laid_off = _put(laid_off, seat, (*laid_off[seat], move.card))
        return self._replace(
            held=_put(self.held, seat, after.held),
            turn=self.turn if after.held else None,
            laid_off=laid_off,
            table=after.table,
            owners=self.owners + (seat,) * (len(after.table) - len(self.table)),
            last_move=PublicMove(seat, move, move.card),
            owed=after.owed,
            newest=self.newest if self.newest in after.held else None,
            just_opened=self.just_opened or move.type == "open",
        )

    def _discard(self, seat: int, card: Card) -> "RummyHand":
        self.position(seat).check_held((card,))
        if self.owed:
            raise self._in_debt(seat)
        held = without(self.held[seat], [card])
        stock, pile = self.stock, (*self.pile, card)
        reshuffled = bool(held) and not stock and self.reshuffles < MOST_RESHUFFLES
        if reshuffled:
            # A turn leaves stock and pile the same size together, so the new stock is never empty.
            stock, pile = shuffled(self.pile, self.key, f"reshuffle-{self.reshuffles + 1}"), (card,)
        return self._replace(
            held=_put(self.held, seat, held),
            stock=stock,
            pile=pile,
            turn=Turn((seat + 1) % len(self.held), "draw") if held and stock else None,
            reshuffles=self.reshuffles + reshuffled,
            last_move=PublicMove(seat, _DISCARD[card], card, reshuffled),
            newest=None,
            put_backs=0,
            just_opened=self.just_opened and not held,
        )


def _put(by_seat: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    return (*by_seat[:seat], item, *by_seat[seat + 1 :])


def opening_of(options: Options) -> int:
    return options.get("opening") or OPENING.default


def start(deal: Deal, options: Options) -> RummyHand:
    held, turn = tuple(map(in_order, deal.held)), Turn(deal.first_seat, "draw")
    return RummyHand(
        deal.key, opening_of(options), held, deal.stock, (deal.upcard,), turn, ((),) * len(held)
    )
