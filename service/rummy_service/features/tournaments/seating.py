"""A round's matches: making them, closing them, and reading how they ended."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial

from sqlalchemy import bindparam, select

from rummy_service.accounts.queries import find_players
from rummy_service.features.tournaments import changes, store
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.referee import Ending
from rummy_service.features.tournaments.rules.state import PLAYING, Table
from rummy_service.features.tournaments.store import Tournament
from rummy_service.matches.draft import Draft
from rummy_service.matches.move_path import Decide, change, publish
from rummy_service.matches.owners import Owner
from rummy_service.matches.permissions import Permission
from rummy_service.matches.rooms.creation import Plan, SeatPlan, create_match
from rummy_service.matches.rooms.withdrawal import take_out
from rummy_service.matches.store.loading import load_match
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.matches.store.tables import matches
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

_TOGETHER = 8
_IS_OVER = (matches.c.status == "finished") | matches.c.quarantine.is_not(None)
_PROGRESS = select(matches.c.id, _IS_OVER).where(matches.c.id.in_(bindparam("ids")))
_OWNERS = select(matches.c.owner_id).where(
    matches.c.id.in_(bindparam("ids")), matches.c.owner_kind == "tournament"
)


def progress(db: Reader, tables: Iterable[Table]) -> dict[str | None, bool]:
    """For each of their matches that exists, whether nothing more will happen in it."""
    ids = [table.match_id for table in tables]
    found = rows(db, _PROGRESS, {"ids": ids}) if ids else ()
    return {match_id: bool(is_over) for match_id, is_over in found}


def tournaments_of(db: Reader, match_ids: Collection[str]) -> set[str]:
    return {owner for (owner,) in rows(db, _OWNERS, {"ids": list(match_ids)})}


def make_matches(service: Service, tournament: Tournament, tables: Mapping[int, Table]) -> bool:
    """For those of these open tables that have none. Returns whether there were any."""
    made = progress(service.db, tables.values())
    missing = [number for number, table in tables.items() if table.match_id not in made]
    for first in range(0, len(missing), _TOGETHER):
        _make(service, tournament.id, missing[first : first + _TOGETHER])
        pacing.defer_to_clocks()
    return bool(missing)


def _make(service: Service, tournament_id: str, numbers: Collection[int]) -> None:
    """Under the tournament's lock, so that no match is made for a table that is being closed."""
    with service.db.transaction() as tx:
        locked = store.load(tx, tournament_id, lock=True)
        open_tables = locked.state.open_tables() if locked.state.status == PLAYING else {}
        tables = {number: open_tables[number] for number in numbers if number in open_tables}
        made = progress(tx, tables.values())
        tables = {number: table for number, table in tables.items() if table.match_id not in made}
        seated = [player for table in tables.values() for player in table.players]
        locked = changes.write(tx, locked, departures(tx, locked, seated, hold=True))
        state, outcomes, walkovers = locked.state, [], []
        for number, table in tables.items():
            if all(map(state.is_in, table.players)):
                plan, match_id = _plan(locked, table), str(table.match_id)
                outcomes.append(create_match(service, tx, SYSTEM, plan, match_id))
            else:
                walkovers.append(referee.end_table(state, number, None))
        changes.write(tx, locked, walkovers)
    for outcome in outcomes:
        publish(service, outcome)


def _plan(tournament: Tournament, table: Table) -> Plan:
    terms = tournament.state.terms
    return Plan(
        Owner("tournament", tournament.id),
        tournament.pool,
        terms["game"],
        terms["options"],
        [SeatPlan(kept_for=player) for player in table.players],
        tournament.visibility,
        metadata=tournament.own_strings if tournament.owner.app else None,
        rated=terms["rated"],
        room_seconds=terms["show_up_seconds"],
        watch=tournament.watch_key(str(table.match_id)),
    )


def departures(
    db: Reader, tournament: Tournament, among: Iterable[str], *, hold: bool = False
) -> list[referee.Step]:
    """Withdraws any who were erased, banned or adopted, even if that job has yet to run."""
    ids = list(filter(tournament.state.is_in, among))
    accounts = find_players(db, ids, hold=hold) if ids else []
    stay = {each.id for each in accounts if each.is_active and each.pool == tournament.pool}
    return [referee.withdraw(player, "service") for player in ids if player not in stay]


def ending_of(db: Reader, table: Table) -> Ending | None:
    """None for a match in quarantine."""
    try:
        loaded = load_match(db, SYSTEM, str(table.match_id))
    except Quarantined:
        return None
    match, room = loaded.match, loaded.room
    if not match.reason:
        raise NotOver
    return Ending(
        match.hash,
        None if match.winner is None else match.seats[match.winner].player,
        frozenset(seat.player for seat in match.seats if seat.player),
        match.at - room.created_at,
        room.cancelled_by,
        next((seat.declined_by for seat in loaded.seats if seat.declined_by), None),
    )


class NotOver(Exception):
    """The match's row said that it was, and its log does not."""


def give_up(service: Service, table: Table, player: str) -> None:
    _change(service, table, partial(take_out, player))


def close(service: Service, table: Table) -> None:
    def cancel(draft: Draft) -> None:
        if not draft.before.match.reason:
            draft.cancel("tournament")

    _change(service, table, cancel)


def _change(service: Service, table: Table, decide: Decide) -> None:
    with suppress(Quarantined):
        change(service, SYSTEM, str(table.match_id), Permission.SYSTEM, decide)
    pacing.defer_to_clocks()
