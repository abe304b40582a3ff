"""A player's export."""

from marshmallow import Schema

from rummy_core.games import GAMES
from rummy_service.accounts.schemas import BlockedPlayer, DeviceToken
from rummy_service.features.matchmaking.schemas import Ticket
from rummy_service.features.players.schemas import Profile
from rummy_service.features.ratings.schemas import RatingChange
from rummy_service.matches.api.schemas.matches import Match, MatchCursor
from rummy_service.platform.http.fields import NULLABLE, Flag, Many, Text, Whole, Word, moment


class PlayerExportQuery(Schema):
    cursor = MatchCursor()


class ExportedTicket(Ticket):
    rating = Whole("The rating by which it was paired.")
    abandoned = Flag("Whether you failed to sit down, or left early; null until known.", **NULLABLE)


class ExportedRatingChange(RatingChange):
    game = Word("Which game.", GAMES)
    pool = Text("The app among whose players it was rated; null among guests.", **NULLABLE)


class PlayerExport(Profile):
    app_id = Text("The app that signs you in; null for a guest.", **NULLABLE)
    created_at = moment("When the player was made.")
    tokens = Many("Your devices.", DeviceToken)
    blocks = Many("Those whom you have blocked.", BlockedPlayer)
    matches = Many("Newest first, 1000 at most. Each one's `…/export` is its log.", Match)
    tickets = Many("Newest first, 1000 at most. A ticket is kept for 26 hours.", ExportedTicket)
    rating_changes = Many("Newest first, 1000 at most.", ExportedRatingChange)
    next = Text(
        "Pass this as `cursor` for older matches, tickets and changes; null if there are none.",
        **NULLABLE,
    )
