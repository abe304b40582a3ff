"""Three ways to lose the primary. Each ends once it is back, as a standby."""

import sys
import time
from collections import defaultdict
from statistics import median

from drill.faults import Faults

_STALL_SECONDS = 5
"""Long enough for the service to cancel the commits that wait, which makes them visible."""


class Failovers(Faults):
    def __init__(self, stage, rng, **options):
        super().__init__(stage, rng, **options)
        self._wire = stage.wire
        self._outages = defaultdict(list)
        for table in stage.tables:
            table.reads_may_be_lost = True
        self.kinds = {
            "primaries cut off, then killed": (1, self._cut_off_and_kill),
            "primaries' machines killed": (1, self._kill_machine),
            "primaries killed": (1, self._kill_postgres),
        }

    def strike(self, kind):
        primary = self._cluster.wait_until_whole()
        bring_back = self.kinds[kind][1](primary)
        killed = time.monotonic()
        self._wire.post("/players", None, {})
        self._note(kind, time.monotonic() - killed)
        if bring_back:
            bring_back()
        self._tally.add("promotions", self._cluster.wait_until_whole() is not primary)

    def _kill_postgres(self, primary):
        primary.kill_postgres()

    def _kill_machine(self, primary):
        primary.kill()
        return primary.start

    def _cut_off_and_kill(self, primary):
        """On one machine a standby is hardly ever behind, unless it is made to be."""
        self._cluster.stall_replication()
        time.sleep(_STALL_SECONDS)
        primary.kill_postgres()

    def _note(self, kind, seconds):
        print(f"writes resumed after {seconds:.1f} s", file=sys.stderr)
        self._outages[kind].append(seconds)
        for name, figure in (("median", median), ("most", max)):
            what = f"{kind}: ms until writes resumed, {name}"
            self._tally.counts[what] = round(1000 * figure(self._outages[kind]))
