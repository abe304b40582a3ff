"""The log: its events, exports, receipts and audit."""

from typing import Any, ClassVar

from marshmallow import fields, validate

from rummy_core.events import LOG_FORMAT
from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_service.api.schemas.fields import (
    MOST_SEQ,
    NULLABLE,
    OPTIONAL,
    Answer,
    Card,
    Digits,
    Flag,
    Many,
    Part,
    Text,
    Union,
    Whole,
    Word,
    about,
    default,
    moment,
    tag,
)
from rummy_service.api.schemas.matches import REASONS, Options
from rummy_service.api.schemas.moves import Move
from rummy_service.api.schemas.paging import Page, WatchedPageQuery

OUTCOMES = ("gin", "knock", "undercut", "out", "hand_rummy", "lightest", "dead", "abandoned")


class _OfSeat(Answer):
    seat = Whole("The seat.")


class _OfHand(Answer):
    hand = Whole("The hand's number, from 1.")


class MatchCreated(Answer):
    match_id = Text("The match's id.")
    game = Word("Which game.", GAMES)
    seats = Whole("How many seats.")
    options = Part(Options)
    rules = Whole("The version of the rules.")
    commitment = Text("The hash that fixes every deal.")
    rematch_of = Text("In a rematch, the match before.", **OPTIONAL)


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


class StockReshuffled(_OfHand):
    pass


class SeatResigned(_OfSeat):
    by = Word("What resigned it.", ["player", "clock", "idle"])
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


class EventsQuery(WatchedPageQuery):
    after = Digits("Only events with a higher `seq`.", range(MOST_SEQ), **default(0))
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(0, 60),
        metadata=about("If there is no such event yet, wait up to this many seconds for one."),
    )


class EventPage(Page):
    items = Many("In order.", Event)


class MovePage(Page):
    items = Many("In order.", Event.type_schemas["move_made"])


class Receipt(Answer):
    """The service's signed word that event `seq` of this match has this hash."""

    key_id = Text("Which of `/v1/keys` signed it.")
    match_id = Text("The match's id.")
    seq = Whole("The event's number.")
    hash = Text("The event's hash.")
    signature = Text("Ed25519, in hex.")


class Export(Answer):
    format = Word("The log's format.", [LOG_FORMAT])
    events = Many("The whole log so far.", Event)
    seal = Part(Receipt)


class Key(Answer):
    id = Text("The first 16 hex digits of the key's SHA-256.")
    public_key = Text("The 32 bytes of an Ed25519 key, in hex.")


class KeyPage(Page):
    items = Many("Every key that has ever signed, oldest first.", Key)


class Check(Answer):
    name = Text("What was checked.")
    status = Word("How it went.", ["passed", "failed", "not_checked"])
    detail = Text("What was found.")


class Fault(Answer):
    seq = Whole("The event's place in the log.")
    why = Text("What is wrong with it.")


class Audit(Answer):
    ok = Flag("Whether the log is sound, as far as it goes.")
    verdict = Word("The same, with a third answer.", ["sound", "not_sound", "cannot_check"])
    summary = Text("The verdict in a sentence or two.")
    match_id = Text("The match that the log names.", **NULLABLE)
    events = Whole("How many events were read.")
    open_hand = Whole("The hand in play, whose cards cannot be checked yet.", **NULLABLE)
    checks = Many("Each check.", Check)
    first_bad = Part(Fault, **NULLABLE)
