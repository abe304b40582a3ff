"""What players do to a room: sit down, leave, add bots and entropy, start, and resign."""

from rummy_core import referee, seating
from rummy_core.refusals import ALREADY_SEATED, MATCH_FULL, Refusal
from rummy_core.scribe import Scribe
from rummy_service.play import computer
from rummy_service.play.callers import SERVICE, Asker, player_of
from rummy_service.play.move_path import Decide, Outcome, change, once
from rummy_service.play.table import Table, opens
from rummy_service.refusals import NOT_YOUR_SEAT, SEAT_NOT_FOUND
from rummy_service.service import Service
from rummy_service.storage import listing


def join(
    service: Service, asker: Asker, match_id: str, invite: str | None, entropy: str | None
) -> Outcome:
    def decide(table: Table, scribe: Scribe) -> None:
        if not opens(invite, table.room.invite):
            # A watch key only reads, so it does not count here.
            table.check_readable(asker._replace(watch=None))
        seat_player(table, scribe, player_of(table.caller), entropy)

    return _act(service, asker, match_id, decide)


def add_bot(service: Service, asker: Asker, match_id: str, level: str) -> Outcome:
    def decide(table: Table, scribe: Scribe) -> None:
        table.check_readable(asker)
        table.check_creator("add a bot")
        scribe.write(seating.seat_bot(table.match, _free_seat(table), level))
        start_if_ready(table, scribe)

    return _act(service, asker, match_id, decide)


def leave(service: Service, asker: Asker, match_id: str, number: int) -> Outcome:
    def decide(table: Table, scribe: Scribe) -> None:
        table.check_readable(asker)
        player_of(table.caller)
        seats = table.match.seats
        if number >= len(seats):
            raise Refusal(SEAT_NOT_FOUND, f"The seats are 0 to {len(seats) - 1}, not {number}.")
        if seats[number].player is None and not table.is_creator:
            raise Refusal(NOT_YOUR_SEAT, f"Seat {number} is not yours; the creator removes bots.")
        if seats[number].player is not None and number != table.seat:
            raise Refusal(NOT_YOUR_SEAT, f"Seat {number} is another player's to leave.")
        scribe.write(seating.leave(table.match, number))

    return _act(service, asker, match_id, decide)


def add_entropy(service: Service, asker: Asker, match_id: str, entropy: str) -> Outcome:
    def decide(table: Table, scribe: Scribe) -> None:
        table.check_readable(asker)
        seat = table.own_seat()
        seating.check_waiting(table.match)
        # A PUT that is repeated adds nothing to the log.
        if table.match.seats[seat].entropy != entropy:
            scribe.write(seating.add_entropy(table.match, seat, entropy))

    return _act(service, asker, match_id, decide)


def start(service: Service, asker: Asker, match_id: str) -> Outcome:
    def decide(table: Table, scribe: Scribe) -> None:
        table.check_readable(asker)
        # A rematch is everybody's, so any of its players may start it.
        if not (table.match.rematch_of and table.seat is not None):
            table.check_creator("start it")
        scribe.start()

    return _act(service, asker, match_id, decide)


def resign(service: Service, asker: Asker, match_id: str) -> Outcome:
    """Before the deal, this lets a creator close a room, and any player decline a rematch."""

    def decide(table: Table, scribe: Scribe) -> None:
        table.check_readable(asker)
        hosts = table.is_creator or (table.match.rematch_of and table.is_member)
        if hosts and not table.match.deals:
            scribe.write(referee.cancel(table.match))
        else:
            scribe.write(referee.resign(table.match, table.own_seat(), "player"))

    return _act(service, asker, match_id, decide)


def withdraw(service: Service, player: str) -> None:
    """Takes a player who will never move again out of the rooms that have not started."""

    def decide(table: Table, scribe: Scribe) -> None:
        match = table.match
        if match.status != "waiting":
            return
        if player == table.room.creator or player in table.kept_seats:
            scribe.write(referee.cancel(match))
        elif (seat := match.seat_of(player)) is not None:
            scribe.write(seating.leave(match, seat))

    waiting = listing.Filters(player=player, status="waiting")
    while found := listing.page(service.db, waiting, None, 100):
        for stored in found:
            change(service, SERVICE, stored.room.id, decide)


def cancel(service: Service, match_id: str) -> Outcome:
    """The operator's way to end any match."""
    return change(
        service, SERVICE, match_id, lambda table, scribe: scribe.write(referee.cancel(table.match))
    )


def seat_player(table: Table, scribe: Scribe, player: str, entropy: str | None = None) -> None:
    if table.seat is not None:
        raise Refusal(ALREADY_SEATED, f"You already have seat {table.seat} in this match.")
    kept = table.kept_seats
    number = kept.index(player) if player in kept else _free_seat(table)
    scribe.write(seating.seat_player(table.match, number, player))
    if entropy is not None:
        scribe.write(seating.add_entropy(scribe.match, number, entropy))
    start_if_ready(table, scribe)


def start_if_ready(table: Table, scribe: Scribe) -> None:
    if table.room.autostart and scribe.match.full:
        scribe.start()


def _free_seat(table: Table) -> int:
    seating.check_unfinished(table.match)
    for number, (seat, kept) in enumerate(zip(table.match.seats, table.kept_seats, strict=True)):
        if seat.empty and not kept:
            return number
    raise Refusal(MATCH_FULL, "Every seat is taken, or kept for a player of the last match.")


def _act(service: Service, asker: Asker, match_id: str, decide: Decide) -> Outcome:
    outcome = once(service, asker, lambda: change(service, asker, match_id, decide))
    return computer.with_replies(service, outcome)
