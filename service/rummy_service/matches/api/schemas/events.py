"""The log: its events."""

from typing import Any, ClassVar

from marshmallow import fields

from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_service.matches.api.schemas.matches import REASONS, RESIGNED_BY, Options
from rummy_service.matches.api.schemas.moves import Move
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Card,
    Flag,
    Many,
    Part,
    Text,
    Union,
    Whole,
    Word,
    about,
    moment,
    tag,
)
from rummy_service.platform.http.paging import Page

OUTCOMES = (
    "gin",
    "knock",
    "undercut",
    "out",
    "hand_rummy",
    "lightest",
    "dead",
    "abandoned",
    "big_gin",
)


class _OfSeat(Answer):
    seat = Whole("The seat.")


class _OfHand(Answer):
    hand = Whole("The hand's number, from 1.")


class MatchCreated(Answer):
    match_id = Text("The match's id.")
    game = Word("Which game.", GAMES)
    seats = Whole("How many seats.")
    options = Part(Options)
    rules = Whole(
        "The version of the rules: 3 with a chosen deal, else 2 with house rules, else 1."
    )
    commitment = Text("The hash that fixes every deal.")
    rematch_of = Text("In a rematch, the match before.", **OPTIONAL)
    deal = fields.Raw(metadata=about("If it was chosen: the word `seeded`, or a `StatedDeal`."))
    rated = Flag("True in a rated match.", **OPTIONAL)
    pool = Text("In a rated match of an app's players, the app's id.", **OPTIONAL)


class SeatTaken(_OfSeat):
    player = Text("The id of the person who sat down.", **OPTIONAL)
    bot = Word("The level of the bot that sat down.", LEVELS, **OPTIONAL)


class SeatLeft(_OfSeat):
    pass


class EntropyAdded(_OfSeat):
    entropy = Text("Replaces any that the seat added before.")


class HandDealt(_OfHand):
    first_seat = Whole("Who starts.")
    upcard = Card("The card that starts the pile.")


class MoveMade(_OfHand, _OfSeat):
    by = Word("Who chose the move.", ["player", "auto", "bot", "clock"])
    move = Part(Move)
    bot_version = Whole("Unless `by` is `player`: the bot's version; 1 if absent.", **OPTIONAL)
    fallback = Flag("True if the bot failed, so that a legal move was drawn by lot.", **OPTIONAL)


class StockReshuffled(_OfHand):
    pass


class SeatResigned(_OfSeat):
    by = Word("What resigned it.", RESIGNED_BY)
    bot = Word("The level that takes over.", LEVELS, **NULLABLE)


class HandEnded(_OfHand):
    outcome = Word("How it ended.", OUTCOMES)
    winner = Whole("The seat that scores.", **NULLABLE)
    points = Whole("What it scores.")
    secret = Text("The secret from which every card of this hand follows.")


class MatchEnded(Answer):
    winner = Whole("The seat that won.", **NULLABLE)
    scores = Many("By seat.", Whole("A total."))
    reason = Word("Why it ended.", REASONS)
    totals = Many(
        "By seat, with the bonuses. Only if a match with house rules was `won`.",
        Whole("A total."),
        **OPTIONAL,
    )


def _event(kind: str, data: type[Answer]) -> type[Answer]:
    members = {
        "seq": Whole("From 1, with no gaps."),
        "at": moment("When it happened."),
        "type": tag(kind),
        "data": Part(data),
        "hash": Text("SHA-256 of the hash before and this event."),
    }
    return type(f"{data.__name__}Event", (Answer,), members)


class Event(Union):
    """Later releases may add types: skip those that you do not know."""

    type_schemas: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        kind: _event(kind, data)
        for kind, data in {
            "match_created": MatchCreated,
            "seat_taken": SeatTaken,
            "seat_left": SeatLeft,
            "entropy_added": EntropyAdded,
            "hand_dealt": HandDealt,
            "move_made": MoveMade,
            "stock_reshuffled": StockReshuffled,
            "seat_resigned": SeatResigned,
            "hand_ended": HandEnded,
            "match_ended": MatchEnded,
        }.items()
    }


class MovePage(Page):
    items = Many("In order.", Event.type_schemas["move_made"])
