"""Long polls and streams."""

from collections.abc import Iterator
from functools import partial

from rummy_service.features.live import routes
from rummy_service.features.live.revocation import dismiss_revoked
from rummy_service.features.live.schemas import Nudge
from rummy_service.matches.store import heads
from rummy_service.platform.feature import Feature
from rummy_service.platform.jobs.loop import Loop
from rummy_service.platform.pubsub import relay
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    yield Loop("listen", partial(service.relay.listen, heads), 0, "serving")
    yield Loop(
        "catch up", partial(service.relay.catch_up, heads), relay.CATCH_UP_SECONDS, "serving"
    )
    yield Loop("revocation", partial(dismiss_revoked, service), 2, "serving")


# A wait ends with its token.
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
