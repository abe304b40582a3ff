"""Running the packer by hand."""

from unittest import mock

from harness.ledger import keep_ledger, service_of
from rummy_service.features.packing import job


def pack_all(site, **env):
    """Every finished match, however lately it ended, and with no rest in between."""
    keep_ledger(site, **env)
    with (
        service_of(site, **{"RUMMY_PACK_SECONDS": "0"} | env) as service,
        mock.patch.object(job, "REST", 0),
    ):
        packer = job.Packer(service)
        while packer.run():
            pass


def is_packed(site, match):
    """Whether it has packs, and no rows."""
    count = "SELECT count(*) FROM {} WHERE match_id = '{}'"
    [(packs,)], [(rows,)] = (site.sql(count.format(t, match["id"])) for t in ("packs", "events"))
    assert bool(packs) != bool(rows), f"{packs} packs beside {rows} rows"
    return bool(packs)
