"""A player's profile, and their ban."""

from rummy_core.games import GAMES
from rummy_service.accounts.schemas import ExternalId, Player
from rummy_service.features.ratings.schemas import RankedRating
from rummy_service.platform.http import validate
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Input,
    Many,
    Part,
    Text,
    Whole,
    Word,
    moment,
    storable,
)
from rummy_service.platform.http.paging import Page


class PlayerRecord(Answer):
    played = Whole("Finished matches, rated or not. A cancelled or voided one is left out.")
    won = Whole("Matches won.")
    resigned = Whole("Matches resigned, by the player or by the clock.")
    hands = Whole("Hands played to their end.")
    hands_won = Whole("Hands in which the player scored.")
    points = Whole("The points from those hands.")
    gins = Whole("Hands won by gin or big gin.")
    undercuts = Whole("Hands won by an undercut.")


class GameRecords(Answer):
    people = Part(PlayerRecord)
    bots = Part(PlayerRecord)


_Ratings = Answer.from_dict({game: Part(RankedRating, **OPTIONAL) for game in GAMES})
_Records = Answer.from_dict({game: Part(GameRecords, **OPTIONAL) for game in GAMES})


class RatingsByGame(_Ratings):  # type: ignore[misc, valid-type]
    """A game with no rated match is left out."""


class RecordsByGame(_Records):  # type: ignore[misc, valid-type]
    """A game with no finished match is left out."""


class BanRequest(Body):
    reason = Text(
        "For your own staff. Only your app sees it, and an erasure clears it.",
        validate=[validate.Length(max=500), storable],
        **OPTIONAL,
    )


class Ban(Answer):
    by = Word("Who imposed it.", ["app", "operator"])
    at = moment("When.")
    reason = Text("What the app gave.", **NULLABLE)


class PlayersQuery(Input):
    external_id = ExternalId()


class Profile(Player):
    ban = Part(Ban, **NULLABLE)
    external_id = Text("Their app's id for them. Only they and that app see it.", **NULLABLE)
    ratings = Part(RatingsByGame)
    records = Part(RecordsByGame)


class ProfilePage(Page):
    items = Many("That player, or nobody.", Profile)
