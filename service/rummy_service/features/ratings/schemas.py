"""Ratings, their changes and the leaderboards."""

from marshmallow import fields

from rummy_core.games import GAMES
from rummy_service.accounts.schemas import Player, PlayerId
from rummy_service.features.ratings.model import ESTABLISHED, PROVEN, REDUCED_BY
from rummy_service.features.ratings.queries import KINDS
from rummy_service.platform.http import validate
from rummy_service.platform.http.field_errors import CURSOR
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Flag,
    Many,
    Part,
    Text,
    Whole,
    Word,
    about,
    moment,
    storable,
)
from rummy_service.platform.http.paging import Page, PageQuery


class Rating(Answer):
    rating = Whole("From 1500.")
    deviation = Whole("How far off it may be: one standard deviation.")
    matches = Whole("How many rated matches it rests on.")
    proven = Whole("How many of those were at least half played, against a rival who is real.")
    provisional = Flag(f"True until it rests on {ESTABLISHED} matches, {PROVEN} of them proven.")


class RankedRating(Rating):
    rank = Whole("From 1; equal ratings share one. Null while not listed.", **NULLABLE)


class _Entrant(Answer):
    result = Word("A seat that resigned has lost, whatever a bot made of it.", ["won", "lost"])
    before = Part(Rating)


class RatedRival(_Entrant):
    player_id = Text("The rival's id.")


class RatingChange(_Entrant):
    match_id = Text("The match that caused it.")
    kind = Word("A `void` takes back the earlier change from the same match.", KINDS)
    at = moment("When that match ended, or was voided.")
    after = Part(Rating)
    change = Whole("The rating after, less the rating before.")
    weight = fields.Float(
        required=True, metadata=about("The share of a full result that was paid, up to 1.")
    )
    reduced_by = Many("Why `weight` is under 1.", Word("A reason.", REDUCED_BY))
    rivals = Many("The others at the table, with the ratings that went in.", RatedRival)


class RatingChangesQuery(PageQuery):
    match_id = PlayerId("Only the changes from this match.", **OPTIONAL)


class RatingChangePage(Page):
    items = Many("Newest first.", RatingChange)


class LeaderboardQuery(PageQuery):
    cursor = Text(
        "The `next` of the page before.",
        validate=validate.Regexp(r"^-?[0-9]{1,6}-[0-9a-f]{16}$", error=CURSOR()),
        **OPTIONAL,
    )
    around = PlayerId("Without a `cursor`, start two places above this player.", **OPTIONAL)


class LeaderboardEntry(RankedRating):
    player = Part(Player)


class Leaderboard(Page):
    items = Many("Highest first.", LeaderboardEntry)
    me = Part(LeaderboardEntry, **NULLABLE)


class VoidRequest(Body):
    reason = Text(
        "Kept for ever in the operator log, which auditors read, so name no person in it.",
        validate=[validate.Length(max=500), storable],
        **OPTIONAL,
    )


class ExportedRatingChange(RatingChange):
    game = Word("Which game.", GAMES)
    pool = Text("The app among whose players it was rated; null among guests.", **NULLABLE)
