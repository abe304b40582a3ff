"""Long polls, streams and emotes."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.live import emotes, heads, routes
from rummy_service.features.live.revocation import dismiss_revoked
from rummy_service.features.live.schemas import Nudge
from rummy_service.platform.feature import Feature
from rummy_service.platform.jobs.loop import PURGE_SECONDS, Loop
from rummy_service.platform.pubsub import relay
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    yield Loop("listen", partial(service.relay.listen, heads), 0, "serving")
    yield Loop(
        "catch up", partial(service.relay.catch_up, heads), relay.CATCH_UP_SECONDS, "serving"
    )
    yield Loop("revocation", partial(dismiss_revoked, service), 2, "serving")
    yield Loop("emote purge", partial(emotes.purge, service.db), PURGE_SECONDS)


# A wait ends with its token, and an emote is shown for a minute.
FEATURE = Feature(
    on_erase=None,
    on_adopt=None,
    on_ban=None,
    export=None,
    audit=None,
    blueprints=[routes.blueprint, routes.nudges_blueprint],
    schemas={"Nudge": Nudge},
    loops=_loops,
)
