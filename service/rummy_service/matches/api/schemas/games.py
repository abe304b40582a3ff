"""What a client needs to draw the form for a new match."""

from marshmallow import fields

from rummy_core.games import GAMES
from rummy_service.matches.api.schemas.matches import Options
from rummy_service.platform.http.fields import (
    NULLABLE,
    Answer,
    Flag,
    Many,
    Text,
    Whole,
    Word,
    about,
)
from rummy_service.platform.http.paging import Page


class GameOption(Answer):
    type = Word("What its value is.", ["boolean", "integer"])
    description = Text("What it does, in English.")
    default = fields.Raw(
        required=True, allow_none=True, metadata=about("Its value if it is left out.")
    )
    min = Whole("The least that an integer may be.", **NULLABLE)
    max = Whole("The most that an integer may be.", **NULLABLE)
    choices = Many("If only some integers will do, those.", Whole("A value."), **NULLABLE)
    house_rule = Flag("Whether any value but the default departs from the standard game.")


class Game(Answer):
    name = Word("As `game` takes it.", GAMES)
    seats = Many("Each size of table.", Whole("How many seats."))
    usual_target = Whole("The `target` to which it is usually played.")
    options = fields.Dict(
        fields.String(), fields.Nested(GameOption), required=True, metadata=about("By name.")
    )
    presets = fields.Dict(
        fields.String(),
        fields.Nested(Options),
        required=True,
        metadata=about("Well-known house rules, by name. Each can be sent as `options`."),
    )
    rated_terms = Many("Each can be sent as the `options` of a rated ticket.", Options)


class GamePage(Page):
    items = Many("All of them.", Game)
