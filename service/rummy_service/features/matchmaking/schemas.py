"""Tickets."""

from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_service.matches.api.schemas.matches import MOST_SEATS, Options, OptionsRequest
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Flag,
    Input,
    Part,
    Text,
    Wait,
    Whole,
    Word,
    moment,
)


class BotFillRequest(Body):
    level = Word("The level of the bots.", LEVELS)
    after_seconds = Whole("How long to wait for people first.", range(3601))


class BotFill(BotFillRequest, Answer):
    class Meta(Answer.Meta):
        pass


class NewTicket(Body):
    game = Word("Which game.", GAMES)
    seats = Whole("The table's size; 2 if left out.", range(2, MOST_SEATS + 1), **OPTIONAL)
    options = Part(OptionsRequest, **OPTIONAL)
    rated = Flag(
        "True asks for standard rules, `assist` off, and a clock of 60 s unless one is given.",
        **OPTIONAL,
    )
    bot = Part(BotFillRequest, **OPTIONAL)


class TicketQuery(Input):
    wait = Wait("While the ticket is `waiting`, hold the answer up to this many seconds.")


class Ticket(Answer):
    id = Text("The ticket's id.")
    status = Word("Where it stands.", ["waiting", "matched", "cancelled", "expired"])
    match_id = Text("Once `matched`, the room in which a seat is kept for you.", **NULLABLE)
    game = Word("Which game.", GAMES)
    seats = Whole("The table's size.")
    options = Part(Options)
    rated = Flag("Whether it asks for a rated match. One that bots fill is unrated.")
    bot = Part(BotFill, **NULLABLE)
    created_at = moment("When it joined the queue.")
    held_until = moment("After repeated leaving, it is not paired before this.", **NULLABLE)


class ExportedTicket(Ticket):
    rating = Whole("The rating by which it was paired.")
    abandoned = Flag("Whether you failed to sit down, or left early; null until known.", **NULLABLE)
