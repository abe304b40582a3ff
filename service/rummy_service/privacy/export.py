"""All that is held about one player. A feature that stores more of it adds its part here."""

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts import blocks, devices, players
from rummy_service.accounts.views import block_view, device_view
from rummy_service.identity import Principal
from rummy_service.matches import lists
from rummy_service.matches.queries.listing import Cursor, Filters
from rummy_service.matches.views import match_view
from rummy_service.profiles.views import profile_view
from rummy_service.service import Service

MATCHES_AT_ONCE = 1000


def export(service: Service, caller: Principal, after: Cursor | None) -> Json:
    db, player = service.db, players.get(service.db, caller.id)
    matches = lists.list_matches(db, caller, Filters(player.id), after, MATCHES_AT_ONCE)
    return profile_view(db, player, caller) | {
        "app_id": player.app_id,
        "created_at": write_time(player.created_at),
        "tokens": [device_view(device, caller) for device in devices.of_player(db, player.id)],
        "blocks": [block_view(block) for block in blocks.of_player(db, player.id)],
        "matches": [match_view(loaded, service.settings) for loaded in matches.items],
        "next": matches.next and "{}-{}".format(*matches.next),
    }
