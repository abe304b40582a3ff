"""A match with a long and sound log, made far faster than it could be played."""

from rummy_core import seating
from rummy_service.matches.move_path import change
from rummy_service.matches.permissions import Permission
from rummy_service.platform.identity import SYSTEM

_AT_ONCE = 100


def lengthen(service, room, events):
    """Seat 0 changes its entropy again and again, as it could before a room's log had a cap."""

    def decide(draft):
        scribe = draft.scribe
        for _ in range(_AT_ONCE):
            scribe.write(seating.add_entropy(scribe.match, 0, f"{scribe.match.seq:064}"))

    for _ in range(events // _AT_ONCE):
        change(service, SYSTEM, room["id"], Permission.SYSTEM, decide)
