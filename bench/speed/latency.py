"""That no client starves when there are more of them than connections."""

import gc
import time
from statistics import median

from bench.speed.players import repeat, seat_tables
from bench.speed.rig import percentile

CLIENTS = 40
MOVES_EACH = 250


async def latency(rig):
    tables, waits = await seat_tables(rig.serve(rig.site()), CLIENTS), []

    def timed(table):
        async def move():
            if table.match["turn"] is None:
                await table.new_match()
            began = time.perf_counter()
            await table.move()
            waits.append(1000 * (time.perf_counter() - began))

        return move

    await repeat([table.move for table in tables], 10)
    # The driver's own pauses would count as the service's.
    gc.disable()
    rate = await repeat(list(map(timed, tables)), MOVES_EACH)
    gc.enable()

    middle, slow = median(waits), percentile(waits, 0.99)
    rig.report(f"{CLIENTS} clients on a pool of 10", f"{rate:,.0f} moves a second")
    rig.report("a move's time", f"median {middle:.0f} ms, 99th percentile {slow:.0f} ms")
    rig.judge("the 99th percentile, to the median", slow / middle, at_most=3)
