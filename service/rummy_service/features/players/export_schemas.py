"""A player's export."""

from rummy_service.accounts.schemas import BlockedPlayer, DeviceToken
from rummy_service.features.players.export import OF_FEATURES
from rummy_service.features.players.schemas import Profile
from rummy_service.matches.api.schemas.matches import Match, MatchCursor
from rummy_service.platform.http.fields import (
    NULLABLE,
    Answer,
    Input,
    Many,
    Text,
    moment,
)


class PlayerExportQuery(Input):
    cursor = MatchCursor()


_OfFeatures = Answer.from_dict({name: data.field for name, data in OF_FEATURES.items()})


class PlayerExport(Profile, _OfFeatures):  # type: ignore[misc, valid-type]
    app_id = Text("The app that signs you in; null for a guest.", **NULLABLE)
    created_at = moment("When the player was made.")
    tokens = Many("Your devices.", DeviceToken)
    blocks = Many("Those whom you have blocked.", BlockedPlayer)
    matches = Many("Newest first, 1000 at most. Each one's `…/export` is its log.", Match)
    next = Text(
        "Pass this as `cursor` for the older items of each list; null if there are none.",
        **NULLABLE,
    )
