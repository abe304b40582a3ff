"""What a drill can run on."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from drill.failovers import Failovers
from drill.faults import Faults
from drill.patroni import PatroniCluster
from drill.shards import ShardFaults, spread
from harness.citus import CitusCluster
from harness.postgres import Cluster

# One call for the whole disk, where the default syncs each file.
_QUICK_RECOVERY = "recovery_init_sync_method = syncfs"


class Kind(NamedTuple):
    cluster: Callable
    """Gives a context manager of something that has `new_database`, or of None."""
    faults: type[Faults]
    settings: Callable = lambda _cluster, _site: {}
    """Gives those that the servers have beyond the site's."""


KINDS = {
    "postgres": Kind(partial(Cluster, _QUICK_RECOVERY), Faults),
    "sqlite": Kind(nullcontext, Faults),
    "citus": Kind(
        partial(CitusCluster, _QUICK_RECOVERY, shards=12, copies=False), ShardFaults, spread
    ),
    "patroni": Kind(PatroniCluster, Failovers),
    # The control, which must fail.
    "patroni-async": Kind(partial(PatroniCluster, synchronous=False), Failovers),
}
