"""Tournaments, their rounds, standings, exports and feed items."""

from typing import Any

from marshmallow import fields

from rummy_core.games import GAMES
from rummy_service.accounts.schemas import Player, PlayerId
from rummy_service.features.feeds.schemas import FeedPerson
from rummy_service.features.integrity.audit.schemas import Export
from rummy_service.features.tournaments.offline import FORMAT
from rummy_service.features.tournaments.rules.referee import CANCELLED_BY
from rummy_service.features.tournaments.rules.state import (
    CANCELLED,
    FINISHED,
    FORMATS,
    PLAYERS,
    RESULTS,
    ROUNDS,
    STATUSES,
)
from rummy_service.matches.api.schemas.matches import (
    VISIBILITIES,
    MatchCursor,
    Metadata,
    Options,
    OptionsRequest,
    Time,
    entropy_field,
)
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Body,
    Dict,
    Digits,
    Flag,
    Input,
    Many,
    Name,
    Part,
    String,
    Text,
    Whole,
    Word,
    about,
    moment,
)
from rummy_service.platform.http.paging import Page, PageQuery

_SHOW_UP = "How long a player has to sit down at each table."
_WINNER = "Once it has finished, the player in first place, unless that is shared."
_CANCELLED_BY = "Why it was cancelled, if it was."


def _strings(description: str, **options: Any) -> Dict:
    return Dict(String(), String(), required=True, metadata=about(description), **options)


class NewTournament(Body):
    name = Name("Shown to its players. It is not in the log.")
    game = Word("Which game. Every table has two seats.", GAMES)
    format = Word("How the rounds are paired.", FORMATS)
    options = Part(OptionsRequest, **OPTIONAL)
    rounds = Whole("Swiss only. If left out, as many as a knockout needs.", ROUNDS, **OPTIONAL)
    starts_at = Time(
        "Within 90 days. If left out, it waits a week for its owner to start it.",
        metadata={"format": "date-time"},
        **OPTIONAL,
    )
    max_players = Whole("1024 if left out.", PLAYERS, **OPTIONAL)
    show_up_seconds = Whole(f"{_SHOW_UP} 120 if left out.", range(5, 7 * 86_400 + 1), **OPTIONAL)
    visibility = Word("Anybody in its pool may enter a public one.", VISIBILITIES, **OPTIONAL)
    rated = Flag("Only for an app: whether its matches are rated.", **OPTIONAL)
    metadata = Metadata("Your own strings. An app's are copied to its matches and feed items.")


class NewEntry(Body):
    invite = Text("Needed to enter another's private tournament.", **OPTIONAL)
    entropy = entropy_field(**OPTIONAL)
    player = PlayerId("For an app: which of its players to enter.", **OPTIONAL)


class InviteQuery(Input):
    invite = Text("A private tournament's `invite`, which lets its pool read it.", **OPTIONAL)


class InvitedPageQuery(PageQuery, InviteQuery):
    pass


class TournamentExportQuery(InviteQuery):
    round = Digits("Include the matches of this round alone.", ROUNDS, **OPTIONAL)


class TournamentsQuery(PageQuery):
    cursor = MatchCursor()
    visibility = Word("`public` lists those of your pool, with no token.", VISIBILITIES, **OPTIONAL)
    status = Word("Only those in this state.", STATUSES, **OPTIONAL)


class Entrant(Answer):
    status = Word("Only a knockout eliminates.", ["entered", "eliminated", "withdrawn"])
    match_id = Text("Your table in this round, until it has a result.", **NULLABLE)
    entropy = Text("What you put into the draw.", **NULLABLE)


class ExportedTournament(Answer):
    id = Text("The tournament's id.")
    name = Text("Null once its owner has been erased.", **NULLABLE)
    status = Word("Where it stands.", STATUSES)
    created_at = moment("When it was created.")
    is_owner = Flag("Whether you may start and cancel it.")
    metadata = _strings("Null but for its creator.", **NULLABLE)
    you = Part(Entrant, **NULLABLE)


