"""The job that packs finished matches."""

from collections.abc import Iterator

from rummy_service.features.packing.job import Packer
from rummy_service.platform.feature import Feature
from rummy_service.platform.jobs.loop import PURGE_SECONDS, Loop
from rummy_service.service import Service


def _loops(service: Service) -> Iterator[Loop]:
    pause = min(max(service.settings.pack_seconds, 1), PURGE_SECONDS)
    yield Loop("packing", Packer(service).run, pause)


# A pack holds a log and nothing else, so it is erased, exported and audited as the log is.
FEATURE = Feature(on_erase=None, on_adopt=None, on_ban=None, export=None, audit=None, loops=_loops)
