"""Taking a player who will never move again out of their matches, so that nobody waits for them."""

from contextlib import suppress
from itertools import chain

from rummy_core import referee
from rummy_service.identity import SYSTEM
from rummy_service.matches import rooms
from rummy_service.matches.draft import Draft
from rummy_service.matches.move_path import Decide, change
from rummy_service.matches.permissions import Permission
from rummy_service.matches.quarantine import Quarantined
from rummy_service.matches.queries import listing
from rummy_service.service import Service

_PAGE = 100


def leave_rooms(service: Service, player: str) -> None:
    def decide(draft: Draft) -> None:
        room, match = draft.before, draft.before.match
        if match.status != "waiting":
            return
        if player == room.room.creator or room.seat_kept_for(player) is not None:
            draft.scribe.write(referee.cancel(match))
        elif (seat := match.seat_of(player)) is not None:
            rooms.vacate(draft, seat)

    _change_each(service, player, "waiting", decide)


def resign_matches(service: Service, player: str) -> None:
    def decide(draft: Draft) -> None:
        match = draft.before.match
        seat = match.seat_of(player)
        if match.status == "playing" and seat is not None and match.seats[seat].has_person:
            draft.scribe.write(referee.resign(match, seat, "player"))

    _change_each(service, player, "playing", decide)


def _change_each(service: Service, player: str, status: str, decide: Decide) -> None:
    pages = listing.pages(service.db, listing.Filters(player, status=[status]), _PAGE)
    for stored in chain.from_iterable(pages):
        with suppress(Quarantined):
            change(service, SYSTEM, stored.room.id, Permission.SYSTEM, decide)
