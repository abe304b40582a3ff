"""A player's export."""

from marshmallow import Schema

from rummy_service.accounts.schemas import BlockedPlayer, DeviceToken
from rummy_service.http.fields import NULLABLE, Many, Text, moment
from rummy_service.matches.schemas.matches import Match, MatchCursor
from rummy_service.profiles.schemas import Profile


class PlayerExportQuery(Schema):
    cursor = MatchCursor()


class PlayerExport(Profile):
    app_id = Text("The app that signs you in; null for a guest.", **NULLABLE)
    created_at = moment("When the player was made.")
    tokens = Many("Your devices.", DeviceToken)
    blocks = Many("Those whom you have blocked.", BlockedPlayer)
    matches = Many("Newest first, 1000 at most. Each one's `…/export` is its log.", Match)
    next = Text("Pass this as `cursor` for older matches; null if there are none.", **NULLABLE)
