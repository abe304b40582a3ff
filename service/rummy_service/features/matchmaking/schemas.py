"""Tickets and queues."""

from typing import Any, ClassVar

from marshmallow import ValidationError, validates_schema

from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_core.messages import Template
from rummy_core.moves import Json
from rummy_service.accounts.schemas import PlayerId
from rummy_service.matches.api.schemas.matches import MOST_SEATS, Metadata, Options, OptionsRequest
from rummy_service.platform.http import field_errors, validate
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Dict,
    Flag,
    Input,
    Many,
    Part,
    String,
    Text,
    Wait,
    Whole,
    Word,
    about,
    moment,
)
from rummy_service.platform.http.paging import Page

QUEUE_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$"
NOT_A_QUEUE_NAME = Template(
    "field.queue_name",
    "Must be 1 to 64 letters, digits, dots, hyphens or underscores, from a letter or digit.",
)
_ENTRY = (
    "Who may make a ticket: a `player` or their app, or only the `app`.",
    ["player", "app"],
)


class QueueName(Text):
    def __init__(self, description: str, **options: Any) -> None:
        pattern = validate.Regexp(QUEUE_NAME, error=NOT_A_QUEUE_NAME())
        super().__init__(description, validate=pattern, **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, *args, **kwargs).strip().lower()


class BotFillRequest(Body):
    level = Word("The level of the bots.", LEVELS)
    after_seconds = Whole("How long to wait for people first.", range(3601))


class BotFill(BotFillRequest, Answer):
    class Meta(Answer.Meta):
        pass


class _Terms(Body):
    game = Word("Which game.", GAMES)
    seats = Whole("The table's size; 2 if left out.", range(2, MOST_SEATS + 1), **OPTIONAL)
    options = Part(OptionsRequest, **OPTIONAL)


class NewTicket(_Terms):
    """Either a `game` and its terms, or a `queue`. Any ticket may have `options.pause_seconds`."""

    game = Word("Which game. Required without `queue`.", GAMES, **OPTIONAL)
    rated = Flag("True needs one of the game's `rated_terms` as `options`, or none.", **OPTIONAL)
    bot = Part(BotFillRequest, **OPTIONAL)
    queue = QueueName("One of your app's queues, which sets the terms.", **OPTIONAL)
    player = PlayerId("For an app: which of its players to enter.", **OPTIONAL)

    between_fields: ClassVar = {"if": {"required": ["queue"]}, "else": {"required": ["game"]}}

    @validates_schema
    def _says_what_to_play(self, body: Json, **_: Any) -> None:
        if "game" not in body and "queue" not in body:
            raise ValidationError([field_errors.REQUIRED()], "game")


class NewQueue(_Terms):
    rated = Flag("True has `assist` off, and a clock of 60 s unless one is given.", **OPTIONAL)
    metadata = Metadata("Copied to each of its matches, such as a stake. Only the app sees it.")
    entry = Word(*_ENTRY, **OPTIONAL)


class Queue(Answer):
    name = Text("In lower case.")
    game = Word("Which game.", GAMES)
    seats = Whole("The table's size.")
    options = Part(Options)
    rated = Flag("Whether its matches are rated.")
    metadata = Dict(
        String(), String(), required=True, metadata=about("Null but for the app."), **NULLABLE
    )
    entry = Word(*_ENTRY)


class QueuePage(Page):
    items = Many("By name.", Queue)


class TicketQuery(Input):
    wait = Wait("While the ticket is `waiting`, hold the answer up to this many seconds.")


class Ticket(Answer):
    id = Text("The ticket's id.")
    status = Word("Where it stands.", ["waiting", "matched", "cancelled", "expired"])
    player_id = Text("Whose it is.")
    queue = Text("The app's queue in which it waits.", **NULLABLE)
    match_id = Text("Once `matched`, the room in which a seat is kept for you.", **NULLABLE)
    game = Word("Which game.", GAMES)
    seats = Whole("The table's size.")
    options = Part(Options)
    rated = Flag("Whether it asks for a rated match. One that bots fill is unrated.")
    bot = Part(BotFill, **NULLABLE)
    created_at = moment("When it joined the queue.")
    held_until = moment("It is not paired before this, as after repeated leaving.", **NULLABLE)
    held_by = Text(
        "A match that keeps it from being paired: one on a short clock, as this would be, or one "
        "of several that await your first move.",
        **NULLABLE,
    )


class ExportedTicket(Ticket):
    rating = Whole("The rating by which it was paired.")
    abandoned = Flag("Whether you failed to sit down, or left early; null until known.", **NULLABLE)
