"""Tournaments, rounds and standings as the API shows them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_core.refusals import Refusal
from rummy_service.accounts.queries import find_players
from rummy_service.accounts.views import player_view
from rummy_service.features.tournaments import members, permissions, store
from rummy_service.features.tournaments.rules import knockout
from rummy_service.features.tournaments.rules.standings import Standing, standings, winner
from rummy_service.features.tournaments.rules.state import FINISHED, OPEN, PLAYING, State, Table
from rummy_service.features.tournaments.store import Tournament
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.database import Database
from rummy_service.platform.feature import Cursor
from rummy_service.platform.identity import Principal

_TERMS = ("game", "format", "options", "starts_at", "max_players", "show_up_seconds", "rated")


def tournament_view(tournament: Tournament, caller: Principal | None) -> Json:
    state, me = tournament.state, caller.id if caller else None
    runs = permissions.runs(caller, tournament)
    # An app chooses who enters its own, so its players are not given the invite.
    may_invite = runs or (tournament.owner.player and me in state.entropy)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "status": state.status,
        "cancelled_by": state.cancelled_by,
        **{name: state.terms[name] for name in (*_TERMS, "commitment")},
        "visibility": tournament.visibility,
        "created_at": write_time(tournament.created_at),
        "now": write_time(tournament.now),
        "seq": state.seq,
        "round": len(state.rounds),
        "rounds": state.most_rounds,
        "entrants": len(state.entropy),
        "winner": winner(standings(state)) if state.status == FINISHED else None,
        "invite": tournament.invite if may_invite else None,
        "metadata": tournament.own_strings if me == tournament.owner.id else None,
        "is_owner": runs,
        "you": _you(state, me) if me and me in state.entropy else None,
    }


def table_of(state: State, player: str | None) -> dict[int, Table]:
    """By its number, the table at which they are still to play, if there is one."""
    is_playing = state.status == PLAYING and state.is_in(player)
    tables = state.open_tables() if is_playing else {}
    return {number: table for number, table in tables.items() if player in table.players}


def _you(state: State, player: str) -> Json:
    match_id = next((table.match_id for table in table_of(state, player).values()), None)
    is_through = state.is_swiss or state.status == OPEN or player in knockout.survivors(state)
    status = "entered" if is_through or match_id else "eliminated"
    if state.has_ended and any(player in t.players for t in state.open_tables().values()):
        status = "entered"
    return {
        "status": "withdrawn" if player in state.withdrawn else status,
        "match_id": match_id,
        "entropy": state.entropy[player],
    }


def table_view(tournament: Tournament, table: Table) -> Json:
    return {
        "match_id": table.match_id,
        "watch": table.match_id and tournament.watch_key(table.match_id),
        "players": table.players,
        "winner": table.winner,
        "result": table.result,
    }


def standing_views(db: Database, rows: Sequence[Standing]) -> list[Json]:
    people = {each.id: player_view(each) for each in find_players(db, [row.player for row in rows])}
    return [row._asdict() | {"player": people[row.player]} for row in rows]


def loaded(db: Database, found: Sequence[Cursor]) -> dict[Cursor, Tournament]:
    """One that is damaged is left out."""
    sound = {}
    for cursor in found:
        with suppress(Refusal):
            sound[cursor] = store.load(db, cursor[1])
        pacing.breathe()
    return sound


def exported(db: Database, player: str, limit: int, after: Cursor | None) -> Mapping[Cursor, Json]:
    def view(tournament: Tournament) -> Json:
        state, owns = tournament.state, tournament.owner.player == player
        return {
            "id": tournament.id,
            "name": tournament.name,
            "status": state.status,
            "created_at": write_time(tournament.created_at),
            "is_owner": owns,
            "metadata": tournament.own_strings if owns else None,
            "you": _you(state, player) if player in state.entropy else None,
        }

    found = loaded(db, members.page(db, members.Filters(player), limit, after))
    return {cursor: view(tournament) for cursor, tournament in found.items()}
