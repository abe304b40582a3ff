"""All that is held about one player."""

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts import blocks, devices
from rummy_service.accounts.queries import PlayerRow
from rummy_service.accounts.views import block_view, device_view
from rummy_service.features import installed
from rummy_service.features.players.views import profile_view
from rummy_service.matches.api import lists
from rummy_service.matches.api.views import match_view
from rummy_service.matches.store.listing import Cursor, Filters
from rummy_service.platform.identity import PLAYER, Principal
from rummy_service.service import Service

PAGE_SIZE = 1000
OF_FEATURES = {
    name: data
    for feature in installed(but="players")
    for name, data in (feature.export or {}).items()
}


def export(service: Service, caller: Principal, player: PlayerRow, after: Cursor | None) -> Json:
    """The matches are as the player sees them, but their app gets none of their keys."""
    db = service.db
    return profile_view(db, player, caller) | {
        "app_id": player.app_id,
        "created_at": write_time(player.created_at),
        "tokens": [device_view(device, caller) for device in devices.of_player(db, player.id)],
        "blocks": [block_view(block) for block in blocks.of_player(db, player)],
        **_history(service, caller, player.id, after),
    }


def _history(service: Service, caller: Principal, player: str, after: Cursor | None) -> Json:
    """One cursor pages every list, each by time and id. A page ends where the first one fills."""
    db = service.db
    matches = lists.list_matches(
        db, caller._replace(id=player, role=PLAYER), Filters(player), after, PAGE_SIZE
    )
    hidden = {} if caller.id == player else dict.fromkeys(("invite", "watch"))
    found = {
        "matches": {
            (each.room.created_at, each.room.id): match_view(each, service.settings) | hidden
            for each in matches.items
        },
        **{name: data.page(db, player, PAGE_SIZE + 1, after) for name, data in OF_FEATURES.items()},
    }
    ends = [list(items)[PAGE_SIZE - 1] for items in found.values() if len(items) > PAGE_SIZE]
    end = max(filter(None, [matches.next, *ends]), default=None)
    return {
        name: [view for key, view in items.items() if end is None or key >= end]
        for name, items in found.items()
    } | {"next": end and "{}-{}".format(*end)}
