"""Hands: as a seat sees them, as a move's answer carries them, and with all cards open."""

from typing import Any, ClassVar

from marshmallow import fields

from rummy_core.shuffle import DEAL_KINDS
from rummy_service.matches.api.schemas.events import OUTCOMES, Event
from rummy_service.matches.api.schemas.matches import Match, Turn
from rummy_service.matches.api.schemas.moves import Move
from rummy_service.matches.api.schemas.receipts import Receipt
from rummy_service.platform.http.fields import (
    MOST_SEQ,
    NULLABLE,
    OPTIONAL,
    Answer,
    Card,
    Cards,
    Digits,
    Flag,
    Many,
    Melds,
    Part,
    Text,
    Union,
    Whole,
    Word,
    about,
    tag,
)
from rummy_service.platform.http.paging import Page, WatchQuery
from rummy_service.platform.http.schemas import Coded


class HandQuery(WatchQuery):
    at = Digits("The hand as it was after this event.", range(1, MOST_SEQ), **OPTIONAL)


class Arrangement(Answer):
    melds = Melds("The best melds in the hand.")
    loose = Cards("The other cards.")
    points = Whole(
        "Gin: the lowest deadwood; with eleven cards, after the best discard or big gin. "
        "Rummy: the most points that melds reach."
    )


class Pile(Answer):
    top = Card("Null while a taken card leaves the pile empty.", **NULLABLE)
    count = Whole("How many cards it holds.")


class LastMove(Answer):
    seat = Whole("Who moved.")
    move = Part(Move)
    card = Card("The face-up card that moved, as in a `take`.", **NULLABLE)


class ScoreLine(Coded):
    text = Text("What is counted.")
    points = Whole("The lines add up to the result's points.")


class ShownCards(Answer):
    seat = Whole("The seat.")
    cards = Cards("What it holds.")
    melds = Melds("Its melds: in hand in Gin, on the table in Rummy.")
    laid_off = Cards("What it laid off.")
    left = Cards("What counts against it.")
    points = Whole("What those cards count.")


class Result(Answer):
    outcome = Word("How the hand ended.", OUTCOMES)
    winner = Whole("The seat that scores.", **NULLABLE)
    points = Whole("What it scores.")
    lines = Many("The score's working.", ScoreLine)
    seats = Many("Every seat's cards.", ShownCards)


class GinSeat(Answer):
    seat = Whole("The seat.")
    cards = Whole("How many cards it holds.")


class RummySeat(GinSeat):
    opened = Flag("Whether it has opened.")


class Joker(Answer):
    index = Whole("Its place among the meld's cards, from 0.")
    stands_for = Cards("One card in a run; in a set, each missing suit.")


class TableMeld(Answer):
    id = Whole("From 0, in the order laid.")
    owner = Whole("The seat that laid it.")
    kind = Word("Which kind of meld.", ["set", "run"])
    cards = Cards("A run is shown rising.")
    points = Whole("What it is worth.")
    jokers = Many("What each joker stands for.", Joker)


class _InPublic(Answer):
    match_id = Text("The match's id.")
    number = Whole("The hand's number, from 1.")
    seq = Whole("The event as of which it is shown.")
    deal = Word("As in the match.", DEAL_KINDS)
    turn = Part(Turn, **NULLABLE)
    stock = Whole("How many cards the stock holds.")
    pile = Part(Pile)
    last_move = Part(LastMove, **NULLABLE)
    result = Part(Result, **NULLABLE)


class _Gin(_InPublic):
    game = tag("gin")
    seats = Many("Every seat.", GinSeat)
    knock_limit = Whole("The most deadwood that may knock in this hand. At 0 only gin will do.")
    doubled = Flag("Whether this hand scores double.")
    upcard_offered = Flag("Whether the seat on turn may only `take` the first upcard or `pass`.")


class _Rummy(_InPublic):
    game = tag("rummy")
    seats = Many("Every seat.", RummySeat)
    table = Many("The melds on the table.", TableMeld)
    owed = Cards("What the seat to move must still put on the table.")
    reshuffles = Whole("How often the pile has become the stock.")


class _FromASeat(Answer):
    you = Whole("The caller's seat; null for a spectator, and after resigning.", **NULLABLE)
    cards = Cards("The caller's cards.", **NULLABLE)
    newest = Card("The card that the caller picked up in this turn.", **NULLABLE)
    arrangement = Part(Arrangement, **NULLABLE)
    legal_moves = Many(
        "Each can be posted as it is. Empty out of turn, and complete but for Rummy's "
        "`open` and `meld`, of which it offers a few.",
        Move,
    )


class GinHand(_Gin, _FromASeat):
    deadwood_after = fields.Dict(
        keys=Card(),
        values=Whole("Deadwood."),
        required=True,
        metadata=about("By card that may now be discarded, the deadwood left. At 0 it is gin."),
    )


class RummyHand(_Rummy, _FromASeat):
    pass


class Hand(Union):
    type_field = "game"
    type_schemas: ClassVar[dict[str, Any]] = {"gin": GinHand, "rummy": RummyHand}  # type: ignore[misc]


class HandPage(Page):
    items = Many("In the order dealt.", Hand)


class MoveAnswer(Answer):
    events = Many("From this move to the log's head, bots' replies included.", Event)
    hand = Part(Hand)
    match = Part(Match)
    receipt = Part(Receipt)


class Hint(Coded):
    move = Part(Move)
    reason = Text("Why, for a learner.")


class _FaceUp(Answer):
    hands = Many("Every seat's cards.", ShownCards)
    stock_cards = Cards("Top card first.")
    pile_cards = Cards("Top card last.")


class GinTable(_Gin, _FaceUp):
    pass


class RummyTable(_Rummy, _FaceUp):
    pass


class OpenTable(Union):
    type_field = "game"
    type_schemas: ClassVar[dict[str, Any]] = {"gin": GinTable, "rummy": RummyTable}  # type: ignore[misc]


class ReplayStep(Answer):
    event = Part(Event)
    table = Part(OpenTable)


class ReplayPage(Page):
    items = Many("From the deal to the hand's end.", ReplayStep)
