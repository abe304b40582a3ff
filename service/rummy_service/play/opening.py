"""Opening a room: a new match, or the rematch of an old one."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from rummy_core import seating, shuffle
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.match import Seat
from rummy_core.options import with_defaults
from rummy_core.refusals import INVALID_OPTIONS, Refusal
from rummy_core.scribe import Scribe
from rummy_service.play import computer, rooms, schedule
from rummy_service.play.callers import Asker, identify, new_id, player_of
from rummy_service.play.move_path import Outcome, change, lock, once, store, tell
from rummy_service.play.table import Table
from rummy_service.refusals import MATCH_NOT_OVER, NOT_SEATED
from rummy_service.service import Service
from rummy_service.storage import matches, players
from rummy_service.storage.database import Transaction
from rummy_service.storage.matches import Room, Standing
from rummy_service.storage.players import Caller


class Plan(NamedTuple):
    game: str
    options: Options
    seats: Sequence[Seat]
    visibility: str
    autostart: bool
    rematch_of: Table | None = None


def create(
    service: Service,
    asker: Asker,
    *,
    game: str,
    bots: Sequence[str],
    seats: int | None,
    options: Options,
    visibility: str,
    play: bool,
    autostart: bool,
) -> Outcome:
    """The creator takes seat 0, and the bots the seats that follow."""
    caller = identify(service.db, asker)
    creator = player_of(caller)
    first = [Seat(player=creator)] if play else []
    taken = len(first) + len(bots)
    if seats is None:
        seats = max(taken, GAMES[game].seats[0])
    if taken > seats:
        raise Refusal(
            INVALID_OPTIONS,
            f"{'You and ' if play else ''}{len(bots)} bots need {taken} seats, not {seats}.",
        )
    table = [*first, *(Seat(bot=level) for level in bots), *[Seat()] * (seats - taken)]
    plan = Plan(game, with_defaults(GAMES[game], options), table, visibility, autostart)

    def act() -> Outcome:
        assert caller is not None
        with service.db.transaction() as tx:
            outcome = _open(service, tx, asker, caller, plan)
        tell(service, outcome)
        return outcome

    return computer.with_replies(service, once(service, asker, act))


def rematch(service: Service, asker: Asker, match_id: str) -> Outcome:
    """The first to ask opens the room; the old match's lock makes it the only one."""

    def act() -> Outcome:
        with service.db.transaction() as tx:
            old = lock(tx, asker, match_id)
            caller = _check_rematch(old, asker)
            if old.room.rematch is None:
                outcome = _open(service, tx, asker, caller, _same_again(old))
                matches.link_rematch(tx, match_id, outcome.table.room.id)
        if old.room.rematch is not None:
            return change(service, asker, old.room.rematch, _accept)
        tell(service, outcome)
        return outcome

    return computer.with_replies(service, once(service, asker, act))


def _check_rematch(old: Table, asker: Asker) -> Caller:
    old.check_readable(asker)
    player_of(old.caller)
    if old.caller is None or not old.is_member:
        raise Refusal(NOT_SEATED, "Only a match's players and creator can ask for a rematch.")
    if old.match.reason is None:
        raise Refusal(MATCH_NOT_OVER, "A rematch can be asked for once this match has ended.")
    return old.caller


def _same_again(old: Table) -> Plan:
    # A bot that only stood in for a player who resigned does not come back.
    seats = [
        Seat(player=seat.player or kept) if seat.player or kept else Seat(bot=seat.bot)
        for seat, kept in zip(old.match.seats, old.kept_seats, strict=True)
    ]
    room, match = old.room, old.match
    return Plan(match.game.name, match.options, seats, room.visibility, room.autostart, old)


def _accept(table: Table, scribe: Scribe) -> None:
    player = player_of(table.caller)
    if table.match.status == "waiting" and table.seat is None and player in table.kept_seats:
        rooms.seat_player(table, scribe, player)


def _open(service: Service, tx: Transaction, asker: Asker, caller: Caller, plan: Plan) -> Outcome:
    old = plan.rematch_of
    now = old.now if old else players.now(tx)
    room = Room(
        id=new_id(),
        creator=old.room.creator if old else caller.id,
        visibility=plan.visibility,
        invite=secrets.token_hex(16),
        watch=secrets.token_hex(16),
        autostart=plan.autostart,
        seed=secrets.token_bytes(32),
        kept_seats=",".join(seat.player or "" for seat in plan.seats) if old else None,
        rematch=None,
        created_at=now,
    )
    commitment = shuffle.secret_of(room.seed, 0)
    created = seating.create(
        room.id, plan.game, len(plan.seats), plan.options, commitment, old.room.id if old else None
    )
    standing = Standing(
        "waiting", 0, None, None, False, schedule.rematch_nudges(old) if old else "{}"
    )
    table = Table(room, standing, created.match, {}, caller, now)
    scribe = Scribe(table.match, table.secret, now)
    scribe.write(created)
    for number, seat in enumerate(plan.seats):
        if seat.bot:
            scribe.write(seating.seat_bot(scribe.match, number, seat.bot))
        elif seat.player == caller.id:
            scribe.write(seating.seat_player(scribe.match, number, caller.id))
    rooms.start_if_ready(table, scribe)
    return store(service, tx, asker, table, scribe)
