"""Ratings, their changes and the leaderboards."""

from marshmallow import fields

from rummy_core.games import GAMES
from rummy_service.accounts.schemas import Player, PlayerId
from rummy_service.features.ratings.model import ESTABLISHED
from rummy_service.platform.http import validate
from rummy_service.platform.http.field_errors import CURSOR
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Flag,
    Many,
    Part,
    Text,
    Whole,
    Word,
    about,
    moment,
)
from rummy_service.platform.http.paging import Page, PageQuery


class Rating(Answer):
    rating = Whole("From 1500.")
    deviation = Whole("How far off it may be: one standard deviation.")
    matches = Whole("How many rated matches it rests on.")
    provisional = Flag(f"True until it rests on {ESTABLISHED} matches.")


class _Entrant(Answer):
    result = Word("A seat that resigned has lost, whatever a bot made of it.", ["won", "lost"])
    before = Part(Rating)


class RatedRival(_Entrant):
    player_id = Text("The rival's id.")


class RatingChange(_Entrant):
    match_id = Text("The match that caused it.")
    at = moment("When that match ended.")
    after = Part(Rating)
    change = Whole("The rating after, less the rating before.")
    weight = fields.Float(
        required=True, metadata=about("1, or less for a repeated win over the same rival.")
    )
    rivals = Many("The others at the table, with the ratings that went in.", RatedRival)


class RatingChangesQuery(PageQuery):
    match_id = PlayerId("Only the change from this match.", **OPTIONAL)


class RatingChangePage(Page):
    items = Many("Newest first.", RatingChange)


class LeaderboardQuery(PageQuery):
    cursor = Text(
        "The `next` of the page before.",
        validate=validate.Regexp(r"^-?[0-9]{1,6}-[0-9a-f]{16}$", error=CURSOR()),
        **OPTIONAL,
    )


class LeaderboardEntry(Rating):
    rank = Whole("From 1; equal ratings share one. Null while you are not listed.", **NULLABLE)
    player = Part(Player)


class Leaderboard(Page):
    items = Many("Highest first.", LeaderboardEntry)
    me = Part(LeaderboardEntry, **NULLABLE)


class ExportedRatingChange(RatingChange):
    game = Word("Which game.", GAMES)
    pool = Text("The app among whose players it was rated; null among guests.", **NULLABLE)
