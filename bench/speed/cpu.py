"""What one request costs: the worker's CPU, bytes, and round trips to the database."""

import asyncio
from collections import Counter
from functools import partial
from statistics import median

from bench.speed.players import Line, play, repeat, seat_tables
from bench.speed.rig import cpu_seconds
from harness.client import in_process, seat_people

CLIENTS = 8
ROUNDS = 30
EACH = 30


async def requests(rig):
    server, bare = rig.serve(rig.site()), rig.serve_echo()
    # These never knock, so that their matches last.
    old = await seat_tables(server, CLIENTS, knocks=False)
    await play(old, 2000)
    young = await seat_tables(server, CLIENTS, knocks=False)
    gin, zipped = [await seat_tables(server, CLIENTS) for _ in range(2)]
    rummy = await seat_tables(server, CLIENTS, "rummy", 4)
    for table in zipped:
        table.extra = "Accept-Encoding: gzip\r\n"
    echoes = [await Line.to(bare) for _ in range(CLIENTS)]
    move = {"type": "discard", "card": "KH"}
    loads = {
        "echo": (bare, [partial(line.ask, "POST", "/echo", move, "x" * 49) for line in echoes]),
        "gin": (server, [table.move for table in gin]),
        "rummy": (server, [table.move for table in rummy]),
        "gin read": (server, [table.read for table in gin]),
        "rummy read": (server, [table.read for table in rummy]),
        "zipped": (server, [table.move for table in zipped]),
        "young": (server, [table.move for table in young]),
        "old": (server, [table.move for table in old]),
    }
    await repeat(loads["echo"][1], EACH)
    spent, sent = Counter(), Counter()
    for _ in range(ROUNDS):
        for table in young:
            await table.new_match()
        for name, (target, steps) in loads.items():
            tables = {"gin": gin, "rummy": rummy, "zipped": zipped}.get(name, [])
            spent[name] -= cpu_seconds(target)
            sent[name] -= sum(table.line.body_bytes for table in tables)
            await repeat(steps, EACH)
            spent[name] += cpu_seconds(target)
            sent[name] += sum(table.line.body_bytes for table in tables)

    count, echo = ROUNDS * CLIENTS * EACH, spent["echo"]
    rig.report("a bare Flask echo", f"{echo / count * 1000:.3f} ms")
    rig.report("a gin move", f"{spent['gin'] / count * 1000:.3f} ms")
    rig.judge("a gin move, to the echo", spent["gin"] / echo, at_most=6.5)
    rig.report("the same, compressed", f"{spent['zipped'] / echo:.2f}×")
    rig.report("a rummy move at four seats", f"{spent['rummy'] / echo:.2f}×")
    rig.judge("reading a gin hand", spent["gin read"] / echo, at_most=4)
    rig.judge("reading a rummy hand", spent["rummy read"] / echo, at_most=4)
    rig.judge(
        f"a move past event 2,000, to one in the first {EACH + 4}",
        spent["old"] / spent["young"],
        at_most=1.1,
    )
    sizes = [f"{sent[name] / count:.0f} {name}" for name in ("gin", "zipped", "rummy")]
    rig.report("bytes in a move's answer", ", ".join(sizes))


async def round_trips(rig):
    """Counted on the wire: each time that the service writes after hearing from PostgreSQL."""
    trips, waiting = 0, False

    async def pipe(reader, writer, *, asks):
        nonlocal trips, waiting
        while data := await reader.read(65536):
            trips += asks and not waiting
            waiting = asks
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        answers, questions = await asyncio.open_connection("127.0.0.1", rig.cluster.port)
        await asyncio.gather(pipe(reader, questions, asks=True), pipe(answers, writer, asks=False))

    def count(site):
        counts = []
        with in_process(site.service()) as nobody:
            # A process records its signing key once, before its first move.
            nobody.get("/keys")
            match, people = seat_people(nobody, options={"target": 1000})
            for number in range(300):
                mover = people[match["turn"]["seat"]]
                move = mover.get(f"/matches/{match['id']}/hands/{match['hand']}/hint")["move"]
                before = trips
                match = mover.move(match, move, key=str(number))["match"]
                counts.append(trips - before)
        return counts

    site = rig.site()
    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        port = proxy.sockets[0].getsockname()[1]
        site.env["DATABASE_URL"] = site.env["DATABASE_URL"].replace(
            f":{rig.cluster.port}/", f":{port}/"
        )
        counts = await asyncio.to_thread(count, site)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
    rig.report("round trips for a move, at the median", f"{median(counts):.0f}")
