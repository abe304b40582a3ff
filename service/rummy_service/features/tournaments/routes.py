"""Tournaments: creating, entering, running and reading them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from flask import Response

from rummy_core.moves import Json
from rummy_core.refusals import INVALID_OPTIONS, Refusal
from rummy_service.accounts.errors import MANAGED_BY_APP, NOT_YOUR_PLAYER, PLAYER_NOT_FOUND
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.pools import pool_of
from rummy_service.features.tournaments import (
    actions,
    creation,
    errors,
    members,
    permissions,
    schemas,
    seating,
    store,
    views,
)
from rummy_service.features.tournaments.export import export
from rummy_service.features.tournaments.rules.standings import standings
from rummy_service.features.tournaments.rules.state import PLAYING, ROUNDS
from rummy_service.features.tournaments.store import Tournament
from rummy_service.matches.errors import CONTRADICTS_LEDGER, RATED_PROGRAM, REMOVED
from rummy_service.platform.errors import NOT_AN_APP, TOKEN_REQUIRED
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import (
    current_principal,
    current_service,
    idempotent_credentials,
)
from rummy_service.platform.http.paths import id_in_path, number_in_path
from rummy_service.platform.http.quotas import spend_on_metadata
from rummy_service.platform.http.responses import json_response, json_stream, no_content, page
from rummy_service.platform.identity import APP, AUDITOR, token_required

T = TypeVar("T")

_MOST_LISTED = 25
_NOT_A_ROUND = errors.ROUND_NOT_FOUND.template("malformed", "{text:text} is not a round's number.")
_NO_ROUND = errors.ROUND_NOT_FOUND.template("unpaired", "Round {number} has not been paired.")
_TOO_LATE = [errors.TOURNAMENT_STARTED, errors.TOURNAMENT_OVER]

blueprint = ApiBlueprint(
    "tournaments",
    "Knockouts and Swisses that run themselves, with a draw that anyone can check.",
    paths=[
        id_in_path(
            "tournament_id",
            "The tournament's id.",
            errors.TOURNAMENT_NOT_FOUND,
            errors.TOURNAMENT_DAMAGED,
        ),
        number_in_path("round_number", "The round, from 1.", ROUNDS, _NOT_A_ROUND),
        *PLAYER_PATHS,
    ],
)


@blueprint.operation(
    "POST /tournaments",
    "createTournament",
    token="player_or_app",
    body=schemas.NewTournament,
    response=schemas.Tournament,
    status=201,
    idempotent=True,
    rate_limit="matches",
    errors=[
        INVALID_OPTIONS,
        NOT_AN_APP,
        MANAGED_BY_APP,
        PLAYER_NOT_FOUND,
        errors.TOO_MANY_TOURNAMENTS,
    ],
)
def create_tournament(body: Json) -> Response:
    """Create a tournament

    Its owner enters like anybody else. Its matches have a clock of 60 s a turn and no hints,
    unless `options` say otherwise.
    """
    spend_on_metadata(body.get("metadata"))
    made = creation.create(current_service(), idempotent_credentials(body), body)
    return json_response(_view(made), 201)


@blueprint.operation(
    "GET /tournaments",
    "listTournaments",
    token="optional",
    query=schemas.TournamentsQuery,
    response=schemas.TournamentPage,
    errors=[TOKEN_REQUIRED],
)
def list_tournaments(query: Json) -> Response:
    """List your tournaments, or the public ones

    A player's token lists those that they own or have entered, an app's all of its pool, and an
    auditor's every one.
    """
    db, caller, visibility = current_service().db, current_principal(), query.get("visibility")
    filters = members.Filters(
        None, pool_of(caller), visibility, (*filter(None, [query.get("status")]),)
    )
    if caller and caller.role == AUDITOR:
        filters = filters._replace(pool=None)
    elif visibility != "public":
        if caller is None:
            raise token_required()
        filters = filters._replace(player=None if caller.role == APP else caller.id)
    limit, items = min(query["limit"], _MOST_LISTED), []
    found = members.page(db, filters, limit + 1, query.get("cursor"))
    for tournament in views.loaded(db, found[:limit]).values():
        with suppress(Refusal):
            permissions.check_visible(tournament, caller, None)
            items.append(_view(tournament))
    cursor = "{}-{}".format(*found[limit - 1]) if len(found) > limit else None
    return json_response(page(items, cursor))


@blueprint.operation(
    "GET /tournaments/<tournament_id>",
    "getTournament",
    token="optional",
    query=schemas.InviteQuery,
    response=schemas.Tournament,
)
def get_tournament(tournament_id: str, query: Json) -> Response:
    """Read a tournament

    `you.match_id` is your table. Sit down at it within `show_up_seconds`, with `POST …/seats` and
    your `entropy`. It deals as soon as both have sat.
    """
    return json_response(_view(_visible(tournament_id, query)))


@blueprint.operation(
    "POST /tournaments/<tournament_id>/players",
    "enterTournament",
    token="player_or_app",
    body=schemas.NewEntry,
    response=schemas.Tournament,
    status=201,
    idempotent=True,
    errors=[
        *_TOO_LATE,
        errors.TOURNAMENT_FULL,
        errors.TOO_MANY_TOURNAMENTS,
        NOT_AN_APP,
        PLAYER_NOT_FOUND,
        RATED_PROGRAM.error_code,
        REMOVED,
    ],
)
def enter_tournament(tournament_id: str, body: Json) -> Response:
    """Enter a tournament

    An app names one of its players. Entering again changes nothing, but for any new `entropy`.
    """
    entered = actions.enter(current_service(), idempotent_credentials(body), tournament_id, **body)
    return json_response(_view(entered), 201)


@blueprint.operation(
    "DELETE /tournaments/<tournament_id>/players/<player_id>",
    "withdrawFromTournament",
    token="player_or_app",
    response=None,
    status=204,
    idempotent=True,
    errors=[NOT_YOUR_PLAYER, errors.TOURNAMENT_OVER],
)
def withdraw_from_tournament(tournament_id: str, player_id: str) -> Response:
    """Withdraw a player

    For the player or their app, and before the start for the owner too. After the start it gives
    up their table, and their earlier results stand.
    """
    actions.withdraw(current_service(), idempotent_credentials(), tournament_id, player_id)
    return no_content()


@blueprint.operation(
    "POST /tournaments/<tournament_id>/start",
    "startTournament",
    token="player_or_app",
    response=schemas.Tournament,
    idempotent=True,
    errors=[errors.NOT_THE_OWNER, errors.TOO_FEW_PLAYERS, *_TOO_LATE],
)
def start_tournament(tournament_id: str) -> Response:
    """Start a tournament now"""
    started = actions.start(current_service(), idempotent_credentials(), tournament_id)
    return json_response(_view(started))


@blueprint.operation(
    "POST /tournaments/<tournament_id>/cancel",
    "cancelTournament",
    token="player_or_app",
    response=schemas.Tournament,
    idempotent=True,
    errors=[errors.NOT_THE_OWNER, errors.TOURNAMENT_OVER],
)
def cancel_tournament(tournament_id: str) -> Response:
    """Cancel a tournament

    Its unfinished matches are cancelled with it.
    """
    cancelled = actions.cancel(current_service(), idempotent_credentials(), tournament_id)
    return json_response(_view(cancelled))


@blueprint.operation(
    "GET /tournaments/<tournament_id>/rounds/<round_number>",
    "getTournamentRound",
    token="optional",
    query=schemas.InvitedPageQuery,
    response=schemas.RoundPage,
)
def get_round(tournament_id: str, round_number: int, query: Json) -> Response:
    """List a round's tables"""
    tournament = _visible(tournament_id, query)
    state = tournament.state
    _check_paired(tournament, round_number)
    tables, cursor = _page_of(list(enumerate(state.rounds[round_number - 1])), query)
    if state.status == PLAYING:
        seating.make_matches(
            current_service(), tournament, {n: t for n, t in tables if not t.result}
        )
    return json_response(page([views.table_view(tournament, t) for _, t in tables], cursor))


