"""What a worker costs while nobody plays."""

import asyncio

from bench.speed.players import Line, hang_up, play, seat_tables
from bench.speed.rig import cpu_seconds

SECONDS = 60
"""As long as the rarest loop's pause."""


async def idle(rig):
    """Each server has matches that were left in mid-play. Of two on a database, one is watched."""
    servers, lines = {}, []
    for kind in ("postgres", "sqlite"):
        for watched in (False, True):
            server = rig.serve(rig.site(kind))
            servers[f"on {kind}, with {8 * watched} open streams"] = server
            tables = await seat_tables(server, 8)
            await play(tables, 10)
            for table in tables if watched else ():
                lines.append(await Line.to(server))
                await lines[-1].follow(table.match)
    await asyncio.sleep(5)
    before = list(map(cpu_seconds, servers.values()))
    await asyncio.sleep(SECONDS)
    for (name, server), earlier in zip(servers.items(), before, strict=True):
        share = 100 * (cpu_seconds(server) - earlier) / SECONDS
        rig.judge(f"an idle worker {name}", share, "% of a core", at_most=1)
    hang_up(lines)
