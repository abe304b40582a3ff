"""Taking a player out of matches that they will never play, so that nobody waits for them."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from rummy_core import referee
from rummy_service.matches.draft import Draft
from rummy_service.matches.move_path import Decide, change
from rummy_service.matches.permissions import Permission
from rummy_service.matches.rooms import actions
from rummy_service.matches.store import listing
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.matches.store.records import Room
from rummy_service.platform.identity import SYSTEM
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
            actions.vacate(draft, seat)

    _change_each(service, player, "waiting", decide)


def resign_matches(service: Service, player: str) -> None:
    def decide(draft: Draft) -> None:
        match = draft.before.match
        seat = match.seat_of(player)
        if match.status == "playing" and seat is not None and match.seats[seat].has_person:
            draft.scribe.write(referee.resign(match, seat, "player"))

    _change_each(service, player, "playing", decide)


def decline_offers(service: Service, player: str, *, made_by: str) -> None:
    """The challenges and rematches of one other player that are still unanswered."""

    def is_theirs(room: Room) -> bool:
        return (room.offered_by or room.creator) == made_by

    def decide(draft: Draft) -> None:
        room = draft.before
        is_unanswered = (
            room.seat_kept_for(player) is not None and room.match.seat_of(player) is None
        )
        if room.match.status == "waiting" and is_unanswered:
            actions.decline(draft, player)

    _change_each(service, player, "waiting", decide, is_theirs)


def erase_metadata(service: Service, player: str) -> None:
    def has_theirs(room: Room) -> bool:
        return room.creator == player and room.metadata is not None

    def decide(draft: Draft) -> None:
        draft.room = draft.room._replace(metadata=None)

    _change_each(service, player, None, decide, has_theirs)


def _change_each(
    service: Service,
    player: str,
    status: str | None,
    decide: Decide,
    only: Callable[[Room], bool] = lambda _: True,
) -> None:
    filters = listing.Filters(player, status=[status] if status else ())
    for stored in chain.from_iterable(listing.pages(service.db, filters, _PAGE)):
        if only(stored.room):
            with suppress(Quarantined):
                change(service, SYSTEM, stored.room.id, Permission.SYSTEM, decide)
