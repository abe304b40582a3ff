"""The faults of a sharded database, and whether its rows lie evenly afterwards."""

from drill.faults import CUT, Faults
from harness.citus import run
from harness.postgres import stopped

_MOVED = "SELECT count(*) FROM pg_dist_background_task WHERE status = 'done'"
_PER_NODE = """
SELECT sum(result::bigint) FROM run_command_on_placements('matches', 'SELECT {total} FROM %s')
GROUP BY nodeport ORDER BY nodeport
"""


def spread(cluster, site):
    """The servers' settings."""
    return {"DATABASE_URL": cluster.through_workers(site.env["DATABASE_URL"])}


def _is_uneven(counts, nodes):
    """By more than chance allows: four standard deviations."""
    mean = sum(counts) / nodes
    allowed = 4 * (mean * (1 - 1 / nodes)) ** 0.5
    return len(counts) < nodes or any(abs(count - mean) > allowed for count in counts)


class ShardFaults(Faults):
    """Those of plain PostgreSQL strike the coordinator, but connections are cut on every node."""

    def __init__(self, stage, rng, **options):
        super().__init__(stage, rng, **options)
        self._findings = stage.findings
        self.kinds |= {
            "worker nodes killed": (8, self._kill_node),
            "worker nodes added": (0, self._add_node),
        }

    def finish(self):
        super().finish()
        for what, total in (("matches", "count(*)"), ("events", "coalesce(sum(seq), 0)")):
            counts = [int(n) for (n,) in self._site.sql(_PER_NODE.format(total=total))]
            for number, count in enumerate(counts, 1):
                self._tally.add(f"{what} on worker node {number}", count)
            if what == "matches" and _is_uneven(counts, len(self._cluster.workers)):
                self._findings.append(("uneven", f"{what} lie on the nodes as {counts}"))

    def _cut_database(self):
        name = self._site.env["DATABASE_URL"].rpartition("/")[2]
        for node in self._cluster.nodes:
            run(node.url(name), CUT)

    def _kill_node(self):
        self._until_felt("worker nodes killed", stopped(self._rng.choice(self._cluster.workers)))

    def _add_node(self):
        """Play goes on while the shards move."""
        before = self._tally.counts["acknowledged moves"]
        self._cluster.add_worker(self._site.env["DATABASE_URL"])
        self._site.sql("SELECT citus_rebalance_start(rebalance_strategy := 'by_shard_count')")
        self._site.sql("SELECT citus_rebalance_wait()")
        self._tally.add("shards moved", self._site.sql(_MOVED)[0][0])
        during = self._tally.counts["acknowledged moves"] - before
        self._tally.add("moves acknowledged while shards moved", during)