@blueprint.operation(
    "GET /tournaments/<tournament_id>/standings",
    "getTournamentStandings",
    token="optional",
    query=schemas.InvitedPageQuery,
    response=schemas.StandingPage,
)
def get_standings(tournament_id: str, query: Json) -> Response:
    """List the standings, or before the start the entrants"""
    rows, cursor = _page_of(standings(_visible(tournament_id, query).state), query)
    return json_response(page(views.standing_views(current_service().db, rows), cursor))


@blueprint.operation(
    "GET /tournaments/<tournament_id>/export",
    "exportTournament",
    token="optional",
    query=schemas.TournamentExportQuery,
    response=schemas.TournamentExport,
    rate_limit="analysis",
    errors=[CONTRADICTS_LEDGER, errors.ROUND_NOT_FOUND],
)
def export_tournament(tournament_id: str, query: Json) -> Response:
    """Export the log so far, sealed, with its matches' logs

    `rummy verify` checks it offline.
    """
    tournament = _visible(tournament_id, query)
    if "round" in query:
        _check_paired(tournament, query["round"])
    return json_stream(export(current_service(), tournament, query.get("round")))


def _visible(tournament_id: str, query: Json) -> Tournament:
    tournament = store.load(current_service().db, tournament_id)
    permissions.check_visible(tournament, current_principal(), query.get("invite"))
    return tournament


def _check_paired(tournament: Tournament, number: int) -> None:
    if not 1 <= number <= len(tournament.state.rounds):
        raise _NO_ROUND(number=number)


def _view(tournament: Tournament) -> Json:
    """A large round's matches take a while to make, and one that is shown must exist."""
    service, caller = current_service(), current_principal()
    if seating.make_matches(
        service, tournament, views.table_of(tournament.state, caller and caller.id)
    ):
        tournament = store.load(service.db, tournament.id)
    return views.tournament_view(tournament, caller)


def _page_of(items: Sequence[T], query: Json) -> tuple[Sequence[T], int | None]:
    start = int(query.get("cursor", 0))
    stop = start + query["limit"]
    return items[start:stop], stop if stop < len(items) else None