class Tournament(ExportedTournament):
    cancelled_by = Word(_CANCELLED_BY, CANCELLED_BY, **NULLABLE)
    game = Word("Which game.", GAMES)
    format = Word("How the rounds are paired.", FORMATS)
    options = Part(Options)
    starts_at = moment("When it starts, unless its owner starts it sooner.", **NULLABLE)
    max_players = Whole("How many may enter.")
    show_up_seconds = Whole(_SHOW_UP)
    rated = Flag("Whether its matches are rated.")
    commitment = Text("The SHA-256 of the secret from which the draw follows.")
    visibility = Word("Its matches have the same.", VISIBILITIES)
    now = moment("The service's time, for a countdown.")
    seq = Whole("Its latest event. The rounds and standings change only when this does.")
    round = Whole("The latest round, from 1; 0 before the first.")
    rounds = Whole("How many there will be at most; null until that is known.", **NULLABLE)
    entrants = Whole("How many have entered, with any who withdrew after the start.")
    winner = Text(_WINNER, **NULLABLE)
    invite = Text("For its owner, and for the entrants of a player's own.", **NULLABLE)


class TournamentPage(Page):
    items = Many("Newest first, 25 at most.", Tournament)


class Pairing(Answer):
    match_id = Text("Null for a bye, or a forfeit that needed no match.", **NULLABLE)
    players = Many("Their ids, by seat. A bye has one.", Text("A player's id."))


class TournamentTable(Pairing):
    watch = Text("The match's `watch` key.", **NULLABLE)
    winner = Text("Null until there is a result, and if both forfeited.", **NULLABLE)
    result = Word("How it was decided; null until then.", RESULTS, **NULLABLE)


class RoundPage(Page):
    items = Many("In the bracket's order, or from the top scores down.", TournamentTable)


class _Score(Answer):
    rank = Whole("From 1. Players who are level share one.")
    wins = Whole("With byes, and tables that a rival forfeited.")
    losses = Whole("With forfeits.")
    byes = Whole("How many of the wins were byes.")
    buchholz = Whole("A Swiss's first tie-break: the wins of all their rivals.")
    sonneborn_berger = Whole("Its second: the wins of the rivals whom they beat.")
    withdrawn = Flag("Whether they left after the start. Their results stand.")


class TournamentStanding(_Score):
    player = Part(Player)


class StandingPage(Page):
    items = Many("Best first. Before the start, in the order of entry.", TournamentStanding)


class TournamentEvent(Answer):
    seq = Whole("Its place in the log, from 1.")
    at = moment("When it was written.")
    type = Text("docs/tournaments.md gives each type and its data.")
    data = fields.Dict(required=True, metadata=about("By type.", additionalProperties=True))
    hash = Text("Chains it to the event before.")


class TournamentSeal(Answer):
    key_id = Text("Which of `GET /v1/keys` signed it.")
    tournament_id = Text("The tournament's id.")
    seq = Whole("The last event.")
    hash = Text("That event's hash.")
    signature = Text("Ed25519, in hex.")


class TournamentExport(Answer):
    format = Word("The export's format.", [FORMAT])
    events = Many("The whole log so far.", TournamentEvent)
    seal = Part(TournamentSeal)
    proof = Text("That its ending is in the public ledger, once it is.", **OPTIONAL)
    round = Whole("If set, `matches` are those of this round alone.", **OPTIONAL)
    matches = Many("Each match whose ending the log records.", Export)


class _FeedTournamentData(Answer):
    tournament_id = Text("The tournament's id.")
    metadata = _strings("What you gave when you made it; empty if you did not make it.")


class FeedRoundData(_FeedTournamentData):
    round = Whole("From 1.")
    tables = Many("A table that is played again gets another match.", Pairing)


class FeedStanding(FeedPerson, _Score):
    pass


class FeedStandingsData(_FeedTournamentData):
    status = Word("How it ended.", [FINISHED, CANCELLED])
    cancelled_by = Word(_CANCELLED_BY, CANCELLED_BY, **NULLABLE)
    winner_id = Text(_WINNER, **NULLABLE)
    players = Many("The final standings; empty if it was cancelled.", FeedStanding)
