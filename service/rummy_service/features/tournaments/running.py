"""Moving a tournament on. Any number of processes may do so at once, and any may die."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

from sqlalchemy import Connection

from rummy_service.features.tournaments import changes, news, seating, store
from rummy_service.features.tournaments.creation import opens_until
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.referee import Step
from rummy_service.features.tournaments.rules.state import OPEN, PLAYERS, PLAYING, Table
from rummy_service.features.tournaments.store import Tournament
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.clock import settled_time
from rummy_service.service import Service

_BATCH = 32
"""Tables in one visit, so that a large tournament delays no small one."""
_LOOK_MS = 20_000
"""A match's end calls for a visit at once. Only a quarantine has to be looked for."""


def opening(tournament: Tournament) -> Step:
    secret = tournament.secret
    return referee.start(secret) if secret else referee.cancel("service")


def advance(service: Service, tournament: Tournament) -> tuple[Tournament, int | None]:
    """Does some of what is due. Returns the tournament, and when to come again: 0 for at once."""
    if tournament.state.status == OPEN:
        until = opens_until(tournament.state.terms, tournament.created_at)
        # An expiry can wait until a jump of the clock has had time to heal. A start cannot.
        now = tournament.now if tournament.state.terms["starts_at"] else settled_time(service.db)
        if now < until and tournament.secret:
            return tournament, until if tournament.now < until else tournament.now + _LOOK_MS
        tournament = changes.change(service, tournament.id, _close_entries)
    if tournament.state.has_ended:
        return tournament, 0 if _close_tables(service, tournament) else None
    first_seen = tournament.state.seq
    tournament = _record_results(service, tournament)
    tournament = _between_rounds(service, tournament)
    has_more = tournament.state.status == PLAYING and _seat(service, tournament)
    tournament = store.load(service.db, tournament.id)
    is_settled = tournament.state.seq == first_seen and not has_more
    return tournament, tournament.now + _LOOK_MS if is_settled else 0


def _close_entries(_: Connection, locked: Tournament) -> list[Step]:
    state = locked.state
    if state.status != OPEN:
        return []
    if locked.secret and not state.terms["starts_at"]:
        return [referee.cancel("expiry")]
    if locked.secret and len(state.entropy) < PLAYERS[0]:
        return [referee.cancel("too_few_players")]
    return [opening(locked)]


def _close_tables(service: Service, cancelled: Tournament) -> bool:
    tables = cancelled.state.open_tables().values()
    is_over = seating.progress(service.db, tables)
    live = [table for table in tables if is_over.get(table.match_id) is False]
    for table in live[:_BATCH]:
        seating.close(service, table)
    return len(live) > _BATCH


def _record_results(service: Service, tournament: Tournament) -> Tournament:
    db, state, tables = service.db, tournament.state, tournament.state.open_tables()
    is_over = seating.progress(db, tables.values())
    for table in tables.values():
        leavers = state.withdrawn.intersection(table.players)
        if leavers and is_over.get(table.match_id) is False:
            seating.give_up(service, table, min(leavers))
            is_over[table.match_id] = True
    ended = {}
    for number in islice((n for n in tables if is_over.get(tables[n].match_id)), _BATCH):
        with suppress(seating.NotOver):
            ended[number] = seating.ending_of(db, tables[number])
        pacing.breathe()

    def decide(tx: Connection, locked: Tournament) -> list[Step]:
        still_open = locked.state.open_tables() if locked.state.status == PLAYING else {}
        fresh = [number for number in ended if still_open.get(number) == tables[number]]
        left = seating.departures(tx, locked, [p for n in fresh for p in tables[n].players])
        after = locked.state.after(referee.as_event(locked.state, step, 0) for step in left)
        return left + [referee.end_table(after, number, ended[number]) for number in fresh]

    return changes.change(service, tournament.id, decide) if ended else tournament


def _between_rounds(service: Service, tournament: Tournament) -> Tournament:
    """Pairing takes a while, so it holds no lock, and stands only if nothing has happened."""
    state = tournament.state
    if state.status != PLAYING or state.open_tables():
        return tournament
    _announce(service, tournament)
    step = referee.between_rounds(state, pacing.defer_to_clocks)
    return changes.change(
        service,
        state.id,
        lambda _, locked: [step] if step and locked.state.hash == state.hash else [],
    )


def _seat(service: Service, tournament: Tournament) -> bool:
    """True if there may be more matches to make."""
    tables = tournament.state.open_tables()
    made = seating.progress(service.db, tables.values())
    missing: Mapping[int, Table] = {n: t for n, t in tables.items() if t.match_id not in made}
    seating.make_matches(service, tournament, dict(islice(missing.items(), _BATCH)))
    if len(missing) <= _BATCH:
        _announce(service, tournament)
    return len(missing) > _BATCH


def _announce(service: Service, tournament: Tournament) -> None:
    """Once all of a round's matches exist, and before the next is paired."""
    number = len(tournament.state.rounds)
    if tournament.rounds_seated < number:
        with service.db.transaction() as tx:
            locked = store.load(tx, tournament.id, lock=True)
            is_current = locked.state.status == PLAYING and len(locked.state.rounds) == number
            if is_current and locked.rounds_seated < number:
                store.update(tx, locked.id, rounds_seated=number)
                news.tell_round(tx, locked)
